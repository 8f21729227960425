// Joins a board to the game on screen.

import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { select, startClock } from "../../app/actions";
import { calm, isTouch, pixelRatio } from "../../app/appearance";
import { keptAreFresh } from "../../app/kept";
import {
  challenge,
  isBetweenStages,
  isFogged,
  isWatching,
  onUpdate,
  replacing,
  review,
  settings,
  sheet,
  shown,
  status,
} from "../../app/state";
import { artInPlay, labelsInPlay } from "../../app/tiles";
import { t } from "../../app/words";
import { COMBO_PER_FLOURISH, MAX_KIND, type Event, type ShownGame } from "../../bindings";
import { createBoard, DEAL_MS } from "../../board";
import type { Board, BoardView, ZoomRoom } from "../../board/view";
import { pictureInPlay } from "./picture";
import { deservesTrophy } from "./praise";

/** Null for a board that shows whole at a usable size. */
export const zoomRoom = signal<ZoomRoom | null>(null);

/** Whether the board is turned a quarter, and its shift with it. */
export const isTurned = signal(false);

let live: Board | undefined;

export const zoomBy = (steps: number): void => live?.zoomBy(steps);

/** The id of the game that takes the keys. */
const controlled = computed(
  () =>
    status.value === "playing" &&
    !isWatching.value &&
    !sheet.value &&
    !replacing.value &&
    !review.value &&
    !challenge.value &&
    shown.value?.id,
);

/** The id of a game that waits for its clock, once its pictures have come. */
const readyToStart = computed(() => {
  const { sheet, words } = artInPlay.value;
  return !!shown.value?.game.dealing && !!(sheet ?? words) && controlled.value;
});

/** Turns the faces up once the tiles have landed. */
function startWhenDealt(): (() => void) | undefined {
  if (!readyToStart.value) return undefined;
  let isWanted = true;
  const start = (): void => void keptAreFresh().then(() => isWanted && startClock());
  const timer = setTimeout(start, calm.peek() ? 0 : DEAL_MS);
  return (): void => {
    isWanted = false;
    clearTimeout(timer);
  };
}

function viewOf({ game, guide, watching, drill, picture }: ShownGame): BoardView {
  const image = pictureInPlay.value;
  return {
    picture:
      picture && image ? { image, cells: picture.cells, whole: game.status === "won" } : undefined,
    grid: drill?.faces ?? game.grid,
    backs: MAX_KIND,
    marks: game.marks,
    selected: game.selected,
    paths: game.paths,
    faceDown: game.status === "paused" && !isBetweenStages.value,
    dealing: game.dealing,
    fogged: isFogged.value,
    guide: game.status === "playing" && !game.dealing ? guide?.path : null,
    hint: game.status === "playing" ? game.hint : null,
    art: artInPlay.value,
    ratio: pixelRatio.value,
    calm: calm.value,
    large: settings.value.largeTiles,
    labels: labelsInPlay.value,
    small: isTouch.value,
    turns: 2 * game.pairsTotal < 0.9 * game.grid.flat().length ? "if-it-must" : true,
    pickable: !watching,
    hasKeys: !!controlled.value,
  };
}

function join(board: Board): (() => void)[] {
  let last: { id: string; view: BoardView } | undefined;
  let celebrated = shown.value?.summary?.result.id;

  const show = (events: Event[]): void => {
    if (!shown.value) return;
    const [{ id, game, summary }, view] = [shown.value, viewOf(shown.value)];
    board.show(view, events);
    for (const event of events) {
      if (event.type === "matched" && event.path[0] && event.combo % COMBO_PER_FLOURISH === 0)
        board.flourish(event.path[0], `${event.combo}!`, 1 + event.combo / COMBO_PER_FLOURISH);
    }
    const burst = events.find((it) => it.type === "matched")?.path[0];
    if (burst && events.some(({ type }) => type === "bang"))
      board.flourish(burst, t("run-bang"), 3);
    const isUncovered = game.mode.raced
      ? last?.view.faceDown && !view.faceDown
      : last?.view.dealing && !view.dealing;
    if (view.fogged !== (last?.view.fogged ?? false) || isUncovered) board.flash();
    if (id !== last?.id && game.dealing) board.deal();
    last = { id, view };
    if (summary && celebrated !== id) {
      celebrated = id;
      const isBest = deservesTrophy(shown.value);
      if (isBest || game.status === "won") board.celebrate(isBest ? 160 : 70);
    }
  };
  return [
    onUpdate(({ events }) => {
      show(events);
      // After help, the next key is meant for a tile.
      if (
        controlled.value &&
        events.some(({ type }) => ["hinted", "reshuffled", "life-lost"].includes(type))
      )
        board.focus();
    }),
    effect(() => show([])),
    effect(startWhenDealt),
    effect(() => {
      // After the dialog or pause panel that had the focus has gone.
      const timer = controlled.value ? setTimeout(() => board.focus()) : undefined;
      return (): void => clearTimeout(timer);
    }),
  ];
}

export function LiveBoard(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    const board = createBoard(holder.current, {
      onPick: select,
      onZoomRoom: (room) => (zoomRoom.value = room),
      onTurn: (turned) => (isTurned.value = turned),
    });
    live = board;
    const stops = join(board);
    return (): void => {
      for (const stop of stops) stop();
      board.destroy();
    };
  }, []);
  return <div class="holder" ref={holder} />;
}
