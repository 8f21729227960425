import type { JSX } from "preact";
import { exactClock } from "../../app/format";
import { t } from "../../app/words";

/** A dot for each game, and a line that steps to each new best. */
export function Trend({ marks, byScore }: { marks: number[]; byScore: boolean }): JSX.Element {
  const [low, high] = [Math.min(...marks), Math.max(...marks)];
  const x = (at: number): number => 1 + (98 * at) / (marks.length - 1);
  const y = (mark: number): number => 90 - (80 * (mark - low)) / (high - low || 1);
  const bestAt = (at: number): number => (byScore ? Math.max : Math.min)(...marks.slice(0, at + 1));
  const say = (mark: number): string => (byScore ? String(mark) : exactClock(mark));
  const [first = 0] = marks;
  return (
    <figure class="trend">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path
          class="record"
          d={`M${x(0)} ${y(first)}${marks.map((_, at) => `H${x(at)}V${y(bestAt(at))}`).join("")}`}
        />
        <path class="games" d={marks.map((mark, at) => `M${x(at)} ${y(mark)}h0.01`).join("")} />
      </svg>
      <figcaption class="note">
        {t("records-trend", {
          games: marks.length,
          first: say(first),
          best: say(byScore ? high : low),
        })}
      </figcaption>
    </figure>
  );
}
