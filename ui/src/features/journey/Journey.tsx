import { Lock, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playOnce } from "../../app/actions";
import { sceneUrl } from "../../app/appearance";
import { backend } from "../../app/backend";
import { clock, exactClock } from "../../app/format";
import { shown, unfinished } from "../../app/state";
import { t, worded } from "../../app/words";
import type { Progress, Setup, Stage } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Demo } from "../../widgets/Demo";
import { Sheet } from "../../widgets/Dialog";
import { Choice } from "../../widgets/fields";
import { useLoaded } from "../../widgets/hooks";
import { Outline } from "../../widgets/Outline";
import { Stars } from "../../widgets/Stars";
import "./journey.css";

const SCENES = ["lake", "garden", "peaks"] as const;

/** The road through a chapter, and where its ten levels stand on it, in hundredths of the map. */
const ROAD =
  "M11 81C22 90 28 86 36 82S52 84 61 83S84 88 86 72S76 48 64 52S50 55 40 53S14 58 14 42S24 16 36 20S52 22 61 19S78 12 87 21";
// prettier-ignore
const STOPS = [[11, 81], [36, 82], [61, 83], [86, 72], [64, 52], [40, 53], [14, 42], [36, 20], [61, 19], [87, 21]];

function LevelCard({ stage, number }: { stage: Stage; number: number }): JSX.Element {
  const { idea } = stage;
  return (
    <div class="level-card" aria-live="polite">
      <h3>
        {t("journey-level", { n: number })} · {worded(stage.name)}
      </h3>
      {idea ? (
        <Demo key={stage.id} idea={idea} />
      ) : (
        <div class="picture">
          <Outline grid={stage.outline} />
        </div>
      )}
      {idea && (
        <p class="idea">
          {idea.type === "shift"
            ? t("journey-shift", { name: t(`shift-${idea.shift}`) })
            : t(`journey-${idea.type}`)}
        </p>
      )}
      {stage.starSeconds.map((seconds, fewer) => (
        <p key={fewer} class="note">
          <Stars count={3 - fewer} /> {t("journey-within", { time: clock(seconds * 1000) })}
        </p>
      ))}
      {stage.bestMs !== null && (
        <p class="note">{t("result-to-beat", { mark: exactClock(stage.bestMs) })}</p>
      )}
      {!stage.open && <p class="note">{t("journey-locked")}</p>}
    </div>
  );
}

/** The level that is half played, or the one after the one just won, or the first still to win. */
function firstChoice(stages: Stage[]): number {
  const placeOf = (setup?: Setup): number =>
    stages.findIndex(({ id }) => setup && "level" in setup && id === setup.level);
  const begun = unfinished.value.map(({ setup }) => placeOf(setup)).find((at) => at >= 0);
  const won = placeOf(shown.value?.summary?.result.setup);
  const next = begun ?? (won >= 0 ? won + 1 : stages.findIndex(({ stars }) => stars === 0));
  return stages[next] ? next : stages.length - 1;
}

function Atlas({ progress: { stages, allowance } }: { progress: Progress }): JSX.Element | null {
  const [chosen, choose] = useState(() => firstChoice(stages));
  const stage = stages[chosen];
  if (!stage) return null;
  const chapters = stages.flatMap(({ chapter }, at) =>
    chapter.en === stages[at - 1]?.chapter.en ? [] : [{ value: at, label: worded(chapter) }],
  );
  const chapter = chapters.findLastIndex(({ value }) => value <= chosen);
  const first = chapters[chapter]?.value ?? 0;
  const footer = (
    <>
      <p>
        {t("journey-allowance", { hints: allowance.hints, reshuffles: allowance.reshuffles })}
        <small class="note">{t("journey-earning")}</small>
      </p>
      <Button
        first
        look="primary"
        icon={Play}
        label={t("new-game-start")}
        disabled={!stage.open}
        onClick={() => playOnce({ mode: "journey", level: stage.id })}
      />
    </>
  );
  return (
    <Sheet class="journey" title={t("journey-title")} footer={footer}>
      <Choice label={t("journey-chapter")} options={chapters} value={first} onChange={choose} />
      <div class="map" role="radiogroup" aria-label={t("journey-map")}>
        <img
          src={sceneUrl(
            SCENES[chapter % SCENES.length] ?? "lake",
            chapter < SCENES.length ? "light" : "dark",
          )}
          alt=""
        />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={ROAD} />
          <path d={ROAD} />
        </svg>
        {stages.slice(first, chapters[chapter + 1]?.value).map(({ id, open, stars }, stop) => {
          const [at, [x, y] = []] = [first + stop, STOPS[stop]];
          return (
            <label
              key={id}
              class={["stop", stars ? "won" : open ? "next" : "shut", at === chosen && "chosen"]
                .filter(Boolean)
                .join(" ")}
              style={{ left: `${x ?? 0}%`, top: `${y ?? 0}%` }}
            >
              <input
                type="radio"
                name="level"
                aria-label={`${t("journey-level", { n: at + 1 })}, ${open ? t("journey-stars", { n: stars }) : t("journey-shut")}`}
                checked={at === chosen}
                onChange={() => choose(at)}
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
      <LevelCard stage={stage} number={chosen + 1} />
    </Sheet>
  );
}

export function Journey(): JSX.Element | null {
  const progress = useLoaded(backend.listLevels);
  return progress && <Atlas progress={progress} />;
}
