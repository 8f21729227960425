// One board of the two, or the one that they share.

import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { send } from "../../app/backend";
import { duo, onUpdate, sinceUpdate } from "../../app/state";
import { usualLook } from "../../app/tiles";
import type { Cell, DuoView, Side } from "../../bindings";
import type { Board } from "../../board";
import { same } from "../../board/geometry";
import { BoardHolder, completed, type OwnView } from "../../widgets/BoardHolder";
import { useRenderAfter } from "../../widgets/hooks";
import { controls, hasKeys, INKS, numberOf, SIDES } from "./seats";

/** Where each side's keys are. */
export const cursors: Record<Side, Signal<Cell>> = { left: signal([0, 0]), right: signal([0, 0]) };

/** The side that a pointer on a board plays for. A finger on a shared one may be anyone's. */
function pointing(sides: readonly Side[]): Side | null | undefined {
  const free = sides.filter((side) => !hasKeys(side));
  return free.length > 1 ? null : free[0];
}

function viewOf(
  { games, hands }: DuoView,
  at: number,
  sides: readonly Side[],
): OwnView | undefined {
  const game = games[at];
  return (
    game && {
      ...usualLook.value,
      grid: game.grid,
      paths: game.paths,
      hint: game.hint,
      faceDown: game.status === "paused",
      fogged: game.fogLeftMs > sinceUpdate(),
      seats: sides.map((side) => ({
        ink: INKS[side],
        badge: String(numberOf(side)),
        selected: hands[numberOf(side) - 1]?.selected ?? null,
        cursor: hasKeys(side) && game.status === "playing" ? cursors[side].value : null,
      })),
      whole: true,
      // Keys move by the board's own rows, and both boards must look the same.
      turns: !SIDES.some(hasKeys),
      pickable: pointing(sides) !== undefined,
      hasKeys: false,
    }
  );
}

export function DuoBoard({ at }: { at: number }): JSX.Element | null {
  const board = useRef<Board>(null);
  const sides = duo.value?.choice.together ? SIDES : SIDES.slice(at, at + 1);
  const fogLeft = (duo.value?.games[at]?.fogLeftMs ?? 0) - sinceUpdate();
  useRenderAfter(fogLeft > 0 && fogLeft);
  useLayoutEffect(
    () =>
      onUpdate((update) => {
        const [events = [], view] = [
          update.duo?.events[at],
          duo.value && viewOf(duo.value, at, sides),
        ];
        if (view && events.length > 0) board.current?.show(completed(view), events);
        if (events.some(({ type }) => type === "cleared")) board.current?.celebrate(120);
      }),
    [],
  );
  const pick = (cell: Cell, isRepeat: boolean): void => {
    // The second half of a double click does not let go of the tile.
    const isHeld = (): boolean => !!duo.value?.hands.some(({ selected }) => same(selected, cell));
    const isForgiven = isRepeat && controls.value === "mouse";
    void send(
      "pick_in_duo",
      { side: pointing(sides) ?? null, cell },
      () => !(isForgiven && isHeld()),
    );
  };
  const view = duo.value && viewOf(duo.value, at, sides);
  return view ? <BoardHolder class="holder" view={view} board={board} onPick={pick} /> : null;
}
