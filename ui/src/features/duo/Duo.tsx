// Two at one screen.

import { computed } from "@preact/signals";
import { House, Pause, Play, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { attempt, pause } from "../../app/actions";
import { send } from "../../app/backend";
import { isEcho } from "../../app/habits";
import { duo, sheet } from "../../app/state";
import { t } from "../../app/words";
import type { DuoView, Item, Side } from "../../bindings";
import { moveCursor } from "../../board/cursor";
import { Button } from "../../widgets/Button";
import { useFirstFocus } from "../../widgets/focus";
import { Countdown } from "../versus/Countdown";
import { ITEM_ICONS } from "../versus/RaceTools";
import { cursors, DuoBoard } from "./DuoBoard";
import { anotherRound, leaveDuo } from "./DuoResult";
import { shareKeyboard, type Deed } from "./keys";
import { controls, hasKeys, INKS, numberOf, SIDES } from "./seats";
import "./duo.css";

const gameOf = ({ games }: DuoView, side: Side): DuoView["games"][number] | undefined =>
  games[numberOf(side) - 1] ?? games[0];

const round = computed(() => duo.value?.round);
const isPaused = computed(
  () => duo.value?.games[0]?.status === "paused" && duo.value.countdownMs === null,
);
const isPlaying = computed(() => duo.value?.games[0]?.status === "playing");
const isLive = computed(() => !sheet.value && (isPlaying.value || !!duo.value?.countdownMs));

/** A spent item's place goes to the next one, so all of a side's items count as one control. */
function spend(side: Side, item: Item | null): void {
  if (!isEcho(`item-${side}`)) void send("use_in_duo", { side, item }, () => isPlaying.value);
}

function onKey(half: Side, deed: Deed): void {
  const side = controls.value === "keys" ? half : "left";
  const [game, cursor] = [duo.value && gameOf(duo.value, side), cursors[side]];
  if (!game || !hasKeys(side)) return;
  if (deed === "pick")
    void send("pick_in_duo", { side, cell: cursor.value }, () => isPlaying.value);
  else if (deed === "item") spend(side, null);
  else cursor.value = moveCursor(game.grid, cursor.value, deed, false) ?? cursor.value;
}

function ItemButton({ side, item }: { side: Side; item: Item }): JSX.Element {
  const [Icon, label] = [ITEM_ICONS[item], t(`versus-item-${item}`)];
  const use = (): void => spend(side, item);
  return (
    <button
      type="button"
      class="button icon"
      aria-label={label}
      title={label}
      disabled={!isPlaying.value}
      // While the other player's finger is down, a tap makes no click.
      onPointerDown={({ button }) => button === 0 && !hasKeys(side) && use()}
      onClick={({ detail }) => detail === 0 && use()}
    >
      <Icon aria-hidden="true" />
    </button>
  );
}

function Banner({ view, side }: { view: DuoView; side: Side }): JSX.Element {
  const [game, hand] = [gameOf(view, side), view.hands[numberOf(side) - 1]];
  const { together, terms } = view.choice;
  const isOffered = !together && !!game?.freeReshuffle && game.outlook !== "winnable";
  const items: Item[] = together ? ["hint"] : (game?.items ?? []);
  const key = t(side === "left" ? "duo-item-left" : "duo-item-right");
  const how = hasKeys(side)
    ? [t(`duo-keys-${controls.value === "keys" ? side : "all"}`), (together || terms.items) && key]
    : [t(`duo-by-${controls.value === "touch" ? "touch" : "mouse"}`)];
  return (
    <div class={`banner ${side}`} style={{ "--seat": INKS[side][1] }}>
      <b class="number">{numberOf(side)}</b>
      <p>
        <b>
          {together
            ? t("drill-found", { n: hand?.matched ?? 0 })
            : t("home-pairs-left", { n: game?.pairsLeft ?? 0 })}
        </b>
        <small>{isOffered ? t("duo-unproven") : how.filter(Boolean).join(" · ")}</small>
      </p>
      {isOffered && <ItemButton side={side} item="reshuffle" />}
      {items.map((item, at) => (
        <ItemButton key={at} side={side} item={item} />
      ))}
    </div>
  );
}

function PausePanel(): JSX.Element {
  const resume = (): void => attempt(send("resume"));
  return (
    <section class="pause" aria-labelledby="pause-title" ref={useFirstFocus()}>
      <h2 id="pause-title">{t("pause-title")}</h2>
      <Button first look="primary" icon={Play} label={t("pause-resume")} onClick={resume} />
      <Button icon={RotateCcw} label={t("result-another")} onClick={anotherRound} />
      <Button icon={House} label={t("versus-leave")} onClick={leaveDuo} />
    </section>
  );
}

export function Duo(): JSX.Element | null {
  const view = duo.value;
  useLayoutEffect(() => {
    const grid = view?.games[0]?.grid ?? [];
    cursors.left.value = [0, 0];
    cursors.right.value = [0, view?.choice.together ? (grid[0]?.length ?? 1) - 1 : 0];
  }, [round.value]);
  useLayoutEffect(() => {
    if (!isLive.value) return;
    const listening = new AbortController();
    shareKeyboard(onKey, listening.signal);
    const onEscape = (event: KeyboardEvent): void => {
      if (event.code !== "Escape") return;
      event.preventDefault();
      pause();
    };
    addEventListener("keydown", onEscape, { signal: listening.signal });
    return (): void => listening.abort();
  }, [isLive.value]);
  if (!view) return null;
  return (
    <main class="duo">
      <h1 class="unseen">{t("versus-way-duo")}</h1>
      <div class="banners">
        <Banner view={view} side={SIDES[0]} />
        <Button look="icon" icon={Pause} label={t("hud-pause")} onClick={pause} />
        <Banner view={view} side={SIDES[1]} />
      </div>
      <div class="boards" key={view.round}>
        {view.games.map((_, at) => (
          <DuoBoard key={at} at={at} />
        ))}
        {view.countdownMs !== null && <Countdown ms={view.countdownMs} />}
        {isPaused.value && <PausePanel />}
      </div>
    </main>
  );
}
