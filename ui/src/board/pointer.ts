// Mouse, pen and touch on the board.

import type { Cell } from "../bindings";
import { cellAt, same } from "./geometry";
import type { Hands } from "./hands";

const LONG_PRESS_MS = 450;

const DOUBLE_CLICK_MS = 500;

/** How far a pointer may wander before a press becomes a drag. */
const SLOP = 10;

const PINCH_STEP = 1.25;

interface Press {
  id: number;
  cell: Cell | null;
  x: number;
  y: number;
  timer: number;
  dragging: boolean;
  /** A press on a board that scrolls may be the start of a pan, so it counts on release. */
  selectOnRelease: boolean;
}

export function followPointer(scroller: HTMLElement, target: Hands, signal: AbortSignal): void {
  let press: Press | null = null;
  let hovered: Cell | null = null;
  let last: { cell: Cell; at: number } | undefined;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => {
    scroller.addEventListener(type, listener, { signal, passive: type.startsWith("touch") });
  };

  /** At one screen, a board that the pointer does not play on is the other player's. */
  function isAnothers(): boolean {
    const view = target.view();
    return !!view?.seats && !view.pickable;
  }

  function cellUnder({ clientX, clientY }: PointerEvent): Cell | null {
    if (isAnothers()) return null;
    const [box, layout] = [scroller.getBoundingClientRect(), target.layout()];
    const [x, y] = [clientX - box.left, clientY - box.top];
    if (!layout || x >= scroller.clientWidth || y >= scroller.clientHeight) return null;
    return cellAt(layout, [x + scroller.scrollLeft, y + scroller.scrollTop]);
  }

  function hover(cell: Cell | null): void {
    if (!same(cell, hovered)) target.hover((hovered = cell));
  }

  function select(cell: Cell, { timeStamp: at }: PointerEvent): void {
    target.select(cell, !!last && same(cell, last.cell) && at - last.at < DOUBLE_CLICK_MS);
    last = { cell, at };
  }

  function release(): void {
    clearTimeout(press?.timer);
    press = null;
  }

  on("pointerdown", (event) => {
    release();
    const cell = cellUnder(event);
    if (event.button === 2 && cell) target.showTwins(cell);
    if (event.button !== 0 || event.target === scroller) return;
    const paints = !!target.view()?.editing && event.pointerType !== "touch";
    const selectOnRelease = scroller.classList.contains("scrolls") && !paints;
    if (cell && !selectOnRelease) select(cell, event);
    const timer = window.setTimeout(() => {
      if (cell) target.showTwins(cell);
    }, LONG_PRESS_MS);
    press = {
      id: event.pointerId,
      cell,
      x: event.clientX,
      y: event.clientY,
      timer,
      dragging: false,
      selectOnRelease,
    };
  });

  on("pointermove", (event) => {
    if (event.pointerType !== "touch") hover(cellUnder(event));
    if (press?.id !== event.pointerId) return;
    if (target.view()?.editing && !press.selectOnRelease) {
      const cell = cellUnder(event);
      clearTimeout(press.timer);
      if (cell && !same(cell, press.cell)) target.stroke((press.cell = cell));
      return;
    }
    const [dx, dy] = [press.x - event.clientX, press.y - event.clientY];
    press.dragging ||= Math.hypot(dx, dy) > SLOP;
    if (!press.dragging) return;
    clearTimeout(press.timer);
    // A finger scrolls by itself.
    if (event.pointerType !== "touch" && event.buttons === 1) scroller.scrollBy(dx, dy);
    Object.assign(press, { x: event.clientX, y: event.clientY });
  });

  on("pointerup", (event) => {
    if (press?.selectOnRelease && press.cell && !press.dragging) select(press.cell, event);
    release();
  });
  on("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    if (!isAnothers()) target.zoomBy(-Math.sign(event.deltaY));
  });
  /** How far apart two fingers were at the last step of zoom. */
  let spread: number | undefined;
  on("touchend", () => (spread = undefined));
  on("touchmove", ({ touches: [a, b] }) => {
    if (!a || !b) return;
    release();
    const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const steps = Math.trunc(Math.log(now / (spread ??= now)) / Math.log(PINCH_STEP));
    if (!steps) return;
    spread = now;
    target.zoomBy(Math.sign(steps));
  });
  signal.addEventListener("abort", release, { once: true });
  on("pointercancel", release);
  on("pointerleave", () => {
    release();
    hover(null);
  });
}
