// The numbers above the board.

import type { JSX } from "preact";
import { clock, describeBest, numeral } from "../../app/format";
import { msSinceUpdate, settings, shown } from "../../app/state";
import { t } from "../../app/words";
import { COMBO_PER_FLOURISH, type GameView } from "../../bindings";
import { Figure } from "../../widgets/Figure";
import { useRenderAfter } from "../../widgets/hooks";
import { Stars } from "../../widgets/Stars";
import { Lives, StageFigure } from "../run/gauges";
import { me, room, standingOf } from "../versus/room";
import { Pace } from "./Pace";

function Time({ game }: { game: GameView }): JSX.Element {
  const elapsed = game.elapsedMs + msSinceUpdate();
  useRenderAfter(game.status === "playing" && 1000 - (elapsed % 1000));
  return (
    <Figure name="time" label={t("hud-time")}>
      {clock(elapsed)}
    </Figure>
  );
}

/** A run of quick matches: its multiplier, over a meter that fills up to each flourish. */
function Combo({ game }: { game: GameView }): JSX.Element {
  const left = game.comboLeftMs - msSinceUpdate();
  useRenderAfter(game.status === "playing" && left > 0 && left);
  const combo = left > 0 ? game.combo : 0;
  const multiplier = Math.min(combo || 1, game.mode.tariff.maxMultiplier);
  const heat = combo > COMBO_PER_FLOURISH ? "hot blazing" : combo > 1 ? "hot" : "";
  return (
    <Figure
      name={`combo ${heat}`}
      label={combo > 1 ? t("hud-combo-of", { n: combo }) : t("hud-combo")}
    >
      <span key={multiplier}>×{multiplier}</span>
      <span class="pips">
        {Array.from({ length: COMBO_PER_FLOURISH }, (_, pip) => (
          <i key={pip} class={pip <= (combo - 1) % COMBO_PER_FLOURISH ? "lit" : undefined} />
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
  const { id, game, ownBests, ownBest, watching, boardsCleared, drill, guide, ghost } = shown.value;
  const { shows, starSteps, raced, ranksBy } = game.mode;
  const gold = game.marks.filter(({ mark }) => mark === "gold").length;
  const hasClock =
    shows.clock && !guide && (game.mode.limitMs !== null || !settings.value.hideClock);
  const hasTable = ranksBy !== "nothing" && !raced && !game.pictured && !watching;
  // Against a ghost, its time is the one to beat.
  const toBeat = ghost?.finish?.won
    ? { timeMs: ghost.finish.timeMs, score: ghost.finish.score }
    : ownBests;
  const best = (hasTable || !!ghost) && describeBest(game.mode, toBeat, clock);
  const hasPace =
    !!best && (hasClock || shows.stage) && !ghost && !game.practised && !settings.value.hidePace;
  return (
    <dl class={guide ? "hud guided" : "hud"}>
      {game.stage && <StageFigure {...game.stage} />}
      {game.stage && <Lives stage={game.stage} />}
      {gold > 0 || (game.status === "won" && game.pairsLeft > 0) ? (
        <Figure name="gold" label={t("hud-gold")}>
          {gold}
        </Figure>
      ) : (
        <Figure name="pairs" label={t("hud-pairs")}>
          {t("hud-pair-count", { n: String(game.pairsLeft) })}
        </Figure>
      )}
      {hasClock && game.mode.limitMs === null && <Time game={game} />}
      {room.value && (
        <Figure name="standing" label={t("result-rank")}>
          {standingOf(me.value?.seat).place ?? "–"}
          <small> / {room.value.standings.length}</small>
        </Figure>
      )}
      {shows.score && !guide && !room.value && (
        <Figure name="score" label={t("hud-score")}>
          {numeral(game.score)}
        </Figure>
      )}
      {shows.combo && !guide && <Combo game={game} />}
      {hasClock && starSteps.length > 0 && <StarsInReach game={game} />}
      {hasClock && starSteps.length === 0 && best && (
        <Figure name="best" label={t(ghost ? "hud-to-beat" : "hud-best")}>
          {best}
        </Figure>
      )}
      {hasPace && ownBest && <Pace key={id} game={game} best={ownBest} />}
      {drill && (
        <Figure name="known" label={t("words-known")}>
          {drill.known}
          <small> / {drill.total}</small>
        </Figure>
      )}
      {ranksBy === "nothing" && !drill && !shows.clock && (
        <Figure name="cleared" label={t("relaxed-cleared")}>
          {boardsCleared}
        </Figure>
      )}
    </dl>
  );
}
