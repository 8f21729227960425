// Fits the board to the room that it has, and zooms one that does not fit.

import { fittingWidth, layOut, MIN_CELL, RING, type Size } from "./geometry";
import type { Art } from "./sprites";
import type { Stage } from "./stage";
import type { BoardView } from "./view";

const ZOOM_STEPS = { least: -4, most: 5 };

export class Viewport {
  private readonly observer = new ResizeObserver(() => this.measure());
  private room: Size = { width: 0, height: 0 };
  private shown?: { rows: number; cols: number; art: Art; ratio: number };
  private zoom = 0;
  private zoomable = false;

  constructor(
    private readonly frame: HTMLElement,
    private readonly scroller: HTMLElement,
    private readonly stage: Stage,
    private readonly onZoomable: (zoomable: boolean) => void,
  ) {
    this.observer.observe(frame);
    this.measure();
  }

  show({ grid, art, ratio }: BoardView): void {
    const [last, next] = [
      this.shown,
      { rows: grid.length, cols: grid[0]?.length ?? 0, art, ratio },
    ];
    this.shown = next;
    if ((["rows", "cols", "art", "ratio"] as const).some((key) => last?.[key] !== next[key]))
      this.arrange();
  }

  zoomBy(steps: number): void {
    if (!this.zoomable) return;
    this.zoom = Math.min(ZOOM_STEPS.most, Math.max(ZOOM_STEPS.least, this.zoom + steps));
    this.arrange();
  }

  stop(): void {
    this.observer.disconnect();
  }

  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (width === this.room.width && height === this.room.height) return;
    this.room = { width, height };
    this.arrange();
  }

  private arrange(): void {
    if (!this.shown) return;
    const [{ rows, cols, art, ratio }, { frame, scroller, room }] = [this.shown, this];
    const layout = layOut(rows, cols, room, ratio, this.zoom);
    this.onZoomable((this.zoomable = fittingWidth(rows, cols, room) < MIN_CELL));
    const { cell, left, top } = layout;
    const middle = [
      (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth,
      (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight,
    ] as const;
    const lengths = { left, top, "cell-width": cell.width, "cell-height": cell.height };
    for (const [name, length] of Object.entries(lengths))
      frame.style.setProperty(`--${name}`, `${length}px`);
    for (const [name, count] of Object.entries({ rows, cols, ring: RING }))
      frame.style.setProperty(`--${name}`, String(count));
    scroller.classList.toggle("scrolls", layout.width > room.width || layout.height > room.height);
    // Zooming keeps the middle of the view where it is.
    scroller.scrollTo(
      middle[0] * scroller.scrollWidth - scroller.clientWidth / 2,
      middle[1] * scroller.scrollHeight - scroller.clientHeight / 2,
    );
    this.stage.arrange(layout, art, ratio);
  }
}
