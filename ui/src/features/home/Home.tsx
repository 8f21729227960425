import { Languages, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { continueGame, play, show } from "../../app/actions";
import { hasShape } from "../../app/choices";
import { brief, describeProgress, describeSetup, modeName, playerName } from "../../app/format";
import { ownPictures } from "../../app/kept";
import { baseOf } from "../../app/setups";
import { settings, unfinished, usualMode } from "../../app/state";
import { artOf } from "../../app/tiles";
import { language, LANGUAGE_OPTIONS, t } from "../../app/words";
import type { Unfinished } from "../../bindings";
import { Button } from "../../widgets/Button";
import { useFirstFocus } from "../../widgets/focus";
import { MuteButton, SheetButtons } from "../../widgets/menu";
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
          {character}
        </span>
      ))}
    </h1>
  );
}

function noteOf(game: Unfinished): string {
  const whose = game.beganBy === null ? [] : [brief(playerName(game.beganBy))];
  return [
    ...whose,
    game.listName ? brief(game.listName, 20) : modeName(game.setup),
    describeProgress(game),
  ].join(" · ");
}

function usualNote(): string {
  const { tutored, setup, surprise } = settings.value;
  if (!tutored) return t("home-guided");
  if (surprise && hasShape(baseOf(setup))) return `${modeName(setup)} · ${t("new-game-surprise")}`;
  return describeSetup({ setup, mode: usualMode.value });
}

export function Home(): JSX.Element {
  const [{ tiles, album, tutored }, [latest, ...others]] = [settings.value, unfinished.value];
  const standing = useStanding();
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
      <button
        type="button"
        class="button primary play-button"
        data-first
        onClick={latest ? (): void => continueGame(latest.id) : play}
      >
        <Play aria-hidden="true" />
        <span>
          {latest ? t("home-continue") : t("home-play")}
          <small>{latest ? noteOf(latest) : usualNote()}</small>
        </span>
      </button>
      {others.length > 0 && (
        <div class="unfinished" role="group" aria-label={t("home-unfinished")}>
          {others.map((game) => (
            <Button
              key={game.id}
              icon={Play}
              label={noteOf(game)}
              onClick={() => continueGame(game.id)}
            />
          ))}
        </div>
      )}
      {!tutored && <Comfort />}
      <div class="home-menu">
        <SheetButtons
          sheets={["run", "relaxed", "journey", "daily", "versus", "new-game"]}
          notes={standing}
        />
      </div>
      <div class="home-more">
        <SheetButtons
          sheets={["workshop", "records", "shelf", "help", "settings"]}
          notes={standing}
        />
      </div>
      <PlayerBar />
      <div class="corner">
        <Button
          icon={Languages}
          label={LANGUAGE_OPTIONS.find(({ value }) => value === language.value)?.label ?? ""}
          onClick={() => show("languages")}
        />
        <MuteButton />
      </div>
    </main>
  );
}
