// A live board. It knows nothing of the application: its host decides what a pick means.

import type { Cell, Event } from "../bindings";
import { endsOf } from "./geometry";
import { AccessibleGrid } from "./grid";
import type { Hands } from "./hands";
import { followKeys } from "./keyboard";
import { PictureLayer } from "./picture";
import { followPointer } from "./pointer";
import { celebrate, deal, flash, flourish, follow, press, showTwins, type Scene } from "./scene";
import { Stage } from "./stage";
import type { Board, BoardOptions, BoardView } from "./view";
import { Viewport } from "./viewport";
import "./board.css";

export { FINALE_MS } from "./moments";
export { DEAL_MS } from "./scene";
export type { Board, BoardOptions, BoardView, Labels } from "./view";

function part<Tag extends "div" | "canvas">(
  parent: Element,
  tag: Tag,
  name = "",
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { className: name }));
}

/** Fills `element` with a board, which is empty until it is shown a view. */
export function createBoard(element: HTMLElement, options: BoardOptions): Board {
  const frame = part(element, "div", "board");
  const picture = new PictureLayer(part(frame, "div", "mat"));
  const canvas = part(frame, "canvas");
  canvas.setAttribute("aria-hidden", "true");
  const scroller = part(frame, "div", "scroller");
  const grid = new AccessibleGrid(part(scroller, "div"));
  const stage = new Stage(canvas, scroller);
  const viewport = new Viewport(frame, scroller, stage, picture, options);
  const listening = new AbortController();
  let view: BoardView | undefined;

  const animate = (change: (scene: Scene, now: number) => void): void => {
    change(stage.scene, performance.now());
    stage.wake();
  };
  const hands: Hands = {
    layout: () => stage.layout,
    view: () => view,
    select(cell: Cell, isRepeat = false): void {
      if (!view?.pickable) return;
      options.onPick(cell, isRepeat);
      animate((scene, now) => press(scene, cell, now));
    },
    stroke: (cell) => options.onStroke?.(cell),
    hover: (cell) => animate((scene) => (scene.hovered = cell)),
    showTwins: (cell) => animate((scene, now) => showTwins(scene, cell, now)),
    zoomBy: (steps) => viewport.zoomBy(steps),
  };
  followPointer(scroller, hands, listening.signal);
  followKeys(grid, hands, listening.signal);
  scroller.addEventListener("scroll", () => stage.followScroll(), { signal: listening.signal });

  return {
    show(next: BoardView, events: Event[] = []): void {
      view = next;
      frame.dataset.paths = next.paths;
      frame.toggleAttribute("data-editing", !!next.editing);
      frame.inert = !!next.faceDown;
      stage.scene.calm = next.calm;
      animate((scene, now) => follow(scene, next, events, now));
      grid.show(next);
      viewport.show(next);
      picture.show(next.picture);
      frame.toggleAttribute(
        "data-won-with-tiles",
        !!next.picture?.whole && next.grid.flat().some((kind) => kind !== 0),
      );
      for (const event of events) {
        if (event.type === "hinted")
          for (const end of endsOf(event.path).reverse()) grid.reveal(end);
      }
    },
    deal: () => animate(deal),
    flash: () => animate(flash),
    flourish: (cell, text, rings) =>
      animate((scene, now) => flourish(scene, cell, text, rings, now)),
    celebrate: (petals) => animate((scene, now) => celebrate(scene, petals, now)),
    zoomBy: hands.zoomBy,
    focus: () => grid.focus(),
    destroy(): void {
      listening.abort();
      viewport.stop();
      stage.stop();
      frame.remove();
    },
  };
}
