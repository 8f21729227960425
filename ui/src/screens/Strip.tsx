// The line under the board: the guide, a remark, or what is being played.

import {
  CircleCheck,
  CircleHelp,
  CircleX,
  History,
  Shuffle,
  Undo2,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as act from "../actions";
import type { GameView, Guide, Outlook } from "../bindings";
import { zoomable, zoomBy } from "../board/mount";
import { describeSetup } from "../format";
import { language, t } from "../i18n";
import { currentRemark, describePair, speak, type Remark } from "../remarks";
import { settings, table, versus } from "../state";
import { Button } from "../widgets/Button";
import { ShiftIcon } from "../widgets/ShiftIcon";
import { GhostRace } from "./GhostRace";
import { MuteButton } from "./menu";

const OFFER_ICONS = { undo: Undo2, rewind: History, reshuffle: Shuffle };
const LAMP_ICONS = {
  winnable: CircleCheck,
  lost: CircleX,
  searching: CircleHelp,
  unknown: CircleHelp,
};

/** Most searches are over sooner than this, and the lamp need not blink for them. */
const LAMP_PATIENCE_MS = 150;

function Lamp({ outlook }: { outlook: Outlook }): JSX.Element {
  const [shown, setShown] = useState(outlook);
  useEffect(() => {
    const timer = setTimeout(setShown, outlook === "searching" ? LAMP_PATIENCE_MS : 0, outlook);
    return (): void => {
      clearTimeout(timer);
    };
  }, [outlook]);
  const Icon = LAMP_ICONS[shown];
  return (
    <p class={`lamp ${shown}`} aria-live="polite">
      <Icon aria-hidden="true" />
      {t.value.outlooks[shown]}
    </p>
  );
}

function Guidance({ guide, game }: { guide: Guide; game: GameView }): JSX.Element {
  const words = t.value.guide;
  const text = [words.straight, words.oneTurn, words.twoTurns][guide.step] ?? "";
  const tiles = describePair(guide.path, game.grid);
  useEffect(() => {
    speak(`${text} ${tiles}`);
  }, [text, tiles]);
  return (
    <div class="message loud">
      <p>
        <b>{guide.step + 1}/3</b> {text}
      </p>
      <Button
        label={words.skip}
        onClick={() => {
          act.change({ tutored: true });
        }}
      />
    </div>
  );
}

function Said({ remark, game }: { remark: Remark; game: GameView }): JSX.Element {
  const possible = {
    undo: game.canUndo,
    rewind: game.canRewind,
    reshuffle: game.setup.mode !== "puzzle" && game.allowance?.reshuffles !== 0,
  };
  return (
    <div class="message loud">
      <p>{remark.text}</p>
      {remark.offers
        ?.filter((offer) => possible[offer])
        .map((offer) => (
          <Button
            key={offer}
            icon={OFFER_ICONS[offer]}
            label={t.value.hud[offer]}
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
  const [link, race] = [versus.value?.link, t.value.versus];
  if (link?.type === "returning") return <Said remark={{ text: race.returning }} game={game} />;
  if (game.status === "playing") {
    if (guide) return <Guidance guide={guide} game={game} />;
    const lost: Remark = { text: t.value.remarks.hopeless, offers: ["rewind", "reshuffle"] };
    const alone = link?.type === "ended" && { text: race.finishAlone(link.why[language.value]) };
    const remark = currentRemark.value ?? (alone || (hasLamp && game.outlook === "lost" && lost));
    if (remark) return <Said remark={remark} game={game} />;
  }
  const ghost = table.value?.ghost;
  if (ghost) return <GhostRace game={game} ghost={ghost} />;
  const isNamed = "recipe" in game.setup || "terms" in game.setup;
  const rules = game.shift === "none" || isNamed ? [] : [t.value.shifts[game.shift]];
  return (
    <div class="message">
      {game.shift !== "none" && <ShiftIcon shift={game.shift} />}
      <p>{[...describeSetup(game.setup, t.value), ...rules].join(" · ")}</p>
    </div>
  );
}

export function Strip(): JSX.Element | null {
  if (!table.value) return null;
  const [{ game, guide }, words] = [table.value, t.value.board];
  const hasLamp = game.setup.mode === "puzzle" || (settings.value.lamp && !versus.value);
  return (
    <div class="strip">
      <div>{hasLamp && <Lamp outlook={game.outlook} />}</div>
      <Message game={game} guide={guide} hasLamp={hasLamp} />
      <div>
        {zoomable.value && (
          <Button
            look="icon"
            icon={ZoomOut}
            label={words.zoomOut}
            onClick={() => {
              zoomBy(-1);
            }}
          />
        )}
        {zoomable.value && (
          <Button
            look="icon"
            icon={ZoomIn}
            label={words.zoomIn}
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
