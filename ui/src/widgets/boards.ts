// The boards that the set-up screens offer by name.

import { FIRST_SHAPE, type Choice, type Recipe } from "../bindings";
import { keysOf } from "./fields";

export const PLAIN = { paths: "outside", shape: null } as const;
export const PRESETS = {
  small: { rows: 6, cols: 8, kinds: 10, ...PLAIN },
  standard: { rows: 8, cols: 10, kinds: 15, ...PLAIN },
  large: { rows: 9, cols: 16, kinds: 36, ...PLAIN },
  giant: { rows: 16, cols: 30, kinds: 42, ...PLAIN },
};

export const USUAL: Recipe = { ...PRESETS.standard, shift: "none", difficulty: "normal" };

/** With "surprise", the recipe's shape only stands in for those to come. */
export type Size = keyof typeof PRESETS | "custom" | "shape" | "surprise";

export function sizeOf(recipe: Recipe, surprise = false): Size {
  if (recipe.shape !== null) return surprise ? "surprise" : "shape";
  const fits = (size: keyof typeof PRESETS): boolean =>
    keysOf(PRESETS[size]).every((key) => PRESETS[size][key] === recipe[key]);
  return keysOf(PRESETS).find(fits) ?? "custom";
}

/** What each mode is set up with, until the player has chosen. */
export const FIRST_CHOICES = {
  classic: { setup: { mode: "classic", recipe: USUAL, limit: null }, surprise: false },
  countdown: { setup: { mode: "countdown", difficulty: "normal" }, surprise: false },
  puzzle: { setup: { mode: "puzzle", recipe: USUAL }, surprise: false },
  // The shapes come in turn, from the smallest.
  relaxed: {
    setup: { mode: "relaxed", recipe: { ...FIRST_SHAPE, difficulty: "easy" } },
    surprise: true,
  },
} satisfies Record<string, Choice>;
