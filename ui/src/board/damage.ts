// What the next frame has to paint again. The rest of the canvas stays as it is.

import type { Layout, Place, Point } from "./geometry";

/** The board's lattice of cells, which goes on over the margins to the edges of the canvas. */
export class Damage {
  /** The sprite that each cell holds, or null for none. */
  private readonly held: (HTMLCanvasElement | null)[];
  /** Whether something has been drawn over it since. */
  private readonly spoilt: Uint8Array;
  private readonly width: number;

  /** From the first place that shows to the last. */
  constructor(
    private readonly layout: Layout,
    readonly from: Place,
    readonly to: Place,
  ) {
    this.width = to[1] - from[1] + 1;
    this.spoilt = new Uint8Array(this.width * (to[0] - from[0] + 1));
    this.held = Array.from(this.spoilt, () => null);
  }

  /** Notes a drawing that reaches no further than `reach` beyond the box of two points. */
  spoil([x0, y0]: Point, [x1, y1]: Point, reach: number): void {
    const { layout, from, to } = this;
    const row = (y: number): number => Math.floor((y - layout.top) / layout.cell.height) - from[0];
    const col = (x: number): number => Math.floor((x - layout.left) / layout.cell.width) - from[1];
    const first = Math.max(0, col(Math.min(x0, x1) - reach));
    const end = Math.min(this.width, col(Math.max(x0, x1) + reach) + 1);
    const last = Math.min(to[0] - from[0], row(Math.max(y0, y1) + reach));
    for (let at = Math.max(0, row(Math.min(y0, y1) - reach)); at <= last && first < end; at++)
      this.spoilt.fill(1, at * this.width + first, at * this.width + end);
  }

  /** Tells whether the cell must be cleared and given `sprite`, and takes that as done. */
  needs(row: number, col: number, sprite: HTMLCanvasElement | null): boolean {
    const at = (row - this.from[0]) * this.width + col - this.from[1];
    if (!this.spoilt[at] && this.held[at] === sprite) return false;
    this.spoilt[at] = 0;
    this.held[at] = sprite;
    return true;
  }
}
