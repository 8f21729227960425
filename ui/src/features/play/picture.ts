// The picture under the tiles of the game on screen.

import { computed, effect, signal } from "@preact/signals";
import { query } from "../../app/backend";
import { shown } from "../../app/state";
import type { PictureSource } from "../../bindings";

export const drawingUrl = (name: string): string => `pictures/${name}.svg`;

/** Null until it has loaded, and in a game that has none. */
export const pictureInPlay = signal<HTMLImageElement | null>(null);

/** As text, so that an update with the same picture loads nothing. */
const wanted = computed(() => JSON.stringify(shown.value?.picture?.source ?? null));

async function load(source: PictureSource): Promise<HTMLImageElement> {
  const photos = source.type === "photo" ? (await query("read_faces")).filter((it) => !!it) : [];
  const src =
    source.type === "photo" ? photos[source.turn % photos.length]?.data : drawingUrl(source.name);
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

effect(() => {
  const source = JSON.parse(wanted.value) as PictureSource | null;
  let isWanted = true;
  pictureInPlay.value = null;
  // A game whose album has gone has no photo, and is played on the plain mat.
  if (source)
    load(source).then(
      (image) => isWanted && (pictureInPlay.value = image),
      () => undefined,
    );
  return (): void => void (isWanted = false);
});
