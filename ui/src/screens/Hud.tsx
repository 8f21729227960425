// The numbers above the board.

import type { JSX } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import type { GameView } from "../bindings";
import { clock } from "../format";
import { t } from "../i18n";
import { msSinceUpdate, table } from "../state";
import { Figure } from "../widgets/Figure";

const LAST_SECONDS_MS = 10_000;

/** Renders again after `ms`, if that is a number. */
function useRenderAfter(ms: number | false): void {
  const [, renderAgain] = useReducer<number, undefined>((count) => count + 1, 0);
  useEffect(() => {
    if (ms === false) return;
    const timer = setTimeout(renderAgain, ms + 2, undefined);
    return (): void => {
      clearTimeout(timer);
    };
  });
}

function Time({ game }: { game: GameView }): JSX.Element {
  const elapsed = game.elapsedMs + msSinceUpdate();
  useRenderAfter(game.status === "playing" && 1000 - (elapsed % 1000));
  if (game.limitMs === null) {
    return (
      <Figure name="time" label={t.value.hud.time}>
        {clock(elapsed)}
      </Figure>
    );
  }
  const left = Math.max(0, Math.ceil((game.limitMs - elapsed) / 1000) * 1000);
  return (
    <Figure name={left <= LAST_SECONDS_MS ? "time urgent" : "time"} label={t.value.hud.timeLeft}>
      {clock(left)}
      <span class="time-bar" style={{ "--share": left / game.limitMs }} />
    </Figure>
  );
}

/** The multiplier of the run of quick matches, as pips that go out when the run ends. */
function Combo({ game }: { game: GameView }): JSX.Element {
  const left = game.comboLeftMs - msSinceUpdate();
  useRenderAfter(game.status === "playing" && left > 0 && left);
  const most = game.tariff.maxMultiplier;
  const multiplier = left > 0 ? Math.min(game.combo, most) : 0;
  return (
    <Figure name={multiplier > 1 ? "combo hot" : "combo"} label={t.value.hud.combo}>
      <span key={multiplier}>×{Math.max(1, multiplier)}</span>
      <span class="pips">
        {Array.from({ length: most }, (_, pip) => (
          <i key={pip} class={pip < multiplier ? "lit" : undefined} />
        ))}
      </span>
    </Figure>
  );
}

export function Hud(): JSX.Element | null {
  if (!table.value) return null;
  const [{ game, bests }, words] = [table.value, t.value.hud];
  const isPuzzle = game.setup.mode === "puzzle";
  const best =
    game.setup.mode === "countdown"
      ? bests.score
      : bests.timeMs === null
        ? null
        : clock(bests.timeMs);
  return (
    <dl class="hud">
      <Figure name="pairs" label={words.pairs}>
        {game.pairsLeft}
      </Figure>
      {!isPuzzle && <Time game={game} />}
      <Figure name="score" label={words.score}>
        {game.score}
      </Figure>
      {!isPuzzle && <Combo game={game} />}
      {!isPuzzle && (
        <Figure name="best" label={words.best}>
          {best ?? "–"}
        </Figure>
      )}
    </dl>
  );
}
