// The other boards of a race, beside the player's own.

import { Crosshair } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { send } from "../../app/backend";
import { facesHidden, versus } from "../../app/state";
import { t } from "../../app/words";
import type { Racer } from "../../bindings";
import { Face } from "./Face";
import { Miniature } from "./Miniature";
import { ITEM_ICONS } from "./RaceTools";
import { me, room, standingOf } from "./room";
import "./race.css";
import "./moods.css";

/** A wider board needs some of the rivals' room, or it would scroll. */
const WIDE_COLS = 20;

const MOOD_MS = 1800;

type Mood = "leads" | "hit";

/** For a moment after taking the lead, or an attack. */
function useMood(leads: boolean, hits: number): Mood | null {
  const [mood, setMood] = useState<Mood | null>(null);
  const feel = (next: Mood, isDue: boolean) => (): (() => void) | undefined => {
    if (!isDue) return undefined;
    setMood(next);
    const end = (): void => setMood((now) => (now === next ? null : now));
    const timer = setTimeout(end, MOOD_MS);
    return (): void => {
      clearTimeout(timer);
      end();
    };
  };
  useEffect(feel("leads", leads), [leads]);
  useEffect(feel("hit", hits > 0), [hits]);
  return mood;
}

function Rival({ racer }: { racer: Racer }): JSX.Element {
  const { seat, name, grid, presence, blows } = racer;
  const [{ place, pairsLeft }, blow] = [standingOf(seat), blows.at(-1)];
  const isTarget = versus.value?.target === seat;
  const isOut = presence !== "here" || versus.value?.link.type === "ended";
  const canAim = room.value?.terms.items && room.value.standings.length > 2;
  const mood = useMood(place === 1, blows.length);
  const Blow = blow && ITEM_ICONS[blow.attack];
  return (
    <li
      class={["rival", canAim && "aimable", isTarget && "target", isOut && "out"]
        .filter(Boolean)
        .join(" ")}
    >
      <div class="about">
        {racer.computer && (
          <span class={`mood ${mood ?? ""}`}>
            <Face seat={seat} />
            {mood && <q>{t(`versus-${mood}`)}</q>}
          </span>
        )}
        <span class="place" data-place={place}>
          <span class="unseen">{t("result-rank")}</span>
          {place ?? "–"}
        </span>
        <bdi>{name}</bdi>
        <p class="left">
          <b>{pairsLeft}</b> <span>{t("versus-pairs-left")}</span>
        </p>
      </div>
      {/* Everyone starts on the same board, so a rival's faces would show through fog. */}
      <Miniature grid={grid ?? []} faceDown={facesHidden.value} />
      {presence !== "here" && <span class="gone">{t(`versus-presence-${presence}`)}</span>}
      {Blow && <Blow key={blows.length} class="blow" aria-hidden="true" />}
      {canAim && (
        <button
          type="button"
          class="aim"
          aria-label={t("versus-aim", { name })}
          title={t("versus-aim", { name })}
          aria-pressed={isTarget}
          onClick={() => void send("aim", { target: isTarget ? null : seat })}
        >
          <Crosshair aria-hidden="true" />
        </button>
      )}
    </li>
  );
}

export function Rivals(): JSX.Element {
  const rivals = room.value?.racers.filter((racer) => racer.grid && racer !== me.value) ?? [];
  const isWide = (room.value?.terms.recipe.cols ?? 0) > WIDE_COLS;
  const look = isWide ? "narrow" : rivals.length > 2 ? "many" : "";
  return (
    <ul class={`rivals ${look}`} aria-label={t("versus-opponents")}>
      {rivals.map((racer) => (
        <Rival key={racer.seat} racer={racer} />
      ))}
    </ul>
  );
}
