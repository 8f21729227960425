// What the editor's tools do to a sketch. Nothing here changes a sketch in place.

import { BOARD_LIMITS, MAX_KIND, type Cell, type Mark, type Sketch } from "../../bindings";
import { cellsWhere, kindAt, same } from "../../board/geometry";

export type Tool = "tile" | "gap" | "wall" | Mark;
export type Mirror = "none" | "across" | "down" | "both";

export interface Brush {
  tool: Tool;
  /** For a new tile. */
  face: number;
  /** For a fuse. */
  moves: number;
  mirror: Mirror;
}

const TILES_PER_KIND = 4;

export const sizeOf = ({ grid }: Sketch): [number, number] => [grid.length, grid[0]?.length ?? 0];

export function blank(): Sketch {
  const empty = { name: "", dealt: true, grid: [], marks: [] };
  return resized({ ...empty, shift: "none", paths: "outside" }, 8, 12);
}

/** Within the limits of a board. It grows and shrinks at the bottom and on the right. */
export function resized(sketch: Sketch, ...size: [number, number]): Sketch {
  const [rows = 0, cols = 0] = BOARD_LIMITS.map(([least, most], at) =>
    Math.min(Math.max(size[at] ?? least, least), most),
  );
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => kindAt(sketch.grid, [row, col])),
  );
  const marks = sketch.marks.filter(({ cell: [row, col] }) => row < rows && col < cols);
  return { ...sketch, grid, marks };
}

/** The cells from `from` to `to`, so that a quick stroke leaves no gap. */
export function between(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)]);
}

function reflections(sketch: Sketch, [row, col]: Cell, mirror: Mirror): Cell[] {
  const [rows, cols] = sizeOf(sketch);
  const inRows = ["down", "both"].includes(mirror) ? [row, rows - 1 - row] : [row];
  const inCols = ["across", "both"].includes(mirror) ? [col, cols - 1 - col] : [col];
  return inRows.flatMap((r) => inCols.map((c): Cell => [r, c]));
}

/** A mark keeps the face that is under it. The plain tile takes a mark away. */
export function painted(
  sketch: Sketch,
  cells: Cell[],
  { tool, face, moves, mirror }: Brush,
): Sketch {
  const grid = sketch.grid.map((row) => [...row]);
  let { marks } = sketch;
  for (const cell of cells.flatMap((it) => reflections(sketch, it, mirror))) {
    const old = kindAt(grid, cell);
    const keepsFace = old > 0 && (tool !== "tile" || sketch.dealt);
    const others: Partial<Record<Tool, number>> = { gap: 0, wall: -1, crate: -1 };
    grid[cell[0]]?.splice(cell[1], 1, others[tool] ?? (keepsFace ? old : face));
    marks = marks.filter((it) => !same(it.cell, cell));
    if (tool !== "tile" && tool !== "gap" && tool !== "wall")
      marks = [...marks, tool === "fuse" ? { cell, mark: tool, moves } : { cell, mark: tool }];
  }
  marks = [...marks].sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
  return { ...sketch, grid, marks };
}

/** With its own faces. Tiles that never had any get some to start from, in pairs. */
export function withFaces(sketch: Sketch, random = Math.random): Sketch {
  const cells = cellsWhere(sketch.grid, (kind) => kind > 0);
  if (cells.some((cell) => kindAt(sketch.grid, cell) > 1)) return { ...sketch, dealt: false };
  const grid = sketch.grid.map((row) => [...row]);
  const kinds = Math.min(Math.ceil(cells.length / TILES_PER_KIND), MAX_KIND);
  for (let tile = 0; cells.length > 0; tile++) {
    const [[row, col] = [0, 0]] = cells.splice(Math.floor(random() * cells.length), 1);
    grid[row]?.splice(col, 1, (Math.floor(tile / 2) % kinds) + 1);
  }
  // The dealer sets a fuse's length by itself, so an outline's says nothing.
  const marks = sketch.marks.map((it) => (it.moves === 1 ? { ...it, moves: 20 } : it));
  return { ...sketch, dealt: false, grid, marks };
}

/** Sketches that undo and redo step through. */
export interface History {
  past: Sketch[];
  now: Sketch;
  future: Sketch[];
}

const STEPS_KEPT = 200;

/** With `joins`, the change is part of the last step, as the rest of a stroke is. */
export function after({ past, now }: History, next: Sketch, joins = false): History {
  return { past: joins ? past : [...past.slice(1 - STEPS_KEPT), now], now: next, future: [] };
}

/** One step back or on. The name is not part of any. */
export function stepped(history: History, back: boolean): History {
  const { past, now, future } = history;
  const to = (back ? past : future).at(-1);
  if (!to) return history;
  const named = { ...to, name: now.name };
  return back
    ? { past: past.slice(0, -1), now: named, future: [...future, now] }
    : { past: [...past, now], now: named, future: future.slice(0, -1) };
}
