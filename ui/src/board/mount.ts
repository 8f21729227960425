// Joins the board's parts to the game's state and to the player's hands.

import { computed, effect, signal, untracked } from "@preact/signals";
import * as act from "../actions";
import { calm, pixelRatio } from "../appearance";
import type { Cell, Event } from "../bindings";
import { language } from "../i18n";
import { letterOf } from "../keys";
import {
  facesHidden,
  isFogged,
  isWatching,
  onUpdate,
  settings,
  sheet,
  status,
  table,
  versus,
} from "../state";
import { moveCursor, nextTwin } from "./cursor";
import { artOf } from "./faces";
import { endsOf, fittingWidth, layOut, MIN_CELL, RING } from "./geometry";
import { AccessibleGrid, cellOf } from "./grid";
import { followPointer } from "./pointer";
import { celebrate, deal, flash, follow, press, showTwins } from "./scene";
import { Stage } from "./stage";

export interface BoardParts {
  frame: HTMLElement;
  canvas: HTMLCanvasElement;
  scroller: HTMLElement;
  grid: HTMLElement;
}

const ZOOM_STEPS = { least: -4, most: 5 };
const zoom = signal(0);

/** Whether the board is too large to show whole at a usable size. */
export const zoomable = signal(false);

export function zoomBy(steps: number): void {
  zoom.value = Math.min(ZOOM_STEPS.most, Math.max(ZOOM_STEPS.least, zoom.value + steps));
}

/** Returns the way to take the board down again. */
export function mountBoard(parts: BoardParts): () => void {
  const stage = new Stage(parts.canvas, parts.scroller);
  const grid = new AccessibleGrid(parts.grid);
  const listening = new AbortController();
  const stops = [...followState(stage, grid), ...followSize(parts, stage)];
  followHands(parts, stage, grid, listening.signal);
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    stage.stop();
  };
}

function followState(stage: Stage, grid: AccessibleGrid): (() => void)[] {
  const { scene } = stage;
  const wording = computed(() => `${language.value} ${settings.value.tiles}`);
  let [gameId, celebrated] = ["", table.value?.summary?.result.id];

  function take(events: Event[]): void {
    const [sitting, now] = [table.value, performance.now()];
    if (!sitting) return;
    scene.calm = calm.value;
    const [wasFogged, wasFaceDown] = [scene.fogged, scene.faceDown];
    scene.fogged = isFogged.value;
    follow(scene, sitting, events, now);
    if (scene.fogged !== wasFogged || (versus.value && wasFaceDown && !scene.faceDown))
      flash(scene, now);
    grid.show(sitting.game, facesHidden.value, wording.value);
    if (sitting.id !== gameId && sitting.game.status === "playing") deal(scene, now);
    gameId = sitting.id;
    if (sitting.summary && celebrated !== gameId) {
      celebrated = gameId;
      const isBest = sitting.summary.placing?.rank === 1;
      if (isBest || sitting.game.status === "won") celebrate(scene, isBest ? 160 : 70, now);
    }
    for (const event of events) {
      if (event.type === "hinted" && zoomable.value)
        for (const end of endsOf(event.path)) grid.reveal(end);
    }
    stage.wake();
  }

  take([]);
  const hasControl = computed(
    () => status.value === "playing" && !isWatching.value && !sheet.value && table.value?.id,
  );
  return [
    onUpdate(({ events }) => {
      take(events);
    }),
    // Fog lifts by itself, with no update to say so.
    isFogged.subscribe((fogged) => {
      if (!fogged) take([]);
    }),
    effect(() => {
      // After the dialog or pause panel that had the focus has gone.
      if (hasControl.value) setTimeout(grid.focus.bind(grid), 0);
    }),
  ];
}

function followSize({ frame, scroller }: BoardParts, stage: Stage): (() => void)[] {
  const measure = (): string => `${frame.clientWidth} ${frame.clientHeight}`;
  const room = signal(measure());
  const observer = new ResizeObserver(() => (room.value = measure()));
  observer.observe(frame);
  const shape = computed(
    () => `${table.value?.game.grid.length} ${table.value?.game.grid[0]?.length}`,
  );
  const tiles = computed(() => settings.value.tiles);

  const stop = effect(() => {
    const [width = 0, height = 0, rows = 2, cols = 2] = `${room.value} ${shape.value}`
      .split(" ")
      .map(Number);
    const [art, ratio] = [artOf(tiles.value), pixelRatio.value];
    const layout = layOut(rows, cols, { width, height }, ratio, zoom.value);
    zoomable.value = fittingWidth(rows, cols, { width, height }) < MIN_CELL;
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
    scroller.classList.toggle("scrolls", layout.width > width || layout.height > height);
    // Zooming keeps the middle of the view where it is.
    scroller.scrollTo(
      middle[0] * scroller.scrollWidth - scroller.clientWidth / 2,
      middle[1] * scroller.scrollHeight - scroller.clientHeight / 2,
    );
    untracked(() => {
      stage.arrange(layout, art, ratio);
    });
  });
  return [stop, observer.disconnect.bind(observer)];
}

function followHands(
  parts: BoardParts,
  stage: Stage,
  grid: AccessibleGrid,
  signal: AbortSignal,
): void {
  const { scene } = stage;
  const select = (cell: Cell): void => {
    if (isWatching.value) return;
    act.select(cell);
    press(scene, cell, performance.now());
    stage.wake();
  };
  const twins = (cell: Cell): void => {
    showTwins(scene, cell, performance.now());
    stage.wake();
  };
  const hover = (cell: Cell | null): void => {
    scene.hovered = cell;
    stage.wake();
  };
  followPointer(
    parts.scroller,
    { layout: () => stage.layout, select, hover, showTwins: twins },
    signal,
  );
  parts.scroller.addEventListener("scroll", stage.wake.bind(stage), { signal });

  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    if (zoomable.value) zoomBy(-Math.sign(event.deltaY));
  };
  parts.scroller.addEventListener("wheel", onWheel, { signal, passive: false });

  const onClick = (event: MouseEvent): void => {
    const cell = cellOf(event.target);
    if (cell) grid.moveTo(cell);
    // A screen reader clicks without a pointer.
    if (cell && event.detail === 0) select(cell);
  };
  parts.grid.addEventListener("click", onClick, { signal });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (status.value !== "playing" || isWatching.value || sheet.value || event.altKey) return;
    const focused = cellOf(event.target);
    const from = focused ?? grid.cursor;
    const isTwinKey = letterOf(event) === "T" && !scene.fogged;
    const to = isTwinKey
      ? nextTwin(scene.grid, from, scene.selected ?? from)
      : moveCursor(scene.grid, from, event.key, event.shiftKey || event.ctrlKey);
    const zoomSteps = { Equal: 1, NumpadAdd: 1, Minus: -1, NumpadSubtract: -1 }[event.code];
    if (to) {
      grid.focus(to);
      grid.reveal(to);
      if (isTwinKey) twins(to);
    } else if (focused && ["Enter", "NumpadEnter", "Space"].includes(event.code)) {
      if (!event.repeat) select(focused);
    } else if (zoomSteps && zoomable.value) zoomBy(zoomSteps);
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", onKeyDown, { signal });
}
