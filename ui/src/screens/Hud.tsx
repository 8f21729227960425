// The numbers above the board.

import type { JSX } from "preact";
import type { GameView } from "../bindings";
import { clock } from "../format";
import { t } from "../i18n";
import { me, room, standingOf } from "../room";
import { msSinceUpdate, table } from "../state";
import { Figure } from "../widgets/Figure";
import { useRenderAfter } from "../widgets/hooks";
import { Stars } from "../widgets/Stars";

const LAST_SECONDS_MS = 10_000;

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

/** The stars that a win would earn now, and until when. */
function StarsInReach({ game, limits }: { game: GameView; limits: number[] }): JSX.Element {
  const elapsed = game.elapsedMs + msSinceUpdate();
  const open = limits.filter((seconds) => elapsed < (seconds + 1) * 1000);
  const [next] = open;
  useRenderAfter(game.status === "playing" && next !== undefined && (next + 1) * 1000 - elapsed);
  return (
    <Figure
      name="best"
      label={next === undefined ? t.value.journey.stars(1) : `≤ ${clock(next * 1000)}`}
    >
      <Stars count={1 + open.length} />
    </Figure>
  );
}

export function Hud(): JSX.Element | null {
  if (!table.value) return null;
  const [{ game, bests, watching }, words] = [table.value, t.value.hud];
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
      {room.value ? (
        <Figure name="standing" label={t.value.result.rank}>
          {standingOf(me.value?.seat).place ?? "–"}
          <small> / {room.value.standings.length}</small>
        </Figure>
      ) : (
        <Figure name="score" label={words.score}>
          {game.score}
        </Figure>
      )}
      {!isPuzzle && <Combo game={game} />}
      {game.starSeconds && <StarsInReach game={game} limits={game.starSeconds} />}
      {!isPuzzle && !game.starSeconds && !watching && !room.value && (
        <Figure name="best" label={words.best}>
          {best ?? "–"}
        </Figure>
      )}
    </dl>
  );
}
