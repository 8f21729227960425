// A finished game, pair by pair.

import { Play, Search } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { attempt } from "../../app/actions";
import { send } from "../../app/backend";
import { describeSetup, tenths } from "../../app/format";
import { can, isWatching, review, shown } from "../../app/state";
import { artInPlay, labelsInPlay, placeName, usualLook } from "../../app/tiles";
import { t, type Label } from "../../app/words";
import type { Position, ReviewView } from "../../bindings";
import { BLUE, GOLD, RED, VIOLET } from "../../board/drawing";
import { endsOf } from "../../board/geometry";
import type { Trace } from "../../board/view";
import { BoardHolder } from "../../widgets/BoardHolder";
import { Arrow } from "../../widgets/Arrow";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { GameButton, SheetButtons } from "../../widgets/menu";
import { Findings } from "./Findings";
import { Graph } from "./Graph";
import "./review.css";

type Note = Trace & { label: Label };

/** The pair that was played, and a better one if there was any. */
function notesOf({ at, turningPoint: turn }: ReviewView, { played, open }: Position): Note[] {
  const [easiest] = open;
  if (!played) return [];
  if (turn?.index === at) {
    return [
      { path: played, ink: RED, badge: "×", label: "review-played" },
      { path: turn.keeper, ink: BLUE, badge: "!", label: "review-keeper" },
    ];
  }
  if (!easiest || String(endsOf(easiest).sort()) === String(endsOf(played).sort()))
    return [{ path: played, ink: GOLD, label: "review-played-easiest" }];
  return [
    { path: played, ink: GOLD, label: "review-played" },
    { path: easiest, ink: BLUE, badge: "!", label: "review-easiest" },
  ];
}

/** The move that the player has asked for, which Rust may have yet to show. */
function useChosen(at: number): [number, (index: number) => void] {
  const [[asked, setAsked], latest] = [useState<number | null>(null), useRef(0)];
  const choose = (index: number): void => {
    setAsked((latest.current = index));
    const isLatest = (): boolean => latest.current === index;
    void send("show_move", { index }, () => isLatest() && !!review.value).then(
      () => isLatest() && setAsked(null),
    );
  };
  return [asked ?? at, choose];
}

function Study({ view, position }: { view: ReviewView; position: Position }): JSX.Element {
  const [at, choose] = useChosen(view.at);
  const [{ moves }, { grid, marks, paths, open }] = [view, position];
  // The game on screen has its own faces: a chapter's, the player's pictures, or words.
  const look =
    shown.value?.id === view.result.id
      ? { art: artInPlay.value, labels: labelsInPlay.value }
      : usualLook.value;
  // The open pairs show one at a time, in the place of the others, since together they are a mesh.
  const [[shownAt, turn], setOpen] = useState([view.at, 0]);
  const number = shownAt === view.at ? turn : 0;
  const pair = open[number - 1];
  const notes: Note[] = pair
    ? [{ path: pair, ink: VIOLET, label: "review-open-pair" }]
    : notesOf(view, position);
  const step = (by: -1 | 1): JSX.Element => (
    <Arrow
      by={by}
      label={t(by < 0 ? "review-earlier" : "review-later")}
      disabled={!moves[at + by]}
      onClick={() => choose(at + by)}
    />
  );
  return (
    <>
      <BoardHolder
        class="study"
        view={{
          grid,
          marks,
          paths,
          traces: notes,
          ...look,
          whole: true,
          pickable: false,
          hasKeys: false,
        }}
        onPick={() => undefined}
      />
      <div class="beside">
        <div class="step">
          {step(-1)}
          <p>
            <b>{t("review-pair", { n: at + 1, total: moves.length })}</b>
            {t("review-seconds", { seconds: tenths(moves[at]?.ms ?? 0) })}
          </p>{" "}
          {step(1)}{" "}
        </div>
        <Findings review={view} at={at} onChoose={choose} />
        <Button
          repeats
          icon={Search}
          label={
            pair
              ? t("review-open-of", { n: number, total: open.length })
              : t("review-options", { n: open.length })
          }
          onClick={() => setOpen([view.at, (number + 1) % (open.length + 1)])}
        />
        <ul class="inks lines">
          {notes.map(({ label, ink, path }) => (
            <li key={label} style={{ "--key": ink[1] }}>
              {t(label)}
              <span class="unseen">: {endsOf(path).map(placeName).join("; ")}</span>
            </li>
          ))}
        </ul>
      </div>
      <Graph review={view} at={at} onChoose={choose} />
    </>
  );
}

export function Review(): JSX.Element | null {
  const view = review.value;
  if (!view) return null;
  const { position, result, mode } = view;
  const footer = (
    <>
      <SheetButtons sheets={["habits"]} />
      <p class="note spacer">{describeSetup({ setup: result.setup, mode })}</p>
      {!isWatching.value && <GameButton action="watch" id={result.id} />}
      {can("try-from-move") && (
        <Button
          look="primary"
          icon={Play}
          label={t("review-try")}
          onClick={() =>
            attempt(send("try_from_move", { index: view.at }, () => can("try-from-move")))
          }
        />
      )}
    </>
  );
  return (
    <Sheet
      class="review"
      title={t("review-title")}
      footer={footer}
      onClose={() => void send("close_review")}
    >
      {position ? <Study view={view} position={position} /> : <p>{t("review-empty")}</p>}
    </Sheet>
  );
}
