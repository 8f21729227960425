// The end of a chapter. Its tune plays on meanwhile.

import { House, Play, Star } from "lucide-preact";
import type { JSX } from "preact";
import { closeSheet, goHome, show } from "../../app/actions";
import { sceneUrl } from "../../app/appearance";
import { chapterOf } from "../../app/chapters";
import { shown } from "../../app/state";
import { t, worded } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { useLoaded } from "../../widgets/hooks";
import { collection } from "../play/ending";
import { drawingUrl } from "../play/picture";
import { Opened } from "../shelf/Earned";
import { placeOf, starsOf } from "./levels";

export function leave(): void {
  closeSheet();
  goHome();
}

export function Postcard(): JSX.Element | null {
  const [progress, setup] = [useLoaded("list_levels"), shown.value?.game.setup];
  const place = progress && setup?.mode === "journey" && placeOf(progress, setup.level);
  if (!place) return null;
  const { level, chapter, journey, number } = place;
  const next = journey[number];
  const opened =
    collection.value?.rewards.filter(({ earnedIn }) => earnedIn === level.chapterId) ?? [];
  const footer = (
    <>
      <Button icon={House} label={t("home-label")} onClick={leave} />
      <p>{next && t("journey-opened", { name: worded(next.chapter) })}</p>
      <Button
        first
        look="primary"
        icon={Play}
        label={t(next ? "journey-next" : "ending-open")}
        onClick={() => show(next ? "road" : "ending")}
      />
    </>
  );
  return (
    <Sheet
      class="postcard"
      title={t("journey-done", { name: worded(level.chapter) })}
      footer={footer}
    >
      <figure class="photo">
        <img src={sceneUrl(chapterOf(level.chapterId)?.scenery ?? "")} alt="" />
        <figcaption>
          <b>{t("journey-greetings", { name: worded(level.chapter) })}</b>
          <span class="stamp" role="img" aria-label={t("journey-stars", { n: starsOf(chapter) })}>
            <Star aria-hidden="true" /> {starsOf(chapter)}/{3 * chapter.length}
          </span>
        </figcaption>
      </figure>
      <div class="strip-of-ten">
        {chapter.map(({ id, name }) => (
          <img key={id} src={drawingUrl(id)} alt={worded(name)} />
        ))}
      </div>
      {opened.map(({ prize, stars }) => (
        <Opened key={stars} prize={prize} offers />
      ))}
    </Sheet>
  );
}
