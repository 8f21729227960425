// What stars open, by name and in a picture.

import type { JSX } from "preact";
import { sceneUrl } from "../../app/appearance";
import { lookUp, t } from "../../app/words";
import type { Backdrop, Prize } from "../../bindings";
import { Diagram } from "../../widgets/Diagram";

const SAMPLE = [[1, 2, 3]];

/** A scenery that stars open is called after its chapter. */
export const sceneryName = (name: Backdrop): string =>
  name === "lake" || name === "garden" || name === "peaks"
    ? t(`settings-${name}`)
    : lookUp(`chapter-${name}`);

export const describePrize = (prize: Prize): string =>
  prize.type === "tiles"
    ? t("prize-tiles", { name: t(`settings-${prize.tiles}`) })
    : t("prize-scenery", { name: sceneryName(prize.backdrop) });

export function PrizePicture({ prize, size = 1.7 }: { prize: Prize; size?: number }): JSX.Element {
  return prize.type === "tiles" ? (
    <Diagram grid={SAMPLE} set={prize.tiles} size={size} />
  ) : (
    <img src={sceneUrl(prize.backdrop)} alt="" />
  );
}
