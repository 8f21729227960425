// What the next frame has to paint again. The rest of the canvas stays as it is.

import type { Layout, Place, Point } from "./geometry";

/** The board's lattice of cells, which goes on over the margins to the edges of the canvas. */
export class Damage {
  /** The sprite that each cell holds, or null for none. */
  private readonly held: (HTMLCanvasElement | null)[];
  /** For each cell, the box that has been drawn over since: left, top, right and bottom. */
  private readonly spoilt: Float64Array;
  private readonly width: number;

  /** From the first place that shows to the last. */
  constructor(
    private readonly layout: Layout,
    private readonly ratio: number,
    readonly from: Place,
    readonly to: Place,
  ) {
    this.width = to[1] - from[1] + 1;
    this.held = Array.from({ length: this.width * (to[0] - from[0] + 1) }, () => null);
    this.spoilt = new Float64Array(4 * this.held.length).fill(NaN);
  }

  /** Notes a drawing that reaches no further than `reach` beyond the box of two points. */
  spoil([x0, y0]: Point, [x1, y1]: Point, reach: number): void {
    const { layout, ratio, from, to, spoilt } = this;
    const { width, height } = layout.cell;
    const [left, top] = [
      Math.min(x0, x1) - reach - layout.left,
      Math.min(y0, y1) - reach - layout.top,
    ];
    const [right, bottom] = [
      Math.max(x0, x1) + reach - layout.left,
      Math.max(y0, y1) + reach - layout.top,
    ];
    const lastRow = Math.min(to[0], Math.floor(bottom / height));
    const lastCol = Math.min(to[1], Math.floor(right / width));
    // In whole device pixels from the cell's corner. Beside NaN, the new side always wins.
    const widen = (at: number, side: number, length: number, isFar: boolean): void => {
      const within = Math.min(Math.max(side, 0), length) * ratio;
      const pixels = isFar ? Math.ceil(within - 1e-6) : Math.floor(within + 1e-6);
      const old = spoilt[at] ?? NaN;
      if (!(isFar ? old >= pixels : old <= pixels)) spoilt[at] = pixels;
    };
    for (let row = Math.max(from[0], Math.floor(top / height)); row <= lastRow; row++) {
      for (let col = Math.max(from[1], Math.floor(left / width)); col <= lastCol; col++) {
        const at = 4 * this.indexOf(row, col);
        widen(at, left - col * width, width, false);
        widen(at + 1, top - row * height, height, false);
        widen(at + 2, right - col * width, width, true);
        widen(at + 3, bottom - row * height, height, true);
      }
    }
  }

  /** Gives a cell `sprite`, or nothing, as far as it has anything else now. */
  mend(
    pen: CanvasRenderingContext2D,
    row: number,
    col: number,
    sprite: HTMLCanvasElement | null,
  ): void {
    const [at, { layout, ratio, spoilt }] = [this.indexOf(row, col), this];
    const isOther = this.held[at] !== sprite;
    if (!isOther && Number.isNaN(spoilt[4 * at])) return;
    const { width, height } = layout.cell;
    const [left = 0, top = 0, right = 0, bottom = 0] = isOther
      ? [0, 0, Math.round(width * ratio), Math.round(height * ratio)]
      : spoilt.subarray(4 * at);
    spoilt.fill(NaN, 4 * at, 4 * at + 4);
    this.held[at] = sprite;
    const [x, y] = [
      layout.left + col * width + left / ratio,
      layout.top + row * height + top / ratio,
    ];
    const [across, down] = [right - left, bottom - top];
    if (across <= 0 || down <= 0) return;
    pen.clearRect(x, y, across / ratio, down / ratio);
    if (sprite) pen.drawImage(sprite, left, top, across, down, x, y, across / ratio, down / ratio);
  }

  private indexOf(row: number, col: number): number {
    return (row - this.from[0]) * this.width + col - this.from[1];
  }
}
