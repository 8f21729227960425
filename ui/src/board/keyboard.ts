// The keyboard, and a screen reader's clicks, on the board.

import { moveCursor, nextTwin } from "./cursor";
import type { AccessibleGrid } from "./grid";
import type { Hands } from "./hands";
import { letterOf, nameOfKey } from "./keys";
import { knownGrid } from "./view";

const ZOOM_KEYS: Partial<Record<string, number>> = {
  Equal: 1,
  NumpadAdd: 1,
  Minus: -1,
  NumpadSubtract: -1,
};

/** What each key is to a board that is turned a quarter. */
const TURNED_KEYS: Partial<Record<string, string>> = {
  ArrowUp: "ArrowLeft",
  ArrowRight: "ArrowUp",
  ArrowDown: "ArrowRight",
  ArrowLeft: "ArrowDown",
  Home: "PageDown",
  End: "PageUp",
  PageUp: "Home",
  PageDown: "End",
};

export function followKeys(grid: AccessibleGrid, hands: Hands, signal: AbortSignal): void {
  const onClick = (event: MouseEvent): void => {
    const cell = grid.cellOf(event.target);
    if (cell) grid.moveTo(cell);
    // A screen reader clicks without a pointer.
    if (cell && event.detail === 0) hands.select(cell);
  };
  grid.root.addEventListener("click", onClick, { signal });

  const onKeyDown = (event: KeyboardEvent): void => {
    const view = hands.view();
    if (!view?.hasKeys || event.altKey) return;
    const focused = grid.cellOf(event.target);
    if (view.editing && !focused) return;
    const paints = !!view.editing && event.shiftKey;
    const from = focused ?? grid.cursor;
    const isTwinKey = letterOf(event) === "T" && !view.fogged;
    const name = nameOfKey(event);
    const key = hands.layout()?.turned ? (TURNED_KEYS[name] ?? name) : name;
    const to = isTwinKey
      ? nextTwin(knownGrid(view), from, view.selected ?? from)
      : moveCursor(view.grid, from, key, (event.shiftKey && !paints) || event.ctrlKey);
    const zoomSteps = ZOOM_KEYS[event.code];
    if (to) {
      grid.focus(to);
      grid.reveal(to);
      if (isTwinKey) hands.showTwins(to);
      else if (paints) {
        hands.select(from);
        hands.stroke(to);
      }
    } else if (focused && ["Enter", "NumpadEnter", "Space"].includes(event.code)) {
      if (!event.repeat) hands.select(focused);
    } else if (zoomSteps) hands.zoomBy(zoomSteps);
    else return;
    event.preventDefault();
  };
  window.addEventListener("keydown", onKeyDown, { signal });
}
