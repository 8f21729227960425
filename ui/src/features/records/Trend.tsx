import type { JSX } from "preact";
import { clock, exactClock, numeral } from "../../app/format";
import { t } from "../../app/words";

/** Round values for the chart's lines, from just under `low` to just over `high`. */
function levelsOf(low: number, high: number, byScore: boolean): number[] {
  const steps = byScore
    ? [10, 20, 50, 100, 200, 500, 1000, 2000, 5000]
    : [1, 2, 5, 10, 15, 30, 60, 120, 300].map((it) => it * 1000);
  const largest = steps.at(-1) ?? 1;
  const step =
    steps.find((it) => it * 4 >= high - low) ?? Math.ceil((high - low) / 4 / largest) * largest;
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 2 },
    (_, at) => (first + at) * step,
  );
}

/** A dot for each game, and a line that steps to each new best. */
export function Trend({ marks, byScore }: { marks: number[]; byScore: boolean }): JSX.Element {
  const levels = levelsOf(Math.min(...marks), Math.max(...marks), byScore);
  const [bottom = 0, top = 1] = [levels[0], levels.at(-1)];
  const x = (at: number): number => 2 + (96 * at) / (marks.length - 1);
  const y = (mark: number): number => 100 - (100 * (mark - bottom)) / (top - bottom);
  const bestAt = (at: number): number => (byScore ? Math.max : Math.min)(...marks.slice(0, at + 1));
  const say = (mark: number): string => (byScore ? numeral(mark) : exactClock(mark));
  const points = marks.map((mark, at) => `${x(at)} ${y(mark)}`);
  return (
    <figure class="trend">
      <div class="scale" aria-hidden="true">
        {[...levels].reverse().map((mark) => (
          <span key={mark}>{byScore ? numeral(mark) : clock(mark)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="levels" d={levels.map((mark) => `M0 ${y(mark)}H100`).join("")} />
        <path class="course" d={`M${points.join("L")}`} />
        <path
          class="record"
          d={`M${points[0] ?? ""}${marks.map((_, at) => `H${x(at)}V${y(bestAt(at))}`).join("")}`}
        />
        <path class="games" d={points.map((point) => `M${point}h0.01`).join("")} />
      </svg>
      <figcaption class="note">
        <small aria-hidden="true">{t("records-oldest")}</small>
        {t("records-trend", {
          games: marks.length,
          best: say(bestAt(marks.length)),
          last: say(marks.at(-1) ?? 0),
        })}
        <small class="key" aria-hidden="true">
          {t("hud-best")}
        </small>
        <small aria-hidden="true">{t("records-newest")}</small>
      </figcaption>
    </figure>
  );
}
