import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playOnce } from "../../app/actions";
import { clock, describeIdea, exactClock } from "../../app/format";
import { onward, unfinished } from "../../app/state";
import { t, worded } from "../../app/words";
import type { MapLevel, Progress } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Demo } from "../../widgets/Demo";
import { Sheet } from "../../widgets/Dialog";
import { Choice } from "../../widgets/fields";
import { useLoaded } from "../../widgets/hooks";
import { Outline } from "../../widgets/Outline";
import { Stars } from "../../widgets/Stars";
import { drawingUrl } from "../play/picture";
import { describePrize } from "../shelf/prizes";
import { ChapterMap } from "./ChapterMap";
import { chaptersOf, placeOf, starsOf } from "./levels";
import "./journey.css";

function LevelCard({ level, number }: { level: MapLevel; number: number }): JSX.Element {
  const { idea } = level;
  return (
    <div class="level-card" aria-live="polite">
      <h3>
        {t("journey-level", { n: number })} · {worded(level.name)}
      </h3>
      {level.stars > 0 && !idea ? (
        <img class="picture" src={drawingUrl(level.id)} alt="" />
      ) : idea ? (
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
      {!level.open && <p class="note">{t("journey-locked")}</p>}
    </div>
  );
}

/** The level to offer: an unfinished one, the one that comes next, or the first that is not won. */
function firstChoice({ levels, wonder }: Progress): string | undefined {
  const next = onward.value.type === "level" ? [onward.value.setup] : [];
  const begun = [...unfinished.value.map(({ setup }) => setup), ...next].find(
    (it) => it.mode === "journey",
  );
  return begun?.level ?? ([...levels, ...wonder].find(({ stars }) => stars === 0) ?? levels[0])?.id;
}

function Atlas({ progress }: { progress: Progress }): JSX.Element | null {
  const [[chosen, choose], shelf] = [
    useState(() => firstChoice(progress)),
    useLoaded("list_shelf"),
  ];
  const place = placeOf(progress, chosen);
  if (!place) return null;
  const { level, number } = place;
  const chapters = (label: string, levels: MapLevel[]): JSX.Element => (
    <Choice
      label={label}
      options={chaptersOf(levels).map(([{ chapterId, chapter }]) => ({
        value: chapterId,
        label: worded(chapter),
      }))}
      value={level.chapterId}
      onChange={(id) => {
        const own = levels.filter(({ chapterId }) => chapterId === id);
        choose((own.find(({ stars }) => stars === 0) ?? own[0])?.id);
      }}
    />
  );
  const [stars, next] = [
    starsOf([...progress.levels, ...progress.wonder]),
    shelf?.rewards.find(({ earnedBy }) => earnedBy === null),
  ];
  const footer = (
    <>
      <p>
        {t("journey-stars", { n: stars })}
        {next && (
          <small class="note">
            {t("prize-next", { n: next.stars - stars, name: describePrize(next.prize) })}
          </small>
        )}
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
    <Sheet class="journey" title={t("mode-journey")} footer={footer}>
      <div class="chapters">
        {chapters(t("journey-first"), progress.levels)}
        {chapters(t("wonder-title"), progress.wonder)}
      </div>
      <ChapterMap place={place} onChoose={choose} />
      <LevelCard level={level} number={number} />
    </Sheet>
  );
}

export function Journey(): JSX.Element | null {
  const progress = useLoaded("list_levels");
  return progress && <Atlas progress={progress} />;
}
