// A setup, with and without its special tiles.

import type { Mark, Setup } from "../bindings";

export type BaseSetup = Exclude<Setup, { mode: "marked" }>;

export const baseOf = (setup: Setup): BaseSetup =>
  setup.mode === "marked" ? baseOf(setup.setup) : setup;

export const marksOf = (setup: Setup): Mark[] => (setup.mode === "marked" ? setup.marks : []);

export const withMarks = (setup: Setup, marks: Mark[]): Setup =>
  marks.length > 0 ? { mode: "marked", marks, setup } : setup;
