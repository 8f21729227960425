import { Play, UserRound } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { change, play, resume, show } from "../../app/actions";
import { describeSetup, modeName } from "../../app/format";
import { isUnfinished, settings, shown, usualMode } from "../../app/state";
import { artOf } from "../../app/tiles";
import { language, LANGUAGE_OPTIONS, t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Choice } from "../../widgets/fields";
import { useFirstFocus } from "../../widgets/focus";
import { MuteButton, SheetButtons } from "../../widgets/menu";
import "./home.css";

/** The name on three tiles, whose twins are linked as in the game. */
function Logo(): JSX.Element {
  const twin = language.value === "zh-Hant" ? "連" : "连";
  return (
    <h1 class="logo" aria-label={t("title")}>
      <span class="link" />
      {[twin, twin, "看"].map((character, at) => (
        <span key={at} class="logo-tile" lang="zh">
          {character}
        </span>
      ))}
    </h1>
  );
}

function playNote(): string {
  const game = shown.value?.game;
  if (game && isUnfinished.value)
    return `${modeName(game.setup)} · ${t("home-pairs-left", { n: game.pairsLeft })}`;
  const [{ tutored, setup }, mode] = [settings.value, usualMode.value];
  return tutored && mode ? describeSetup({ setup, mode }) : t("home-guided");
}

export function Home(): JSX.Element {
  const { tiles } = settings.value;
  // The faces load while the player reads the screen.
  useEffect(() => void artOf(tiles), [tiles]);
  return (
    <main class="home" ref={useFirstFocus()}>
      <Logo />
      <p class="tagline">
        {!language.value.startsWith("zh") && <strong>{t("title")}</strong>}
        {t("home-tagline")}
      </p>
      <button
        type="button"
        class="button primary play-button"
        data-first
        onClick={isUnfinished.value ? resume : play}
      >
        <Play aria-hidden="true" />
        <span>
          {isUnfinished.value ? t("home-continue") : t("home-play")}
          <small>{playNote()}</small>
        </span>
      </button>
      <div class="home-menu">
        <SheetButtons
          sheets={["journey", "daily", "versus", "new-game", "records", "help", "settings"]}
        />
      </div>
      <div class="corner who">
        <Button
          icon={UserRound}
          label={settings.value.player || t("players-nameless")}
          onClick={() => show("players")}
        />
      </div>
      <div class="corner">
        <Choice
          label={t("settings-language")}
          options={LANGUAGE_OPTIONS}
          value={language.value}
          onChange={(chosen) => {
            change({ language: chosen });
          }}
        />
        <MuteButton />
      </div>
    </main>
  );
}
