// Where a key takes the keyboard's place on the board.

import type { Cell } from "../bindings";
import { cellsWhere, kindAt, same, type Grid } from "./geometry";

const STEPS: Partial<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Undefined for a key that does not move. With `leap`, an arrow passes over gaps and walls. */
export function moveCursor(grid: Grid, from: Cell, key: string, leap: boolean): Cell | undefined {
  const [lastRow, lastCol] = [grid.length - 1, (grid[0]?.length ?? 0) - 1];
  const step = STEPS[key];
  if (!step) {
    const [row, col] = from;
    const ends: Record<string, Cell> = {
      Home: [row, 0],
      End: [row, lastCol],
      PageUp: [0, col],
      PageDown: [lastRow, col],
    };
    return ends[key];
  }
  for (let far = 1; ; far++) {
    const cell: Cell = [from[0] + far * step[0], from[1] + far * step[1]];
    if (grid[cell[0]]?.[cell[1]] === undefined) return from;
    if (!leap || kindAt(grid, cell) > 0) return cell;
  }
}

/** The next tile after `from` in reading order, round and round, with the face of `like`. */
export function nextTwin(grid: Grid, from: Cell, like: Cell): Cell {
  const face = kindAt(grid, like);
  const stops = cellsWhere(grid, (kind, cell) => (kind > 0 && kind === face) || same(cell, from));
  return stops[(stops.findIndex((cell) => same(cell, from)) + 1) % stops.length] ?? from;
}
