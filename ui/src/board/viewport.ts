// Fits the board to the room that it has, and zooms one that does not fit.

import {
  gainsByTurning,
  layOut,
  layOutWide,
  MIN_LARGE_CELL,
  MIN_LARGE_PHONE_CELL,
  MIN_PHONE_CELL,
  RING,
  unitOf,
  type Layout,
  type Size,
} from "./geometry";
import type { PictureLayer } from "./picture";
import type { Art } from "./sprites";
import type { Stage } from "./stage";
import type { BoardOptions, BoardView } from "./view";

/** An editor's cells are painted in strokes, so they may be smaller than tiles that are picked. */
const MIN_EDITED_CELL = 16;

export class Viewport {
  private readonly observer = new ResizeObserver(() => this.measure());
  private room: Size = { width: 0, height: 0 };
  private shown?: {
    rows: number;
    cols: number;
    art: Art;
    ratio: number;
    least?: number;
    turns?: BoardView["turns"];
  };
  private zoom = 0;

  constructor(
    private readonly frame: HTMLElement,
    private readonly scroller: HTMLElement,
    private readonly stage: Stage,
    private readonly picture: PictureLayer,
    private readonly host: Pick<BoardOptions, "onZoomRoom" | "onTurn">,
  ) {
    this.observer.observe(frame);
    this.measure();
  }

  show({ grid, art, ratio, large, small, editing, whole, turns }: BoardView): void {
    const usual = (small ? [MIN_PHONE_CELL, MIN_LARGE_PHONE_CELL] : [undefined, MIN_LARGE_CELL])[
      Number(!!large)
    ];
    const [last, next] = [
      this.shown,
      {
        rows: grid.length,
        cols: grid[0]?.length ?? 0,
        art,
        ratio,
        turns,
        least: whole ? 1 : editing ? MIN_EDITED_CELL : usual,
      },
    ];
    this.shown = next;
    if (
      (["rows", "cols", "art", "ratio", "least", "turns"] as const).some(
        (key) => last?.[key] !== next[key],
      )
    )
      this.arrange();
  }

  zoomBy(steps: number): void {
    if (!this.canZoom(steps)) return;
    this.zoom += steps;
    this.arrange();
  }

  stop(): void {
    this.observer.disconnect();
  }

  private layoutAt(zoom: number): Layout | undefined {
    if (!this.shown) return undefined;
    const { rows, cols, art, ratio, least, turns } = this.shown;
    const turned = !!turns && gainsByTurning(rows, cols, this.room, turns === "if-it-must");
    const [down, across] = turned ? [cols, rows] : [rows, cols];
    return {
      ...(art.words ? layOutWide : layOut)(down, across, this.room, ratio, zoom, least),
      turned,
    };
  }

  private canZoom(steps: number): boolean {
    return this.layoutAt(this.zoom + steps)?.cell.width !== this.layoutAt(this.zoom)?.cell.width;
  }

  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (width === this.room.width && height === this.room.height) return;
    this.room = { width, height };
    this.arrange();
  }

  private arrange(): void {
    if (!this.shown) return;
    const [{ art, ratio }, { frame, scroller, room }] = [this.shown, this];
    // Another board or window may leave the zoom beyond its last step that does anything.
    while (this.zoom !== 0 && !this.canZoom(-Math.sign(this.zoom)))
      this.zoom -= Math.sign(this.zoom);
    const layout = this.layoutAt(this.zoom);
    if (!layout) return;
    const zoomRoom = { in: this.canZoom(1), out: this.canZoom(-1) };
    this.host.onZoomRoom?.(zoomRoom.in || zoomRoom.out ? zoomRoom : null);
    const { rows, cols, cell, left, top, turned = false } = layout;
    frame.toggleAttribute("data-turned", turned);
    this.host.onTurn?.(turned);
    const middle = [
      (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth,
      (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight,
    ] as const;
    const lengths = {
      left,
      top,
      unit: unitOf(cell),
      "cell-width": cell.width,
      "cell-height": cell.height,
    };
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
    this.picture.arrange(layout, room, ratio);
  }
}
