// What the workshop holds. Each list is fetched when it is first read, and again after every change.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Picture } from "../bindings";
import { query } from "./backend";
import { settings, shown, workshopRevision } from "./state";

/** As large as a tile gets on a sharp screen. */
const PICTURE_SIDE = 288;

const reading = new Set<Promise<unknown>>();

/** Resolves once the lists show every change so far. Until then, a button could act on an old item. */
export async function keptAreFresh(): Promise<void> {
  do await Promise.allSettled(reading);
  while (reading.size > 0);
}

/** Gives the latest answer to `load`, which is asked again when a signal that it read changes. */
function lazily<T>(load: () => Promise<T>): () => T | null {
  const value = signal<T | null>(null);
  let isStarted = false;
  const start = (): void =>
    void effect(() => {
      let isLatest = workshopRevision.value >= 0;
      const read: Promise<unknown> = load()
        .then((loaded) => isLatest && (value.value = loaded))
        .finally(() => reading.delete(read));
      reading.add(read);
      return (): void => void (isLatest = false);
    });
  return (): T | null => {
    if (!isStarted) queueMicrotask(() => untracked(start));
    isStarted = true;
    return value.value;
  };
}

export const keptBoards = lazily(() => query("list_boards"));
export const keptAlbums = lazily(() => query("list_albums"));
export const keptLists = lazily(() => query("list_lists"));
export const keptDeleted = lazily(() => query("list_deleted"));

async function cropped({ data, crop: { x, y, size } }: Picture): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: data });
  await image.decode();
  const side = Math.min(size, PICTURE_SIDE);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d");
  if (pen) pen.imageSmoothingQuality = "high";
  pen?.drawImage(image, x, y, size, size, 0, 0, side, side);
  return canvas;
}

/** A game keeps the faces that it was begun with. Any other screen has those of the player's album. */
const facesOwner = computed(() => {
  const { album } = settings.value;
  return shown.value?.game.pictured ? `${shown.value.id} ${album}` : album;
});

/** By the text of a picture and its crop, so that a new game with the same album decodes nothing. */
let decoded = new Map<string, Promise<HTMLCanvasElement | undefined>>();

/** By kind. A kind with no picture has its face from the tile set. */
export const ownPictures = lazily(async () => {
  const pictures = facesOwner.value ? await query("read_faces") : [];
  const [before, keyOf] = [decoded, (it: Picture): string => JSON.stringify(it.crop) + it.data];
  decoded = new Map();
  const decode = (picture: Picture): Promise<HTMLCanvasElement | undefined> => {
    const canvas = before.get(keyOf(picture)) ?? cropped(picture).catch(() => undefined);
    decoded.set(keyOf(picture), canvas);
    return canvas;
  };
  return Promise.all(pictures.map((it) => (it ? decode(it) : Promise.resolve(undefined))));
});
