// The shapes and shifts on offer. They are fetched when first needed.

import type { Choice, Choices, Recipe, Setup } from "../bindings";
import { query } from "./backend";
import { baseOf, type BaseSetup } from "./setups";
import { settings } from "./state";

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

export const hasShape = (setup: BaseSetup): setup is Extract<Setup, { recipe: Recipe }> =>
  "recipe" in setup && setup.recipe.shape !== null;

/** What the player last set a mode up with. */
export function lastChoice(mode: BaseSetup["mode"]): Choice | undefined {
  const { setup, surprise, otherModes } = settings.value;
  return baseOf(setup).mode === mode ? { setup, surprise } : otherModes[mode];
}
