// One table of records. The figures and the chart are the player's own.

import type { ComponentChildren, JSX } from "preact";
import { exactClock, numeral, percent } from "../../app/format";
import { t } from "../../app/words";
import type { Setup } from "../../bindings";
import { Figure } from "../../widgets/Figure";
import { useLoaded } from "../../widgets/hooks";
import { Games } from "./Games";
import { Trend } from "./Trend";

/** `children` choose among the tables of a series. */
export function Ranking({
  setup,
  children,
}: {
  setup: Setup;
  children: ComponentChildren;
}): JSX.Element | null {
  const table = useLoaded("read_table", { setup });
  if (!table) return null;
  const { mode, ownBests, tally, trend, today, averages } = table;
  const byScore = mode.ranksBy === "score";
  const say = (mark: number | null): string =>
    mark === null ? "–" : byScore ? numeral(mark) : exactClock(mark);
  const hasMarks = mode.shows.clock || byScore;
  return (
    <div class="ranking">
      {children}
      <dl class="figures">
        {hasMarks && (
          <Figure
            name={byScore ? "score" : "time"}
            label={t(byScore ? "records-best-score" : "records-best-time")}
          >
            {say(byScore ? ownBests.score : ownBests.timeMs)}
          </Figure>
        )}
        {hasMarks && (
          <Figure name="today" label={t("records-today")}>
            {say(today)}
          </Figure>
        )}
        {hasMarks &&
          !mode.series &&
          !mode.raced &&
          averages.map(({ games, current, best }) => (
            <Figure
              key={games}
              name={`average-${games}`}
              label={t("records-average", { n: games })}
            >
              {say(current)}
              <small> {t("result-to-beat", { mark: say(best) })}</small>
            </Figure>
          ))}
        {mode.shows.stage && (
          <Figure name="stage" label={t("run-furthest")}>
            {table.furthest ?? "–"}
          </Figure>
        )}
        <Figure name="played" label={t("records-played")}>
          {numeral(tally.played)}
          {tally.played > 0 && (
            <small> {t("records-won", { rate: percent(tally.won / tally.played) })}</small>
          )}
        </Figure>
        {(mode.raced || !hasMarks) && (
          <Figure name="streak" label={t("records-streak")}>
            {tally.streak}
            <small> {t("result-to-beat", { mark: tally.bestStreak })}</small>
          </Figure>
        )}
      </dl>
      {trend.length > 1 && hasMarks && <Trend marks={trend} byScore={byScore} />}
      <Games table={table} />
    </div>
  );
}
