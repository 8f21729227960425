import { Languages, ListRestart, Play, Settings, ShieldCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { continueGame, play, playOnce, show } from "../../app/actions";
import { hasShape } from "../../app/choices";
import { describeDetails, describeSetup, describeUnfinished, modeName } from "../../app/format";
import { ownPictures } from "../../app/kept";
import { baseOf } from "../../app/setups";
import { isNewcomer, onward, settings, unfinished, usualMode } from "../../app/state";
import { artOf } from "../../app/tiles";
import { language, LANGUAGE_OPTIONS, t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { useFirstFocus } from "../../widgets/focus";
import { SheetButtons } from "../../widgets/menu";
import { Sticker } from "../../widgets/Sticker";
import { isOffered } from "../browser/offer";
import { PlayerBar } from "../players/PlayerBar";
import { Comfort } from "./Comfort";
import { useStanding } from "./standing";
import "./home.css";

/** The name on three tiles, whose twins are linked as in the game. */
function Logo(): JSX.Element {
  const twin = language.value === "zh-Hant" ? "連" : "连";
  return (
    <h1 class="logo" aria-label={t("title")}>
      <span class="link" />
      {[twin, twin, "看"].map((character, at) => (
        <span key={at} class="logo-tile" lang="zh">
          <span>{character}</span>
        </span>
      ))}
    </h1>
  );
}

function usualNote(): string {
  const { tutored, setup, surprise } = settings.value;
  if (!tutored) return t("home-guided");
  if (surprise && hasShape(baseOf(setup))) return `${modeName(setup)} · ${t("new-game-surprise")}`;
  return describeSetup({ setup, mode: usualMode.value });
}

/** The large button's label, the line under that, and what it does. */
function wayOn(): [string, string, () => void] {
  const next = onward.value;
  if (next.type === "level")
    return [t("journey-next"), describeDetails(next.details), (): void => playOnce(next.setup)];
  const game = unfinished.value.find(({ id }) => next.type === "continue" && id === next.id);
  return game
    ? [t("home-continue"), describeUnfinished(game), (): void => continueGame(game.id)]
    : [t("home-play"), usualNote(), play];
}

const WAYS = ["classic", "relaxed", "journey", "daily", "run", "versus"] as const;

export function Home(): JSX.Element {
  const [{ tiles, album }, standing] = [settings.value, useStanding()];
  const [label, note, go] = wayOn();
  const others = unfinished.value.length - Number(onward.value.type === "continue");
  // A newcomer finds another unfinished game again when they start its mode.
  const hasOthers = others > 0 && !isNewcomer.value;
  // The faces load while the player reads the screen.
  useEffect(() => {
    artOf(tiles);
    if (album) ownPictures();
  }, [tiles, album]);
  return (
    <main class="home" ref={useFirstFocus()}>
      <Logo />
      <p class="tagline">
        {!language.value.startsWith("zh") && <strong>{t("title")}</strong>}
        {t("home-tagline")}
      </p>
      <button type="button" class="button primary play-button" data-first onClick={go}>
        <Play aria-hidden="true" />
        <span>
          {label}
          <small>{note}</small>
        </span>
      </button>
      {isNewcomer.value && <Comfort />}
      <div class="home-menu">
        {WAYS.map((way) => (
          <button
            key={way}
            type="button"
            class="button"
            onClick={() => show(way === "classic" ? "new-game" : way)}
          >
            <Sticker name={way} />
            <b>{t(`mode-${way}`)}</b> <small>{t(`home-about-${way}`)}</small>
            {standing[way] && <small class="badge"> {standing[way]}</small>}
          </button>
        ))}
      </div>
      <div class="home-more">
        <SheetButtons sheets={isNewcomer.value ? ["workshop"] : ["records", "shelf", "workshop"]} />
        {isOffered.value && (
          <Button
            icon={ShieldCheck}
            label={t("browser-keep")}
            onClick={() => show("safekeeping")}
          />
        )}
        {hasOthers && (
          <Button
            icon={ListRestart}
            label={t("home-unfinished")}
            note={String(unfinished.value.length)}
            onClick={() => show("unfinished")}
          />
        )}
      </div>
      <PlayerBar />
      <div class="corner">
        {/* Whoever has come back to several games has found their language, and Settings has it too. */}
        {!hasOthers && (
          <Button
            icon={Languages}
            label={LANGUAGE_OPTIONS.find(({ value }) => value === language.value)?.label ?? ""}
            onClick={() => show("languages")}
          />
        )}
        <Button icon={Settings} label={t("settings-title")} onClick={() => show("settings")} />
      </div>
    </main>
  );
}
