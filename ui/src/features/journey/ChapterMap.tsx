import { Lock } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { calm, sceneUrl } from "../../app/appearance";
import { chapterOf } from "../../app/chapters";
import { players, settings } from "../../app/state";
import { t } from "../../app/words";
import { Stars } from "../../widgets/Stars";
import { Portrait } from "../players/Portrait";
import type { Place } from "./levels";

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

export const WALK_MS = 1100;

/** The player's portrait, at a stop or on its way there from the one before. */
function Traveller({
  stops,
  at,
  walks,
}: {
  stops: number[][];
  at: number;
  walks?: boolean;
}): JSX.Element {
  const own = useRef<HTMLSpanElement>(null);
  const picture = players.value.find(({ name }) => name === settings.value.player)?.picture ?? 1;
  const [x = 0, y = 0] = stops[at] ?? [];
  useLayoutEffect(() => {
    if (!walks || calm.value) return;
    // A chapter is entered from the nearest edge of its map, the top or the bottom.
    const [fromX = x, fromY = y < 50 ? 12 : 108] = stops[at - 1] ?? [];
    const hops = Array.from({ length: 9 }, (_, step) => ({
      left: `${fromX + ((x - fromX) * step) / 8}%`,
      top: `${fromY + ((y - fromY) * step) / 8 - 3 * (step % 2)}%`,
    }));
    own.current?.animate(hops, { duration: 0.8 * WALK_MS, easing: "ease-in-out" });
  }, []);
  return (
    <span class="traveller" ref={own} style={{ left: `${x}%`, top: `${y}%` }}>
      <Portrait picture={picture} />
    </span>
  );
}

interface Props {
  place: Place;
  /** Without it, the map is only looked at, while the player walks to `place`. */
  onChoose?: (id: string) => void;
}

export function ChapterMap({ place: { level, number, chapter }, onChoose }: Props): JSX.Element {
  const { scenery = "", stops = [] } = chapterOf(level.chapterId) ?? {};
  const first = number - chapter.indexOf(level);
  const standing = onChoose
    ? chapter.findIndex(({ open, stars }) => open && stars === 0)
    : chapter.indexOf(level);
  return (
    <div class="map" role="radiogroup" aria-label={t("journey-map")} inert={!onChoose}>
      <img src={sceneUrl(scenery)} alt="" />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={road(stops)} />
        <path d={road(stops)} />
      </svg>
      {chapter.map(({ id, open, stars }, stop) => {
        const [x = 0, y = 0] = stops[stop] ?? [];
        return (
          <label
            key={id}
            class={["stop", stars ? "won" : open ? "next" : "shut", id === level.id && "chosen"]
              .filter(Boolean)
              .join(" ")}
            style={{ left: `${x}%`, top: `${y}%` }}
          >
            <input
              type="radio"
              name="level"
              aria-label={`${t("journey-level", { n: first + stop })}, ${open ? t("journey-stars", { n: stars }) : t("journey-shut")}`}
              checked={id === level.id}
              onChange={() => onChoose?.(id)}
            />
            {first + stop}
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
      {standing >= 0 && <Traveller stops={stops} at={standing} walks={!onChoose} />}
    </div>
  );
}
