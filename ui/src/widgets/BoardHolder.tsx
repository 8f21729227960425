import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { calm, pixelRatio } from "../app/appearance";
import { createBoard, type Board, type BoardOptions, type BoardView } from "../board";

/** The rest comes from the settings and the screen. */
export type OwnView = Omit<BoardView, "ratio" | "calm">;

export const completed = (view: OwnView): BoardView => ({
  ...view,
  ratio: pixelRatio.value,
  calm: calm.value,
});

interface Props extends Pick<BoardOptions, "onPick" | "onStroke"> {
  class: string;
  view: OwnView;
  /** For a host that has events to show, which must not wait for a render. */
  board?: RefObject<Board | null>;
}

/** A board that shows whatever it is rendered with. */
export function BoardHolder(props: Props): JSX.Element {
  const [holder, own, latest] = [useRef<HTMLDivElement>(null), useRef<Board>(null), useRef(props)];
  const [board, view] = [props.board ?? own, completed(props.view)];
  latest.current = props;
  useLayoutEffect(() => {
    if (!holder.current) return;
    const made = createBoard(holder.current, {
      onPick: (cell, isRepeat) => latest.current.onPick(cell, isRepeat),
      onStroke: (cell) => latest.current.onStroke?.(cell),
    });
    board.current = made;
    return (): void => made.destroy();
  }, []);
  useLayoutEffect(() => board.current?.show(view));
  return <div class={props.class} ref={holder} />;
}
