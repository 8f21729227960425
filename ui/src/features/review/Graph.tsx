// The time spent on each pair. An unseen slider lies over it, for clicks, drags, keys and screen readers.

import type { JSX } from "preact";
import { exactClock, tenths } from "../../app/format";
import { t } from "../../app/words";
import type { Outlook, ReviewView } from "../../bindings";

interface Props {
  review: ReviewView;
  at: number;
  onChoose: (index: number) => void;
}

export function Graph({ review: { moves, best }, at, onChoose }: Props): JSX.Element {
  const most = Math.max(1000, ...moves.map(({ ms }) => ms), ...(best?.ms ?? []));
  const y = (ms: number): number => 98 - (96 * ms) / most;
  const bars = (wanted: (verdict: Outlook, index: number) => boolean): string =>
    moves
      .map(({ ms, verdict }, index) =>
        wanted(verdict, index) ? `M${index - 0.4} 100V${y(ms)}h0.8V100z` : "",
      )
      .join("");
  const rival = best?.ms.slice(0, moves.length).map((ms, index) => `${index},${y(ms)}`);
  const has = (wanted: Outlook): boolean => moves.some(({ verdict }) => verdict === wanted);
  return (
    <figure class="graph">
      <div class="scale" aria-hidden="true">
        <span>{t("review-seconds", { seconds: tenths(most) })}</span>
        <span>0</span>
      </div>
      <div class="plot" style={{ "--half": `${50 / moves.length}%` }}>
        <svg viewBox={`-0.5 0 ${moves.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <path class="here" d={`M${at - 0.5} 0h1V100h-1z`} />
          <path class="winnable" d={bars((verdict) => verdict === "winnable")} />
          <path class="lost" d={bars((verdict) => verdict === "lost")} />
          <path
            class="unknown"
            d={bars((verdict) => verdict !== "winnable" && verdict !== "lost")}
          />
          {rival && <polyline points={rival.join(" ")} />}
        </svg>
        <input
          data-first
          type="range"
          min={0}
          max={moves.length - 1}
          value={at}
          aria-label={t("review-graph")}
          aria-valuetext={t("review-pair", { n: at + 1, total: moves.length })}
          onInput={({ currentTarget }) => onChoose(currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption class="inks">
        {t("review-graph")}
        {(["winnable", "lost", "unknown"] as const).filter(has).map((verdict) => (
          <span key={verdict} class={verdict}>
            {t(`outlook-${verdict}`)}
          </span>
        ))}
        {best && (
          <span class="best">{t("review-best", { time: exactClock(best.result.timeMs) })}</span>
        )}
      </figcaption>
    </figure>
  );
}
