// The editor's board.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { calm, pixelRatio } from "../../app/appearance";
import { artOf, BLANK_ART, faceName, labelsFor, tileSet } from "../../app/tiles";
import { language, t } from "../../app/words";
import type { Cell, Sketch } from "../../bindings";
import { createBoard, type Board } from "../../board";
import { between } from "./sketching";

interface Props {
  sketch: Sketch;
  flagged: Cell[];
  /** `isNew` begins a stroke. */
  onPaint: (cells: Cell[], isNew: boolean) => void;
}

export function Easel({ sketch, flagged, onPaint }: Props): JSX.Element {
  const [holder, board, paint] = [
    useRef<HTMLDivElement>(null),
    useRef<Board>(null),
    useRef(onPaint),
  ];
  paint.current = onPaint;
  useLayoutEffect(() => {
    if (!holder.current) return;
    let last: Cell = [0, 0];
    const own = createBoard(holder.current, {
      onPick: (cell) => paint.current([(last = cell)], true),
      onStroke: (cell) => paint.current(between(last, (last = cell)), false),
    });
    board.current = own;
    return (): void => own.destroy();
  }, []);

  const { grid, paths, dealt } = sketch;
  const art = dealt ? BLANK_ART : artOf(tileSet.value);
  const labels = useMemo(
    () => labelsFor(art.faces.map((_, at) => (dealt ? t("editor-tile") : faceName(at + 1)))),
    [art, language.value],
  );
  const marks = dealt ? sketch.marks.map(({ cell, mark }) => ({ cell, mark })) : sketch.marks;
  const view = {
    grid,
    marks,
    paths,
    art,
    labels,
    flagged,
    ratio: pixelRatio.value,
    calm: calm.value,
  };
  useLayoutEffect(() =>
    board.current?.show({ ...view, editing: true, pickable: true, hasKeys: true }),
  );
  return <div class="easel" ref={holder} />;
}
