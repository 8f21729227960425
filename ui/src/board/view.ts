// What the host tells a board, and what it hears back.

import type { Cell, Event, Marked, Path, Paths } from "../bindings";
import type { Ink } from "./drawing";
import { same, type Grid } from "./geometry";
import type { Picture } from "./picture";
import type { Art } from "./sprites";

/** A line that stays on show. */
export interface Trace {
  path: Path;
  ink: Ink;
  /** Tells it from the others without colour. */
  badge?: string;
}

/** One of several players' places on a board. */
export interface Seat {
  ink: Ink;
  badge: string;
  selected: Cell | null;
  cursor: Cell | null;
}

/** What lies on the board. */
export interface Position {
  grid: Grid;
  /** What the grid adds to a kind for the back of a word pair. */
  backs?: number;
  marks?: Marked[];
  selected?: Cell | null;
  faceDown?: boolean;
  /** While the board is dealt, its tiles show their backs, but can be picked. */
  dealing?: boolean;
  fogged?: boolean;
  /** The move that a first-time player is being shown. */
  guide?: Path | null;
  /** Stays on show for as long as it is given. */
  hint?: Path | null;
  /** Tiles that something is wrong with. */
  flagged?: Cell[];
  traces?: Trace[];
  seats?: Seat[];
}

export interface Labels {
  board: string;
  /** A null `kind` is a tile that lies face down. */
  cell(kind: number | null, cell: Cell, marked?: Marked): string;
}

export interface BoardView extends Position {
  paths: Paths;
  picture?: Picture;
  art: Art;
  /** Device pixels for each CSS pixel. */
  ratio: number;
  calm: boolean;
  /** Scrolls sooner, so that no tile is small. */
  large?: boolean;
  /** Scrolls later, for a screen that is held close. */
  small?: boolean;
  /** Never scrolls, however small its tiles get. */
  whole?: boolean;
  /** Turns a quarter where that makes its tiles larger; or, for a shape, where they would be small. */
  turns?: boolean | "if-it-must";
  /** For screen readers. Another object has every cell labelled again. */
  labels: Labels;
  /** Whether tiles can be picked. */
  pickable: boolean;
  /** Lets every cell be painted, by a drag too. Keys then count only while a cell has the focus. */
  editing?: boolean;
  /** Whether the window's keys go to this board. */
  hasKeys: boolean;
}

/** Whether a step of zoom each way would change anything. */
export interface ZoomRoom {
  in: boolean;
  out: boolean;
}

export interface BoardOptions {
  /** What comes of a pick is for the host to say. A repeat is the second half of a double click. */
  onPick(cell: Cell, isRepeat: boolean): void;
  /** While editing: the drag, or Shift and an arrow, has gone on to `cell`. */
  onStroke?(cell: Cell): void;
  /** Told null while the board shows whole at a usable size. */
  onZoomRoom?(room: ZoomRoom | null): void;
  /** Told whether the board is turned a quarter, clockwise. */
  onTurn?(isTurned: boolean): void;
}

export interface Board {
  /** Takes in the state, and animates the events that led to it. */
  show(view: BoardView, events?: Event[]): void;
  /** Flies every tile in from the middle. */
  deal(): void;
  /** Flashes every tile, as its face is covered or uncovered. */
  flash(): void;
  /** Shows `text` over a cell, with so many rings spreading from it. */
  flourish(cell: Cell, text: string, rings: number): void;
  celebrate(petals: number): void;
  zoomBy(steps: number): void;
  focus(): void;
  /** Leaves no element, listener, timer or frame request behind. */
  destroy(): void;
}

/** The grid as far as a player may know it: a face-down tile that is not selected counts as a wall. */
export function knownGrid({ grid, marks = [], selected }: Position): Grid {
  const known = grid.map((row) => [...row]);
  for (const { cell, mark } of marks)
    if (mark === "face-down" && !same(cell, selected)) known[cell[0]]?.splice(cell[1], 1, -1);
  return known;
}
