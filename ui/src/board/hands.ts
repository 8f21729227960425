import type { Cell } from "../bindings";
import type { Layout } from "./geometry";
import type { BoardView } from "./view";

/** What the pointer and the keyboard can know of a board, and do to it. */
export interface Hands {
  layout: () => Layout | undefined;
  view: () => BoardView | undefined;
  select: (cell: Cell, isRepeat?: boolean) => void;
  stroke: (cell: Cell) => void;
  hover: (cell: Cell | null) => void;
  showTwins: (cell: Cell) => void;
  zoomBy: (steps: number) => void;
}
