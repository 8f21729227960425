// The shapes and shifts on offer. They are fetched when first needed.

import type { Choices, Recipe, Setup } from "../bindings";
import { query } from "./backend";
import type { BaseSetup } from "./setups";

let fetched: Promise<Choices> | undefined;

export const loadChoices = (): Promise<Choices> => (fetched ??= query("list_choices"));

/** `recipe` in the outline of `shaped`, with the kinds that suit that. */
export const reshaped = (recipe: Recipe, { rows, cols, kinds, shape }: Recipe): Recipe => ({
  ...recipe,
  rows,
  cols,
  kinds,
  shape,
});

/** `recipe` in any shape but its own. */
export async function surprising(recipe: Recipe): Promise<Recipe> {
  const others = (await loadChoices()).shapes.filter((it) => it.recipe.shape !== recipe.shape);
  const drawn = others[Math.floor(Math.random() * others.length)];
  return drawn ? reshaped(recipe, drawn.recipe) : recipe;
}

export const hasShape = (setup: BaseSetup): setup is Extract<Setup, { recipe: Recipe }> =>
  "recipe" in setup && setup.recipe.shape !== null;
