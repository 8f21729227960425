import type { JSX } from "preact";
import { exactClock, numeral } from "../../app/format";
import { t } from "../../app/words";

/** A dot for each game, and a line that steps to each new best. */
export function Trend({ marks, byScore }: { marks: number[]; byScore: boolean }): JSX.Element {
  const [low, high] = [Math.min(...marks), Math.max(...marks)];
  const x = (at: number): number => 2 + (96 * at) / (marks.length - 1);
  const y = (mark: number): number => (high === low ? 50 : 86 - (72 * (mark - low)) / (high - low));
  const bestAt = (at: number): number => (byScore ? Math.max : Math.min)(...marks.slice(0, at + 1));
  const say = (mark: number): string => (byScore ? numeral(mark) : exactClock(mark));
  const [first = 0, last = 0] = [marks[0], marks.at(-1)];
  return (
    <figure class="trend">
      <div class="scale" aria-hidden="true">
        {[...new Set([high, low])].map((mark) => (
          <span key={mark}>{say(mark)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="levels" d={`M0 ${y(high)}H100M0 ${y(low)}H100`} />
        <path
          class="record"
          d={`M${x(0)} ${y(first)}${marks.map((_, at) => `H${x(at)}V${y(bestAt(at))}`).join("")}`}
        />
        <path class="games" d={marks.map((mark, at) => `M${x(at)} ${y(mark)}h0.01`).join("")} />
      </svg>
      <figcaption class="note">
        <small aria-hidden="true">{t("records-oldest")}</small>
        {t("records-trend", {
          games: marks.length,
          best: say(byScore ? high : low),
          last: say(last),
        })}
        <small aria-hidden="true">{t("records-newest")}</small>
      </figcaption>
    </figure>
  );
}
