// The numbers above the board.

import type { JSX } from "preact";
import { clock, describeBest } from "../../app/format";
import { msSinceUpdate, shown } from "../../app/state";
import { t } from "../../app/words";
import type { GameView } from "../../bindings";
import { Figure } from "../../widgets/Figure";
import { useRenderAfter } from "../../widgets/hooks";
import { Stars } from "../../widgets/Stars";
import { me, room, standingOf } from "../versus/room";

const LAST_SECONDS_MS = 10_000;

function Time({ game }: { game: GameView }): JSX.Element {
  const elapsed = game.elapsedMs + msSinceUpdate();
  useRenderAfter(game.status === "playing" && 1000 - (elapsed % 1000));
  if (game.limitMs === null) {
    return (
      <Figure name="time" label={t("hud-time")}>
        {clock(elapsed)}
      </Figure>
    );
  }
  const left = Math.max(0, Math.ceil((game.limitMs - elapsed) / 1000) * 1000);
  return (
    <Figure name={left <= LAST_SECONDS_MS ? "time urgent" : "time"} label={t("hud-time-left")}>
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
    <Figure name={multiplier > 1 ? "combo hot" : "combo"} label={t("hud-combo")}>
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
function StarsInReach({ game }: { game: GameView }): JSX.Element {
  const elapsed = game.elapsedMs + msSinceUpdate();
  const step = game.mode.starSteps.find(({ beforeMs }) => elapsed < beforeMs);
  useRenderAfter(game.status === "playing" && !!step && step.beforeMs - elapsed);
  return (
    <Figure
      name="best"
      label={step ? `≤ ${clock(step.seconds * 1000)}` : t("journey-stars", { n: 1 })}
    >
      <Stars count={step?.stars ?? 1} />
    </Figure>
  );
}

export function Hud(): JSX.Element | null {
  if (!shown.value) return null;
  const { game, ownBests, watching } = shown.value;
  const { shows, starSteps, raced } = game.mode;
  return (
    <dl class="hud">
      <Figure name="pairs" label={t("hud-pairs")}>
        {game.pairsLeft}
      </Figure>
      {shows.clock && <Time game={game} />}
      {room.value ? (
        <Figure name="standing" label={t("result-rank")}>
          {standingOf(me.value?.seat).place ?? "–"}
          <small> / {room.value.standings.length}</small>
        </Figure>
      ) : (
        <Figure name="score" label={t("hud-score")}>
          {game.score}
        </Figure>
      )}
      {shows.combo && <Combo game={game} />}
      {starSteps.length > 0 && <StarsInReach game={game} />}
      {starSteps.length === 0 && shows.clock && !watching && !raced && (
        <Figure name="best" label={t("hud-best")}>
          {describeBest(game.mode, ownBests, clock) ?? "–"}
        </Figure>
      )}
    </dl>
  );
}
