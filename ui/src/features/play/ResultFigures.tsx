// The numbers on a result.

import type { JSX } from "preact";
import { describeBest, exactClock, numeral, oneDecimal, tenths } from "../../app/format";
import { t } from "../../app/words";
import type { GameView, ShownGame, Summary } from "../../bindings";
import { CountUp } from "../../widgets/CountUp";
import { Figure } from "../../widgets/Figure";
import { StageFigure } from "../run/gauges";

/** As the clock shows it, so that a difference is that of the two times on screen. */
const shownMs = (ms: number): number => ms - (ms % 100);

/** How the game compares with the player's best before it. */
function comparison(
  { game, ownBests, trial }: ShownGame,
  { result, boardBest }: Summary,
): string | undefined {
  if (trial || result.pictured) return undefined;
  if (result.practised) {
    const mark = boardBest && boardBest.id !== result.id && describeBest(game.mode, boardBest);
    return mark ? t("result-on-board", { mark }) : undefined;
  }
  const mark = describeBest(game.mode, ownBests);
  if (!mark) return undefined;
  if (game.mode.ranksBy === "score") {
    const more = result.score - (ownBests.score ?? 0);
    return more === 0
      ? t("result-level", { mark })
      : t(more > 0 ? "result-more" : "result-fewer", { n: numeral(Math.abs(more)), mark });
  }
  if (result.outcome !== "won") return t("result-to-beat", { mark });
  const lead = shownMs(ownBests.timeMs ?? 0) - shownMs(result.timeMs);
  return lead === 0
    ? t("result-level", { mark })
    : t(lead > 0 ? "result-quicker" : "result-slower", { seconds: tenths(lead), mark });
}

/** What the game is ranked by, large. */
export function Headline({ shown, summary }: { shown: ShownGame; summary: Summary }): JSX.Element {
  const [{ mode, bonus }, { result }, compared] = [shown.game, summary, comparison(shown, summary)];
  return (
    <>
      {mode.ranksBy === "score" ? (
        <p class="headline">
          <span class="unseen">{t("hud-score")} </span>
          <CountUp from={result.score - bonus} to={result.score} />
        </p>
      ) : (
        mode.shows.clock && (
          <p class="headline">
            <span class="unseen">{t("hud-time")} </span>
            {exactClock(result.timeMs)}
          </p>
        )
      )}
      {compared && <p class="compared">{compared}</p>}
    </>
  );
}

export function Statistics({ game, summary }: { game: GameView; summary: Summary }): JSX.Element {
  const { shows, ranksBy } = game.mode;
  return (
    <dl class="figures">
      {game.stage && <StageFigure {...game.stage} />}
      {!game.stage && game.status !== "won" && game.pairsLeft > 0 && (
        <Figure name="pairs" label={t("hud-pairs")}>
          {game.pairsLeft}
        </Figure>
      )}
      {game.bonus > 0 && (
        <Figure name="bonus" label={t("result-bonus")}>
          +<CountUp to={game.bonus} />
        </Figure>
      )}
      {shows.score && ranksBy !== "score" && (
        <Figure name="score" label={t("hud-score")}>
          <CountUp from={summary.result.score - game.bonus} to={summary.result.score} />
        </Figure>
      )}
      {(shows.clock || shows.stage) && (
        <Figure name="speed" label={t("result-speed")}>
          {oneDecimal(summary.pairsPerMinute ?? 0)}
        </Figure>
      )}
      {shows.combo && (
        <Figure name="longest" label={t("result-combo")}>
          {summary.longestCombo}
        </Figure>
      )}
      <Figure name="misses" label={t("result-misses")}>
        {summary.misses}
      </Figure>
    </dl>
  );
}
