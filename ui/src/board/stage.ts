// The board's canvas, and the one animation loop, which stops when nothing moves.

import { Damage } from "./damage";
import type { Surface } from "./drawing";
import { placesInView, type Layout, type Point } from "./geometry";
import { render } from "./render";
import { emptyScene, prune, type Scene } from "./scene";
import { makeSprites, type Art } from "./sprites";

/** Sizes a canvas to `view` in whole device pixels, and returns the surface that draws on it. */
export function prepare(
  canvas: HTMLCanvasElement,
  layout: Layout,
  art: Art,
  ratio: number,
  view = layout,
): Surface | null {
  canvas.width = Math.round(view.width * ratio);
  canvas.height = Math.round(view.height * ratio);
  canvas.style.width = `${canvas.width / ratio}px`;
  canvas.style.height = `${canvas.height / ratio}px`;
  const pen = canvas.getContext("2d");
  pen?.scale(ratio, ratio);
  return pen && { pen, layout, ratio, sprites: makeSprites(art, layout.cell, ratio) };
}

/** With frames further apart than the first, effects thin out, until they are closer than the second. */
const [LATE_MS, PROMPT_MS] = [19.5, 17.2];

export class Stage {
  readonly scene: Scene = emptyScene();
  private surface: Surface | null = null;
  private frame: number | null = null;
  /** While frames follow each other: when the last one was, and the usual time between two. */
  private lastFrameAt?: number;
  private usualGap = 0;
  private scrolled: Point = [0, 0];

  /** The canvas covers only the part of the board that `scroller` shows. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scroller: HTMLElement,
  ) {}

  get layout(): Layout | undefined {
    return this.surface?.layout;
  }

  arrange(layout: Layout, art: Art, ratio: number): void {
    const view = {
      ...layout,
      width: this.scroller.clientWidth,
      height: this.scroller.clientHeight,
    };
    this.surface = prepare(this.canvas, layout, art, ratio, view);
    this.scrolled = [this.scroller.scrollLeft, this.scroller.scrollTop];
    // Resizing has wiped the canvas, and waiting a frame would flicker.
    this.paint();
  }

  /** A frame does not look for itself, since that would have the page laid out ahead of time. */
  followScroll(): void {
    this.scrolled = [this.scroller.scrollLeft, this.scroller.scrollTop];
    if (this.surface) this.surface.damage = undefined;
    this.wake();
  }

  /** Asks for a frame. Any number of changes before it share it. */
  wake(): void {
    this.frame ??= requestAnimationFrame((stamp) => {
      this.frame = null;
      this.notePace(stamp);
      this.lastFrameAt = this.paint() ? stamp : undefined;
    });
  }

  stop(): void {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.surface = null;
  }

  private notePace(stamp: number): void {
    if (this.lastFrameAt === undefined) return;
    // One long hitch says little about the computer.
    this.usualGap += (Math.min(stamp - this.lastFrameAt, 3 * LATE_MS) - this.usualGap) / 30;
    this.scene.isStruggling = this.usualGap > (this.scene.isStruggling ? PROMPT_MS : LATE_MS);
  }

  /** Tells whether anything still moves. */
  private paint(): boolean {
    if (!this.surface) return false;
    const now = performance.now();
    const isMoving = prune(this.scene, now);
    if (isMoving) this.wake();
    render(this.surface, (this.surface.damage ??= this.wipe(this.surface)), this.scene, now);
    return isMoving;
  }

  private wipe({ pen, ratio, layout }: Surface): Damage {
    const [[x, y], { width, height }] = [this.scrolled, this.canvas];
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(ratio, 0, 0, ratio, -Math.round(x * ratio), -Math.round(y * ratio));
    const view = { width: width / ratio, height: height / ratio };
    return new Damage(layout, ratio, ...placesInView(layout, [x, y], view));
  }
}
