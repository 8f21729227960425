import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playOnce } from "../../app/actions";
import { clock, describeIdea, exactClock } from "../../app/format";
import { shown, unfinished } from "../../app/state";
import { t, worded } from "../../app/words";
import type { Progress, Setup, MapLevel } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Demo } from "../../widgets/Demo";
import { Sheet } from "../../widgets/Dialog";
import { Choice } from "../../widgets/fields";
import { useLoaded } from "../../widgets/hooks";
import { Outline } from "../../widgets/Outline";
import { Stars } from "../../widgets/Stars";
import { ChapterMap } from "./ChapterMap";
import "./journey.css";

function LevelCard({ level, number }: { level: MapLevel; number: number }): JSX.Element {
  const { idea } = level;
  return (
    <div class="level-card" aria-live="polite">
      <h3>
        {t("journey-level", { n: number })} · {worded(level.name)}
      </h3>
      {idea ? (
        <Demo key={level.id} idea={idea} />
      ) : (
        <div class="picture">
          <Outline grid={level.outline} marks={level.marks} />
        </div>
      )}
      {idea && <p class="idea">{describeIdea(idea)}</p>}
      {level.starSeconds.map((seconds, fewer) => (
        <p key={fewer} class="note">
          <Stars count={3 - fewer} /> {t("journey-within", { time: clock(seconds * 1000) })}
        </p>
      ))}
      {level.bestMs !== null && (
        <p class="note">{t("result-to-beat", { mark: exactClock(level.bestMs) })}</p>
      )}
      {!level.open && number > 1 && <p class="note">{t("journey-locked")}</p>}
    </div>
  );
}

/** The level to offer: an unfinished one, the one after a win, or the first that is not won. */
function firstChoice(levels: MapLevel[]): number {
  const placeOf = (setup?: Setup): number =>
    levels.findIndex(({ id }) => setup && "level" in setup && id === setup.level);
  const begun = unfinished.value.map(({ setup }) => placeOf(setup)).find((at) => at >= 0);
  const won = placeOf(shown.value?.summary?.result.setup);
  const next = begun ?? (won >= 0 ? won + 1 : levels.findIndex(({ stars }) => stars === 0));
  return levels[next] ? next : levels.length - 1;
}

/** Whether the player was last in the second Journey, or has nothing left to win in the first. */
function isInWonder({ levels, wonder }: Progress): boolean {
  const latest = [shown.value?.game, ...unfinished.value].find((game) => game?.mode.chapter)?.mode
    .chapter;
  return latest
    ? wonder.some(({ chapterId }) => chapterId === latest)
    : levels.every(({ stars }) => stars > 0);
}

function Atlas({ progress }: { progress: Progress }): JSX.Element | null {
  const levelsOf = (wonder: boolean): MapLevel[] => (wonder ? progress.wonder : progress.levels);
  const [[isWonder, chosen], setPlace] = useState((): [boolean, number] => [
    isInWonder(progress),
    firstChoice(levelsOf(isInWonder(progress))),
  ]);
  const choose = (place: number): void => setPlace([isWonder, place]);
  const [levels, { allowance }] = [levelsOf(isWonder), progress];
  const level = levels[chosen];
  if (!level) return null;
  const chapters = levels.flatMap(({ chapter, chapterId }, at) =>
    chapterId === levels[at - 1]?.chapterId ? [] : [{ value: at, label: worded(chapter) }],
  );
  const first = chapters.findLast(({ value }) => value <= chosen)?.value ?? 0;
  const journeys = (
    <Choice
      label={t("mode-journey")}
      options={[
        { value: false, label: t("journey-first") },
        { value: true, label: t("wonder-title") },
      ]}
      value={isWonder}
      onChange={(wonder) => setPlace([wonder, firstChoice(levelsOf(wonder))])}
    />
  );
  const footer = (
    <>
      <p>
        {t("journey-allowance", { hints: allowance.hints, reshuffles: allowance.reshuffles })}
        <small class="note">{t(levels[0]?.open ? "journey-earning" : "wonder-locked")}</small>
      </p>
      <Button
        first
        look="primary"
        icon={Play}
        label={t("new-game-start")}
        disabled={!level.open}
        onClick={() => playOnce({ mode: "journey", level: level.id })}
      />
    </>
  );
  return (
    <Sheet class="journey" title={t("mode-journey")} aside={journeys} footer={footer}>
      <Choice label={t("journey-chapter")} options={chapters} value={first} onChange={choose} />
      <ChapterMap
        levels={levels.filter(({ chapterId }) => chapterId === level.chapterId)}
        first={first}
        chosen={chosen}
        onChoose={choose}
      />
      <LevelCard level={level} number={chosen + 1} />
    </Sheet>
  );
}

export function Journey(): JSX.Element | null {
  const progress = useLoaded("list_levels");
  return progress && <Atlas progress={progress} />;
}
