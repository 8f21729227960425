// What is left of a time limit, or of a Run's bar.

import { Hourglass } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clock } from "../../app/format";
import { msSinceUpdate, shown } from "../../app/state";
import { t } from "../../app/words";
import { URGENT_MS } from "../../bindings";
import { useRenderAfter } from "../../widgets/hooks";
import { speak } from "./commentary";
import "./time-bar.css";

/** The bar moves in this many steps, and at least once a second. */
const STEPS = 400;

export function TimeBar(): JSX.Element | null {
  const game = shown.value?.game;
  const full = game?.stage?.barMs ?? game?.mode.limitMs;
  const stood = game?.stage?.leftMs ?? (full ?? 0) - (game?.elapsedMs ?? 0);
  const left = Math.max(0, stood - msSinceUpdate());
  const isRunning = !!full && game?.status === "playing";
  const isUrgent = isRunning && left < URGENT_MS;
  useRenderAfter(isRunning && Math.min(full / STEPS, left % 1000 || 1000));
  useEffect(() => {
    if (isUrgent) speak(t("run-urgent"));
  }, [isUrgent]);
  if (!full) return null;
  // A second that has begun shows while it runs, but the bonus pays only for whole ones.
  const isCleared = game?.status === "won" || !!game?.stage?.next;
  const seconds = (isCleared ? Math.floor : Math.ceil)(left / 1000);
  return (
    <div
      class={isUrgent ? "time-bar urgent" : "time-bar"}
      role="timer"
      aria-label={t("hud-time-left")}
    >
      <Hourglass aria-hidden="true" />
      <span class="share" style={{ "--share": left / full }} />
      <b>{clock(seconds * 1000)}</b>
    </div>
  );
}
