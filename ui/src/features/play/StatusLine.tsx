// The line under the board: the guide, a comment, or what is being played.

import { History, RotateCcw, Shuffle, Undo2, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as act from "../../app/actions";
import { brief, describeSetup } from "../../app/format";
import { settings, shown, versus } from "../../app/state";
import { t, worded } from "../../app/words";
import type { GameView, Guide } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Lamp } from "../../widgets/Lamp";
import { MuteButton } from "../../widgets/menu";
import { ShiftIcon } from "../../widgets/ShiftIcon";
import { GhostRace } from "../replay/GhostRace";
import { currentComment, describePair, speak, type Commentary } from "./commentary";
import { zoomBy, zoomRoom } from "./LiveBoard";

const OFFER_ICONS = { undo: Undo2, rewind: History, reshuffle: Shuffle, restart: RotateCcw };

function Guidance({ guide, game }: { guide: Guide; game: GameView }): JSX.Element {
  const text = [t("guide-straight"), t("guide-one-turn"), t("guide-two-turns")][guide.step] ?? "";
  const tiles = describePair(guide.path, game);
  useEffect(() => {
    speak(`${text} ${tiles}`);
  }, [text, tiles]);
  return (
    <div class="message loud">
      <p>
        <b>{guide.step + 1}/3</b> {text}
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

function Said({ comment, game }: { comment: Commentary; game: GameView }): JSX.Element {
  const possible = {
    undo: game.canUndo,
    rewind: game.canRewind,
    reshuffle: game.canReshuffle,
    restart: true,
  };
  return (
    <div class="message loud">
      <p>{comment.text}</p>
      {comment.offers
        ?.filter((offer) => possible[offer])
        .map((offer) => (
          <Button
            key={offer}
            icon={OFFER_ICONS[offer]}
            label={t(offer === "restart" ? "pause-restart" : `hud-${offer}`)}
            onClick={act[offer]}
          />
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
  if (link?.type === "returning")
    return <Said comment={{ text: t("versus-returning") }} game={game} />;
  if (game.status === "playing") {
    if (guide) return <Guidance guide={guide} game={game} />;
    const lost: Commentary = { text: t("comment-hopeless"), offers: ["rewind", "reshuffle"] };
    const alone = link?.type === "ended" && {
      text: t("versus-finish-alone", { why: worded(link.why) }),
    };
    const comment = currentComment.value ?? (alone || (hasLamp && game.outlook === "lost" && lost));
    if (comment) return <Said comment={comment} game={game} />;
  }
  const ghost = shown.value?.ghost;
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
  const isNamed = game.mode.details.some(({ type }) => type === "shift");
  const rules = game.shift === "none" || isNamed ? [] : [t(`shift-${game.shift}`)];
  return (
    <div class="message">
      {game.shift !== "none" && <ShiftIcon shift={game.shift} />}
      <p>
        {[describeSetup(game), ...rules, ...(game.practised ? [t("practised")] : [])].join(" · ")}
      </p>
    </div>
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
        {zoomRoom.value && (
          <Button
            repeats
            disabled={!zoomRoom.value.out}
            look="icon"
            icon={ZoomOut}
            label={t("board-zoom-out")}
            onClick={() => {
              zoomBy(-1);
            }}
          />
        )}
        {zoomRoom.value && (
          <Button
            repeats
            disabled={!zoomRoom.value.in}
            look="icon"
            icon={ZoomIn}
            label={t("board-zoom-in")}
            onClick={() => {
              zoomBy(1);
            }}
          />
        )}
        <MuteButton />
      </div>
    </div>
  );
}
