// A list's pairs as rows of two cells, some of which may still be empty.

import { MAX_SIDE } from "../../bindings";

export type Pair = [string, string];

/** A row, and 0 for its front or 1 for its back. */
export type Place = [row: number, side: number];

/** `pairs` with a block of `cells` put in from `place` on, as a spreadsheet pastes. */
export function withCells(pairs: Pair[], [top, side]: Place, cells: string[][]): Pair[] {
  const rows = Array.from({ length: Math.max(pairs.length, top + cells.length) }, (_, at): Pair => {
    const [[front, back], given] = [pairs[at] ?? ["", ""], cells[at - top] ?? []];
    return side ? [front, given[0] ?? back] : [given[0] ?? front, given[1] ?? back];
  });
  return rows.slice(0, rows.findLastIndex((pair) => pair.some(Boolean)) + 1);
}

export const withoutBlanks = (pairs: Pair[]): Pair[] =>
  pairs.filter((pair) => pair.some((side) => side.trim()));

export const isTooLong = (side: string): boolean => Array.from(side.trim()).length > MAX_SIDE;

/** The first cell that keeps the list from being kept: too long, or empty beside a word. */
export function firstFault(pairs: Pair[]): Place | undefined {
  for (const [row, pair] of pairs.entries()) {
    const side = pair.findIndex((it, at) => isTooLong(it) || (!it.trim() && pair[1 - at]?.trim()));
    if (side >= 0) return [row, side];
  }
  return undefined;
}
