// What shows of a Run while it is played: its stage, its lives and its bar.

import { Heart, Hourglass } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clock } from "../../app/format";
import { msSinceUpdate, shown } from "../../app/state";
import { t } from "../../app/words";
import { URGENT_MS, type StageView } from "../../bindings";
import { Figure } from "../../widgets/Figure";
import { useRenderAfter } from "../../widgets/hooks";
import { speak } from "../play/commentary";

/** The bar moves in this many steps, and at least once a second. */
const STEPS = 400;

export function StageFigure({ number, count }: { number: number; count: number }): JSX.Element {
  return (
    <Figure name="stage" label={t("run-stage")}>
      {number}
      <small> / {count}</small>
    </Figure>
  );
}

export function Lives({ stage: { lives } }: { stage: StageView }): JSX.Element {
  return (
    <Figure name="lives" label={t("run-lives")}>
      <Heart key={lives} aria-hidden="true" />
      {lives}
    </Figure>
  );
}

export function TimeBar(): JSX.Element | null {
  const game = shown.value?.game;
  const [left, full] = [
    Math.max(0, (game?.stage?.leftMs ?? 0) - msSinceUpdate()),
    game?.stage?.barMs,
  ];
  const isRunning = !!full && game?.status === "playing";
  const isUrgent = isRunning && left < URGENT_MS;
  useRenderAfter(isRunning && Math.min(full / STEPS, left % 1000 || 1000));
  useEffect(() => {
    if (isUrgent) speak(t("run-urgent"));
  }, [isUrgent]);
  if (!full) return null;
  return (
    <div
      class={isUrgent ? "run-bar urgent" : "run-bar"}
      role="timer"
      aria-label={t("hud-time-left")}
    >
      <Hourglass aria-hidden="true" />
      <span class="share" style={{ "--share": left / full }} />
      <b>{clock(Math.ceil(left / 1000) * 1000)}</b>
    </div>
  );
}
