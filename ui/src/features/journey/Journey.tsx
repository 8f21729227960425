import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playOnce } from "../../app/actions";
import { backend } from "../../app/backend";
import { clock, describeIdea, exactClock } from "../../app/format";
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
import { ChapterMap } from "./ChapterMap";
import "./journey.css";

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
          <Outline grid={stage.outline} marks={stage.marks} />
        </div>
      )}
      {idea && <p class="idea">{describeIdea(idea)}</p>}
      {stage.starSeconds.map((seconds, fewer) => (
        <p key={fewer} class="note">
          <Stars count={3 - fewer} /> {t("journey-within", { time: clock(seconds * 1000) })}
        </p>
      ))}
      {stage.bestMs !== null && (
        <p class="note">{t("result-to-beat", { mark: exactClock(stage.bestMs) })}</p>
      )}
      {!stage.open && number > 1 && <p class="note">{t("journey-locked")}</p>}
    </div>
  );
}

/** The level to offer: an unfinished one, the one after a win, or the first that is not won. */
function firstChoice(stages: Stage[]): number {
  const placeOf = (setup?: Setup): number =>
    stages.findIndex(({ id }) => setup && "level" in setup && id === setup.level);
  const begun = unfinished.value.map(({ setup }) => placeOf(setup)).find((at) => at >= 0);
  const won = placeOf(shown.value?.summary?.result.setup);
  const next = begun ?? (won >= 0 ? won + 1 : stages.findIndex(({ stars }) => stars === 0));
  return stages[next] ? next : stages.length - 1;
}

/** Whether the player was last in the second Journey, or has nothing left to win in the first. */
function isInWonder({ stages, wonder }: Progress): boolean {
  const latest = [shown.value?.game, ...unfinished.value].find((game) => game?.mode.chapter)?.mode
    .chapter;
  return latest
    ? wonder.some(({ chapterId }) => chapterId === latest)
    : stages.every(({ stars }) => stars > 0);
}

function Atlas({ progress }: { progress: Progress }): JSX.Element | null {
  const stagesOf = (wonder: boolean): Stage[] => (wonder ? progress.wonder : progress.stages);
  const [[isWonder, chosen], setPlace] = useState((): [boolean, number] => [
    isInWonder(progress),
    firstChoice(stagesOf(isInWonder(progress))),
  ]);
  const choose = (place: number): void => setPlace([isWonder, place]);
  const [stages, { allowance }] = [stagesOf(isWonder), progress];
  const stage = stages[chosen];
  if (!stage) return null;
  const chapters = stages.flatMap(({ chapter, chapterId }, at) =>
    chapterId === stages[at - 1]?.chapterId ? [] : [{ value: at, label: worded(chapter) }],
  );
  const first = chapters.findLast(({ value }) => value <= chosen)?.value ?? 0;
  const journeys = (
    <Choice
      label={t("journey-title")}
      options={[
        { value: false, label: t("journey-first") },
        { value: true, label: t("wonder-title") },
      ]}
      value={isWonder}
      onChange={(wonder) => setPlace([wonder, firstChoice(stagesOf(wonder))])}
    />
  );
  const footer = (
    <>
      <p>
        {t("journey-allowance", { hints: allowance.hints, reshuffles: allowance.reshuffles })}
        <small class="note">{t(stages[0]?.open ? "journey-earning" : "wonder-locked")}</small>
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
    <Sheet class="journey" title={t("journey-title")} aside={journeys} footer={footer}>
      <Choice label={t("journey-chapter")} options={chapters} value={first} onChange={choose} />
      <ChapterMap
        stages={stages.filter(({ chapterId }) => chapterId === stage.chapterId)}
        first={first}
        chosen={chosen}
        onChoose={choose}
      />
      <LevelCard stage={stage} number={chosen + 1} />
    </Sheet>
  );
}

export function Journey(): JSX.Element | null {
  const progress = useLoaded(backend.listLevels);
  return progress && <Atlas progress={progress} />;
}
