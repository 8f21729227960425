// The invisible grid over the canvas, for screen readers, the keyboard and tests.
// It may have 2,400 cells, so a move touches only those that changed.

import type { Cell, GameView } from "../bindings";
import { t } from "../i18n";
import { faceName } from "./faces";
import { same } from "./geometry";

function part(role: string, parent: HTMLElement): HTMLElement {
  const element = parent.appendChild(document.createElement("div"));
  element.setAttribute("role", role);
  return element;
}

export function cellOf(target: EventTarget | null): Cell | null {
  const { row, col } = target instanceof HTMLElement ? target.dataset : {};
  return row && col ? [Number(row), Number(col)] : null;
}

export class AccessibleGrid {
  /** The one cell that Tab stops at. */
  cursor: Cell = [0, 0];
  private cells: HTMLElement[][] = [];
  private shown: (number | null)[][] = [];
  private selected: Cell | null = null;
  private wording = "";

  constructor(private readonly root: HTMLElement) {}

  /** `wording` changes when the labels do: with the language or the tile set. */
  show({ grid, selected }: GameView, faceDown: boolean, wording: string): void {
    if (grid.length !== this.cells.length || grid[0]?.length !== this.cells[0]?.length)
      this.build(grid);
    const stale = wording === this.wording ? this.shown : [];
    this.wording = wording;
    this.shown = grid.map((line) => line.map((kind) => (kind > 0 && faceDown ? null : kind)));
    this.shown.forEach((line, row) => {
      line.forEach((kind, col) => {
        if (stale[row]?.[col] !== kind) this.label([row, col], kind);
      });
    });
    if (!same(selected, this.selected)) {
      this.at(this.selected)?.removeAttribute("aria-selected");
      this.at((this.selected = selected))?.setAttribute("aria-selected", "true");
    }
  }

  moveTo(cell: Cell): void {
    this.at(this.cursor)?.setAttribute("tabindex", "-1");
    this.at((this.cursor = cell))?.setAttribute("tabindex", "0");
  }

  focus(cell = this.cursor): void {
    this.moveTo(cell);
    this.at(cell)?.focus({ preventScroll: true });
  }

  reveal(cell: Cell): void {
    this.at(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private at(cell: Cell | null): HTMLElement | undefined {
    return cell ? this.cells[cell[0]]?.[cell[1]] : undefined;
  }

  /** A null `kind` is a tile that lies face down. */
  private label(cell: Cell, kind: number | null): void {
    const [element, words] = [this.at(cell), t.value.board];
    if (!element) return;
    const content =
      kind === null ? words.faceDown : ([words.wall, words.empty][kind + 1] ?? faceName(kind));
    if (kind === null) delete element.dataset.kind;
    else element.dataset.kind = String(kind);
    element.setAttribute("aria-label", words.cell(content, words.place(cell)));
  }

  private build(grid: number[][]): void {
    this.root.replaceChildren();
    this.cells = grid.map((line, row) => {
      const parent = part("row", this.root);
      return line.map((_, col) => {
        const element = part("gridcell", parent);
        Object.assign(element.dataset, { row, col });
        element.tabIndex = -1;
        return element;
      });
    });
    this.shown = [];
    this.selected = null;
    this.moveTo([0, 0]);
  }
}
