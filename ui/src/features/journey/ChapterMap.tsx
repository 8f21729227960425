import { Lock } from "lucide-preact";
import type { JSX } from "preact";
import { sceneUrl } from "../../app/appearance";
import { chapterOf } from "../../app/chapters";
import { t } from "../../app/words";
import type { MapLevel } from "../../bindings";
import { Stars } from "../../widgets/Stars";

/** A smooth line through the stops. */
function road(stops: number[][]): string {
  const at = (place: number, axis: number): number =>
    stops[Math.min(Math.max(place, 0), stops.length - 1)]?.[axis] ?? 0;
  const point = (place: number, pull: number): string =>
    [0, 1]
      .map((axis) => at(place, axis) + (pull * (at(place + 1, axis) - at(place - 1, axis))) / 5)
      .join(" ");
  return `M${point(0, 0)}${stops
    .slice(1)
    .map((_, from) => `C${point(from, 1)} ${point(from + 1, -1)} ${point(from + 1, 0)}`)
    .join("")}`;
}

interface Props {
  levels: MapLevel[];
  /** The places of the chapter's first level and of the chosen one, in their Journey. */
  first: number;
  chosen: number;
  onChoose: (place: number) => void;
}

export function ChapterMap({ levels, first, chosen, onChoose }: Props): JSX.Element {
  const { scenery = "", stops = [] } = chapterOf(levels[0]?.chapterId) ?? {};
  return (
    <div class="map" role="radiogroup" aria-label={t("journey-map")}>
      <img src={sceneUrl(scenery)} alt="" />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={road(stops)} />
        <path d={road(stops)} />
      </svg>
      {levels.map(({ id, open, stars }, stop) => {
        const [at, [x = 0, y = 0] = []] = [first + stop, stops[stop]];
        return (
          <label
            key={id}
            class={["stop", stars ? "won" : open ? "next" : "shut", at === chosen && "chosen"]
              .filter(Boolean)
              .join(" ")}
            style={{ left: `${x}%`, top: `${y}%` }}
          >
            <input
              type="radio"
              name="level"
              aria-label={`${t("journey-level", { n: at + 1 })}, ${open ? t("journey-stars", { n: stars }) : t("journey-shut")}`}
              checked={at === chosen}
              onChange={() => onChoose(at)}
            />
            {at + 1}
            {open ? (
              <Stars count={stars} />
            ) : (
              <span class="stars">
                <Lock aria-hidden="true" />
              </span>
            )}
          </label>
        );
      })}
    </div>
  );
}
