// The invisible grid over the canvas, for screen readers, the keyboard and tests.
// It may have 2,400 cells, so a move touches only those that changed.

import type { Cell, Marked } from "../bindings";
import { same, type Grid } from "./geometry";
import type { BoardView, Labels } from "./view";

function part(role: string, parent: HTMLElement): HTMLElement {
  const element = parent.appendChild(document.createElement("div"));
  element.setAttribute("role", role);
  return element;
}

export class AccessibleGrid {
  /** The one cell that Tab stops at. */
  cursor: Cell = [0, 0];
  private cells: HTMLElement[][] = [];
  /** What each cell was last labelled for. */
  private shown: (number | string | null)[][] = [];
  private selected: (Cell | null)[] = [];
  private labels?: Labels;

  constructor(readonly root: HTMLElement) {
    root.setAttribute("role", "grid");
  }

  show(view: BoardView): void {
    const { grid, marks = [], selected = null, seats = [], faceDown, fogged, labels } = view;
    if (grid.length !== this.cells.length || grid[0]?.length !== this.cells[0]?.length)
      this.build(grid);
    const stale = labels === this.labels ? this.shown : [];
    this.labels = labels;
    this.root.setAttribute("aria-label", labels.board);
    const isHidden = !!faceDown || !!fogged;
    const width = grid[0]?.length ?? 0;
    const byCell = new Map(marks.map((it) => [it.cell[0] * width + it.cell[1], it]));
    this.shown = grid.map((line, row) =>
      line.map((face, col) => {
        const marked = face > 0 && isHidden ? undefined : byCell.get(row * width + col);
        const isDown = marked?.mark === "face-down" && !same([row, col], selected);
        const kind = (face > 0 && isHidden) || isDown ? null : face;
        const state = marked ? [kind, marked.mark, marked.moves].join() : kind;
        if (stale[row]?.[col] !== state) this.label([row, col], kind, marked, labels);
        return state;
      }),
    );
    const chosen = [selected, ...seats.map((seat) => seat.selected)];
    if (String(chosen) !== String(this.selected)) {
      for (const cell of this.selected) this.at(cell)?.removeAttribute("aria-selected");
      for (const cell of (this.selected = chosen))
        this.at(cell)?.setAttribute("aria-selected", "true");
    }
  }

  /** The cell of this grid that `target` is. */
  cellOf(target: EventTarget | null): Cell | null {
    const isOwn = target instanceof HTMLElement && this.root.contains(target);
    const { row, col } = isOwn ? target.dataset : {};
    return row && col ? [Number(row), Number(col)] : null;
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

  private label(cell: Cell, kind: number | null, marked: Marked | undefined, labels: Labels): void {
    const element = this.at(cell);
    if (!element) return;
    if (kind === null) delete element.dataset.kind;
    else element.dataset.kind = String(kind);
    if (marked) element.dataset.mark = marked.mark;
    else delete element.dataset.mark;
    element.setAttribute("aria-label", labels.cell(kind, cell, marked));
  }

  private build(grid: Grid): void {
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
    this.selected = [];
    this.moveTo([0, 0]);
  }
}
