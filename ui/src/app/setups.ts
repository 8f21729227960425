// A setup as the forms have it, and as Rust does.
//
// In a form, a player's own outline stands in `recipe.shape`, like any other shape. Rust has it, and
// the special tiles, in setups that wrap the plain one.

import type { Mark, Recipe, Setup } from "../bindings";

export type BaseSetup = Exclude<Setup, { mode: "marked" | "outlined" }>;

/** An outline has a slash between its rows, and no shape's id has one. */
export const isOwn = (shape: string | null): shape is string => !!shape?.includes("/");

/** A form's recipe as Rust takes it, and its own outline if it has one. */
export const parted = (recipe: Recipe): [Recipe, string | null] =>
  isOwn(recipe.shape) ? [{ ...recipe, shape: null }, recipe.shape] : [recipe, null];

export function baseOf(setup: Setup): BaseSetup {
  if (setup.mode === "marked") return baseOf(setup.setup);
  if (setup.mode !== "outlined") return setup;
  const base = baseOf(setup.setup);
  return "recipe" in base ? { ...base, recipe: { ...base.recipe, shape: setup.outline } } : base;
}

export const marksOf = (setup: Setup): Mark[] => (setup.mode === "marked" ? setup.marks : []);

function outlined(setup: Setup): Setup {
  if (!("recipe" in setup || "terms" in setup)) return setup;
  const [recipe, outline] = parted("terms" in setup ? setup.terms.recipe : setup.recipe);
  const plain =
    "terms" in setup ? { ...setup, terms: { ...setup.terms, recipe } } : { ...setup, recipe };
  return outline ? { mode: "outlined", outline, setup: plain } : setup;
}

/** A form's setup as Rust takes it. */
export const wrapped = (setup: Setup, marks: Mark[] = []): Setup =>
  marks.length > 0 ? { mode: "marked", marks, setup: outlined(setup) } : outlined(setup);
