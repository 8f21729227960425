import { Play, UserRound } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { change, play, resume, show } from "../actions";
import type { Language } from "../bindings";
import { artOf } from "../board/faces";
import { describeSetup } from "../format";
import { language, LANGUAGE_NAMES, t } from "../i18n";
import { isUnfinished, settings, table } from "../state";
import { Button } from "../widgets/Button";
import { Choice } from "../widgets/fields";
import { useFirstFocus } from "../widgets/focus";
import { MuteButton, SheetButtons } from "./menu";

/** The name on three tiles, whose twins are linked as in the game. */
function Logo(): JSX.Element {
  const twin = language.value === "zh-Hant" ? "連" : "连";
  return (
    <h1 class="logo" aria-label={t.value.title}>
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
  const [game, words] = [table.value?.game, t.value];
  if (game && isUnfinished.value)
    return `${words.modes[game.setup.mode]} · ${words.home.pairsLeft(game.pairsLeft)}`;
  return settings.value.tutored
    ? describeSetup(settings.value.setup, words).join(" · ")
    : words.home.guided;
}

export function Home(): JSX.Element {
  const words = t.value;
  const { tiles } = settings.value;
  // The faces load while the player reads the screen.
  useEffect(() => void artOf(tiles), [tiles]);
  const languages = Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({
    value: value as Language,
    label,
  }));
  return (
    <main class="home" ref={useFirstFocus()}>
      <Logo />
      <p class="tagline">
        {language.value === "en" && <strong>{words.title}</strong>}
        {words.home.tagline}
      </p>
      <button
        type="button"
        class="button primary play-button"
        data-first
        onClick={isUnfinished.value ? resume : play}
      >
        <Play aria-hidden="true" />
        <span>
          {isUnfinished.value ? words.home.continue : words.home.play}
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
          label={settings.value.player || words.players.nameless}
          onClick={() => show("players")}
        />
      </div>
      <div class="corner">
        <Choice
          label={words.settings.language}
          options={languages}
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
