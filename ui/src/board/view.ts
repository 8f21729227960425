// What the host tells a board, and what it hears back.

import type { Cell, Event, Path, Paths } from "../bindings";
import type { Grid } from "./geometry";
import type { Art } from "./sprites";

/** What lies on the board. */
export interface Position {
  grid: Grid;
  selected?: Cell | null;
  faceDown?: boolean;
  fogged?: boolean;
  /** The move that a first-time player is being shown. */
  guide?: Path | null;
}

export interface Labels {
  board: string;
  /** A null `kind` is a tile that lies face down. */
  cell(kind: number | null, cell: Cell): string;
}

export interface BoardView extends Position {
  paths: Paths;
  art: Art;
  /** Device pixels for each CSS pixel. */
  ratio: number;
  calm: boolean;
  /** For screen readers. Another object has every cell labelled again. */
  labels: Labels;
  /** Whether tiles can be picked. */
  pickable: boolean;
  /** Whether the window's keys go to this board. */
  hasKeys: boolean;
}

export interface BoardOptions {
  /** What comes of a pick is for the host to say, in its next view. */
  onPick(cell: Cell): void;
  /** Told whether the board is too large to show whole at a usable size. */
  onZoomable?(zoomable: boolean): void;
}

export interface Board {
  /** Takes in the state, and animates the events that led to it. */
  show(view: BoardView, events?: Event[]): void;
  /** Flies every tile in from the middle. */
  deal(): void;
  /** Flashes every tile, as its face is covered or uncovered. */
  flash(): void;
  celebrate(petals: number): void;
  zoomBy(steps: number): void;
  focus(): void;
  /** Leaves no element, listener, timer or frame request behind. */
  destroy(): void;
}
