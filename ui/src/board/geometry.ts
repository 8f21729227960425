// Where cells lie on the screen.

import type { Cell } from "../bindings";

/** A place in cells, which need not be whole while a tile moves. */
export type Place = readonly [row: number, col: number];
export type Point = readonly [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

/** In CSS pixels, within the area that scrolls. */
export interface Layout extends Size {
  /** Whether the board is turned a quarter, clockwise. The rest is as it is on screen. */
  turned?: boolean;
  rows: number;
  cols: number;
  cell: Size;
  /** The top left corner of the first cell. */
  left: number;
  top: number;
}

/** The margin for lines that go round the outside, in cells. */
export const RING = 0.36;

/** Smaller tiles are hard to hit, so a board that would need them scrolls instead. */
const MIN_CELL = 30;
export const MIN_LARGE_CELL = 45;
/** On a phone, scrolling is the greater evil: most shapes would need it. */
export const [MIN_PHONE_CELL, MIN_LARGE_PHONE_CELL] = [23, 32];

const MAX_ZOOMED_CELL = 96;

const WORTH_TURNING = 1.08;

/** How far from square a cell may be, to use the room that the board has. */
const [TALLEST, BROADEST] = [1.2, 1.14];

/** A word's tile is at most so many times as wide as it is high, and at least so many. */
const [WIDEST, NARROWEST] = [3.2, 1.5];

/** What a tile's corners, lines and effects are measured in, whatever its shape. */
export const unitOf = ({ width, height }: Size): number => Math.min(width, height);

/** The cell width at which the whole board just shows. */
function fittingWidth(rows: number, cols: number, view: Size): number {
  const largest = Math.min(view.width, view.height) / 4.5;
  return Math.min(view.width / (cols + 2 * RING), view.height / (rows + 2 * RING), largest);
}

const snapped = (length: number, ratio: number): number =>
  Math.max(1, Math.floor(length * ratio)) / ratio;

/**
 * Lays a board out in `view`. `zoom` counts steps from the usual size. Cells are whole device
 * pixels, so that sprites are copied and never resampled.
 */
export function layOut(
  rows: number,
  cols: number,
  view: Size,
  ratio: number,
  zoom = 0,
  least = MIN_CELL,
): Layout {
  const fit = fittingWidth(rows, cols, view);
  const wanted = fit >= least ? fit : Math.min(least * 1.25 ** zoom, MAX_ZOOMED_CELL);
  const width = snapped(Math.max(fit, wanted), ratio);
  const height = Math.max(width, Math.min(width * TALLEST, view.height / (rows + 2 * RING)));
  const broad = Math.max(width, Math.min(width * BROADEST, view.width / (cols + 2 * RING)));
  return centred(rows, cols, { width: height > width * 1.05 ? width : broad, height }, view, ratio);
}

/** Whether a board's tiles would be clearly larger if it stood on its side. Only a wide one is turned. */
export function gainsByTurning(rows: number, cols: number, view: Size, isShaped = false): boolean {
  // A cat on its side is no cat, so it stays upright for as long as its tiles are easy to hit.
  if (isShaped && fittingWidth(rows, cols, view) >= MIN_CELL) return false;
  return (
    cols > rows && fittingWidth(cols, rows, view) > WORTH_TURNING * fittingWidth(rows, cols, view)
  );
}

/** Where a place of the board is among the rows and columns on screen. */
export const onScreen = ({ turned, cols }: Layout, place: Place): Place =>
  turned ? [place[1], cols - 1 - place[0]] : place;

export const onBoard = ({ turned, cols }: Layout, row: number, col: number): Cell =>
  turned ? [cols - 1 - col, row] : [row, col];

/** Lays out a board of words, which always shows whole. */
export function layOutWide(rows: number, cols: number, view: Size, ratio: number): Layout {
  const room = view.width / (cols + 2 * RING);
  // On an upright screen, a word makes up in lines for what it lacks in width.
  const tallest = view.height > view.width ? room : room / NARROWEST;
  const height = Math.min(view.height / (Math.max(rows, 4) + 2 * RING), tallest);
  return centred(rows, cols, { width: Math.min(room, height * WIDEST), height }, view, ratio);
}

function centred(rows: number, cols: number, cell: Size, view: Size, ratio: number): Layout {
  const snap = (length: number): number => snapped(length + 1e-6, ratio);
  const [width, height] = [snap(cell.width), snap(cell.height)];
  const all = {
    width: Math.max(view.width, Math.floor(width * (cols + 2 * RING))),
    height: Math.max(view.height, Math.floor(height * (rows + 2 * RING))),
  };
  const [left, top] = [
    snap((all.width - width * cols) / 2),
    snap((all.height - height * rows) / 2),
  ];
  return { rows, cols, cell: { width, height }, left, top, ...all };
}

/** The middle of a place. The ring is narrower than a cell, so its places are drawn in. */
export function centre(layout: Layout, place: Place): Point {
  const [{ rows, cols, cell, left, top }, [row, col]] = [layout, onScreen(layout, place)];
  const along = (at: number, count: number): number =>
    Math.min(Math.max(at + 0.5, -RING / 2), count + RING / 2);
  return [left + along(col, cols) * cell.width, top + along(row, rows) * cell.height];
}

export function cellAt(layout: Layout, [x, y]: Point): Cell | null {
  const { rows, cols, cell, left, top } = layout;
  const [row, col] = [Math.floor((y - top) / cell.height), Math.floor((x - left) / cell.width)];
  return row >= 0 && row < rows && col >= 0 && col < cols ? onBoard(layout, row, col) : null;
}

/** The first and last place that `view` shows when scrolled to a point. They may lie beyond the board. */
export function placesInView(
  { cell, left, top }: Layout,
  [x, y]: Point,
  view: Size,
): [Place, Place] {
  const row = (at: number): number => Math.floor((at - top) / cell.height);
  const col = (at: number): number => Math.floor((at - left) / cell.width);
  return [
    [row(y - 1), col(x - 1)],
    [row(y + view.height + 1), col(x + view.width + 1)],
  ];
}

export function same(a: Place | null | undefined, b: Place | null | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export type Grid = readonly (readonly number[])[];

export function kindAt(grid: Grid, place: Place): number {
  return grid[place[0]]?.[place[1]] ?? 0;
}

/** The cells whose content is `wanted`, in reading order. */
export function cellsWhere(grid: Grid, wanted: (kind: number, cell: Cell) => boolean): Cell[] {
  const cells = grid.flatMap((line, row) => line.map((_, col): Cell => [row, col]));
  return cells.filter((cell) => wanted(kindAt(grid, cell), cell));
}

export function endsOf(path: readonly Cell[]): Cell[] {
  return path.filter((_, at) => at === 0 || at === path.length - 1);
}
