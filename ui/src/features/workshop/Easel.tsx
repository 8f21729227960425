// The editor's board.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { artOf, BLANK_ART, faceName, labelsFor, tileSet } from "../../app/tiles";
import { language, t } from "../../app/words";
import type { Cell, Sketch } from "../../bindings";
import { BoardHolder } from "../../widgets/BoardHolder";
import { between } from "./sketching";

interface Props {
  sketch: Sketch;
  flagged: Cell[];
  /** `isNew` begins a stroke. */
  onPaint: (cells: Cell[], isNew: boolean) => void;
}

export function Easel({ sketch, flagged, onPaint }: Props): JSX.Element {
  const last = useRef<Cell>([0, 0]);
  const { grid, paths, dealt } = sketch;
  const art = dealt ? BLANK_ART : artOf(tileSet.value);
  const labels = useMemo(
    () => labelsFor(art.faces.map((_, at) => (dealt ? t("editor-tile") : faceName(at + 1)))),
    [art, language.value],
  );
  const marks = dealt ? sketch.marks.map(({ cell, mark }) => ({ cell, mark })) : sketch.marks;
  const view = { grid, marks, paths, art, labels, flagged };
  return (
    <BoardHolder
      class="easel"
      view={{ ...view, editing: true, pickable: true, hasKeys: true }}
      onPick={(cell) => onPaint([(last.current = cell)], true)}
      onStroke={(cell) => onPaint(between(last.current, (last.current = cell)), false)}
    />
  );
}
