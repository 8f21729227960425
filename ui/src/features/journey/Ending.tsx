// After the last level of a Journey.

import { House } from "lucide-preact";
import type { JSX } from "preact";
import { sceneUrl } from "../../app/appearance";
import { chapterOf } from "../../app/chapters";
import { clock } from "../../app/format";
import { shown } from "../../app/state";
import { t, worded } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Figure } from "../../widgets/Figure";
import { useLoaded } from "../../widgets/hooks";
import { SheetButtons } from "../../widgets/menu";
import { chaptersOf, starsOf } from "./levels";
import { leave } from "./Postcard";

export function Ending(): JSX.Element | null {
  const progress = useLoaded("list_levels");
  if (!progress) return null;
  const isWonder = progress.wonder.some(
    ({ chapterId }) => chapterId === shown.value?.game.mode.chapter,
  );
  const [name, levels] = isWonder
    ? (["wonder", progress.wonder] as const)
    : (["first", progress.levels] as const);
  const sum = (numbers: number[]): number => numbers.reduce((total, more) => total + more, 0);
  const footer = (
    <>
      <SheetButtons sheets={["shelf"]} />
      <Button first look="primary" icon={House} label={t("home-label")} onClick={leave} />
    </>
  );
  return (
    <Sheet
      class="ending"
      title={t(`ending-${name}-title`)}
      footer={footer}
      describedBy="ending-words"
    >
      <p id="ending-words" class="lead">
        {t(`ending-${name}`)}
      </p>
      <div class="album">
        {chaptersOf(levels).map(([{ chapterId, chapter }], at) => (
          <figure key={chapterId} style={{ "--turn": at }}>
            <img src={sceneUrl(chapterOf(chapterId)?.scenery ?? "")} alt="" />
            <figcaption>{worded(chapter)}</figcaption>
          </figure>
        ))}
      </div>
      <dl class="figures">
        <Figure name="earned-stars" label={t("ending-stars")}>
          {starsOf(levels)}
          <small> / {3 * levels.length}</small>
        </Figure>
        <Figure name="time" label={t("ending-time")}>
          {clock(sum(levels.map(({ bestMs }) => bestMs ?? 0)))}
        </Figure>
      </dl>
    </Sheet>
  );
}
