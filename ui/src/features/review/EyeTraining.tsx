// A minute of positions in which every open pair is of one sort. Nothing is recorded.

import { Lightbulb, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clock } from "../../app/format";
import { usualLook } from "../../app/tiles";
import { t } from "../../app/words";
import type { Card, Cell, Sort } from "../../bindings";
import type { Board } from "../../board";
import { GOLD } from "../../board/drawing";
import { endsOf, kindAt, same } from "../../board/geometry";
import { BoardHolder, completed, type OwnView } from "../../widgets/BoardHolder";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { useRenderAfter } from "../../widgets/hooks";

const DRILL_MS = 60_000;

/** How long a pair that was found stays on show. */
const FOUND_MS = 450;

interface Props {
  sort: Sort;
  cards: Card[];
  onAgain: () => void;
  onClose: () => void;
}

export function EyeTraining({ sort, cards, onAgain, onClose }: Props): JSX.Element {
  const [start] = useState(() => performance.now());
  const [[at, setAt], [score, setScore]] = [useState(0), useState(0)];
  const [selected, setSelected] = useState<Cell | null>(null);
  const [found, setFound] = useState<Card["open"][number] | null>(null);
  const [isHinted, setHinted] = useState(false);
  const board = useRef<Board>(null);
  const [card, left] = [cards[at], DRILL_MS - (performance.now() - start)];
  const isOver = left <= 0 || !card;
  useRenderAfter(!isOver && left % 1000);
  useLayoutEffect(() => board.current?.focus(), [at]);
  useEffect(() => {
    if (!found) return;
    const next = (): void => {
      setAt(at + 1);
      setFound(null);
      setHinted(false);
    };
    const timer = setTimeout(next, FOUND_MS);
    return (): void => clearTimeout(timer);
  }, [found]);

  const view: OwnView = {
    ...usualLook.value,
    grid: card?.grid ?? [],
    paths: "outside",
    selected,
    hint: isHinted && !found ? card?.open[0] : null,
    traces: found ? [{ path: found, ink: GOLD }] : [],
    whole: true,
    turns: true,
    pickable: !found,
    hasKeys: true,
  };
  const pick = (cell: Cell, isRepeat: boolean): void => {
    if (!card || isRepeat || kindAt(card.grid, cell) <= 0) return;
    const pair = String([selected, cell].sort());
    const path = card.open.find((it) => String(endsOf(it).sort()) === pair);
    const isTwin = !!selected && kindAt(card.grid, selected) === kindAt(card.grid, cell);
    setSelected(isTwin ? null : cell);
    if (path) {
      setFound(path);
      setScore(score + Number(!isHinted));
    } else if (isTwin && !same(selected, cell))
      board.current?.show(completed(view), [{ type: "mismatched", pair: [selected, cell] }]);
  };

  const footer = isOver ? (
    <>
      <Button label={t("habits-title")} onClick={onClose} />
      <Button look="primary" icon={Play} label={t("drill-again")} onClick={onAgain} />
    </>
  ) : (
    <>
      <p class="tally" role="timer">
        {clock(Math.ceil(left / 1000) * 1000)}
      </p>
      <p class="tally" aria-live="polite">
        {t("drill-found", { n: score })}
      </p>
      <Button icon={Lightbulb} label={t("hud-hint")} onClick={() => setHinted(true)} />
    </>
  );
  return (
    <Sheet class="drill" title={t(`habits-${sort}`)} footer={footer} onClose={onClose}>
      {isOver ? (
        <p class="outcome" role="status">
          <b>{t("drill-found", { n: score })}</b>
          {t("drill-over")}
        </p>
      ) : (
        <BoardHolder class="study" view={view} board={board} onPick={pick} />
      )}
    </Sheet>
  );
}
