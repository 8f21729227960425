// The line under the board: the guide, a comment, or what is being played.

import { RotateCcw, Undo2, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as act from "../../app/actions";
import { brief, describeProgress, describeSetup } from "../../app/format";
import { can, offerOf, settings, shown, versus } from "../../app/state";
import { t, worded } from "../../app/words";
import { MARKS, type GameView, type Guide } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Lamp } from "../../widgets/Lamp";
import { MuteButton } from "../../widgets/menu";
import { ShiftIcon, TURNED } from "../../widgets/ShiftIcon";
import { GhostRace } from "../replay/GhostRace";
import { awaited } from "../versus/room";
import {
  currentComment,
  describePair,
  speak,
  standingComment,
  type Commentary,
  type Remedy,
} from "./commentary";
import { isTurned, zoomBy, zoomRoom } from "./LiveBoard";
import { labelOf, priceOf } from "./prices";
import { TOOLS } from "./Tools";

function Guidance({ guide, game }: { guide: Guide; game: GameView }): JSX.Element {
  const text = [t("guide-straight"), t("guide-one-turn"), t("guide-two-turns")][guide.step] ?? "";
  const tiles = describePair(guide.path, game);
  useEffect(() => {
    speak(`${text} ${tiles}`);
  }, [text, tiles]);
  return (
    <div class="message loud">
      <p>
        <b>{guide.step + 1}/3</b> {currentComment.value?.text ?? text}
      </p>
      <Button
        label={t("guide-skip")}
        onClick={() => {
          act.change({ tutored: true });
        }}
      />
    </div>
  );
}

/** Nothing, unless it can be used now. */
function RemedyButton({ remedy }: { remedy: Remedy }): JSX.Element | null {
  if (remedy === "restart")
    return can(remedy) ? (
      <Button icon={RotateCcw} label={t("pause-restart")} onClick={act.restart} />
    ) : null;
  const [offer, [icon, use]] = [offerOf(remedy), TOOLS[remedy]];
  if (!offer || offer.refusal) return null;
  return <Button icon={icon} label={labelOf(offer)} note={priceOf(offer)} onClick={use} />;
}

function Said({ comment }: { comment: Commentary }): JSX.Element {
  return (
    <div class="message loud">
      <p>{comment.text}</p>
      {comment.remedies?.map((remedy) => (
        <RemedyButton key={remedy} remedy={remedy} />
      ))}
    </div>
  );
}

function Message({
  game,
  guide,
  hasLamp,
}: {
  game: GameView;
  guide: Guide | null;
  hasLamp: boolean;
}): JSX.Element {
  const link = versus.value?.link;
  if (link?.type === "returning") return <Said comment={{ text: t("versus-returning") }} />;
  if (awaited.value && link?.type === "seated") {
    const text = t("versus-awaited", { name: brief(awaited.value.name) });
    return <Said comment={{ text }} />;
  }
  if (game.status === "playing") {
    if (guide) return <Guidance guide={guide} game={game} />;
    const alone = link?.type === "ended" && {
      text: t("versus-finish-alone", { why: worded(link.why) }),
    };
    const comment = currentComment.value ?? standingComment(game, hasLamp) ?? alone;
    if (comment) return <Said comment={comment} />;
  }
  const { ghost, left } = shown.value ?? {};
  if (left && game.status === "playing") {
    return (
      <div class="message">
        <p>{t("left-game", { progress: describeProgress(left) })}</p>
        <Button
          icon={Undo2}
          label={t("left-take-back")}
          onClick={() => act.continueGame(left.id)}
        />
      </div>
    );
  }
  if (ghost) return <GhostRace game={game} ghost={ghost} />;
  const drill = shown.value?.drill;
  if (drill) {
    const name = brief(drill.list.name || t("mode-words"), 24);
    return (
      <div class="message">
        <p>{t("words-status", { name, n: drill.number })}</p>
      </div>
    );
  }
  const shift = isTurned.value ? TURNED[game.shift] : game.shift;
  const [ownName, name] = [t(`shift-${game.shift}`), t(`shift-${shift}`)];
  // Until the first match, the line says what the special tiles ask for.
  const marks = (["gold", ...MARKS] as const).filter((mark) =>
    game.marks.some((it) => it.mark === mark),
  );
  if (game.pairsCleared === 0 && marks.length > 0 && !game.mode.chapter && !shown.value?.trial) {
    const rules = [...new Set(marks)].slice(0, 2).map((mark) => t(`mark-${mark}-rule`));
    return (
      <div class="message">
        {shift !== "none" && <ShiftIcon shift={shift} />}
        <p>{rules.join(" ")}</p>
      </div>
    );
  }
  // The player has chosen one direction, and is about to see another.
  if (game.pairsCleared === 0 && shift !== game.shift) {
    return (
      <div class="message loud">
        <ShiftIcon shift={shift} />
        <p>{t("board-turned", { name })}</p>
      </div>
    );
  }
  const setup = shown.value?.trial ? t("editor-trial-label") : describeSetup(game);
  const parts = setup.split(" · ");
  return (
    <div class="message usual">
      {shift !== "none" && <ShiftIcon shift={shift} />}
      <p>
        {[
          ...parts.map((part) => (part === ownName ? name : part)),
          ...(shift === "none" || parts.includes(ownName) ? [] : [name]),
          ...(game.practised && !shown.value?.trial ? [t("practised")] : []),
        ].join(" · ")}
      </p>
    </div>
  );
}

/** Nothing, unless the board is too large for its place. */
function ZoomButton({ way }: { way: "in" | "out" }): JSX.Element | null {
  if (!zoomRoom.value) return null;
  return (
    <Button
      repeats
      disabled={!zoomRoom.value[way]}
      look="icon"
      icon={way === "in" ? ZoomIn : ZoomOut}
      label={t(`board-zoom-${way}`)}
      onClick={() => zoomBy(way === "in" ? 1 : -1)}
    />
  );
}

export function StatusLine(): JSX.Element | null {
  if (!shown.value) return null;
  const { game, guide } = shown.value;
  const hasLamp = { always: true, "by-setting": settings.value.lamp, never: false }[
    game.mode.shows.lamp
  ];
  return (
    <div class="strip">
      <div>{hasLamp && <Lamp outlook={game.outlook} />}</div>
      <Message game={game} guide={guide} hasLamp={hasLamp} />
      <div>
        <ZoomButton way="out" />
        <ZoomButton way="in" />
        <MuteButton />
      </div>
    </div>
  );
}
