// The pictures and names of the tile sets.

import { computed, signal, type Signal } from "@preact/signals";
import type { Cell, Marked, TileSet } from "../bindings";
import type { Art } from "../board/sprites";
import { chapter } from "./chapters";
import { settings } from "./state";
import { lookUp, t } from "./words";

interface Face {
  /** Names its picture, and its message. */
  art: string;
  tint: string;
}

const LISTS = import.meta.glob<Face[]>("../../../assets/tiles/*.json", {
  eager: true,
  import: "default",
});

const facesOf = (set: TileSet): Face[] => LISTS[`../../../assets/tiles/${set}.json`] ?? [];

/** How much of a tile's top the picture takes, for each set in the order in which they are offered. */
export const TILE_SETS: Record<TileSet, number> = {
  animals: 0.86,
  food: 0.84,
  mahjong: 0.94,
  symbols: 0.76,
};

const loaded = new Map<TileSet, Signal<Art>>();

/** A set's art. Whoever reads it inside an effect runs again when the pictures arrive. */
export function artOf(set: TileSet): Art {
  let art = loaded.get(set);
  if (!art) {
    const loading = signal<Art>({ sheet: null, faces: facesOf(set), fill: TILE_SETS[set] });
    const sheet = new Image();
    sheet.onload = (): void => {
      loading.value = { ...loading.value, sheet };
    };
    sheet.src = `/tiles/${set}.svg`;
    loaded.set(set, (art = loading));
  }
  return art.value;
}

export const tileSet = computed(() => settings.value.tiles);

/** The art of the game on screen: in a chapter, with that chapter's faces first. */
export const artInPlay = computed((): Art => {
  const [art, first] = [artOf(tileSet.value), chapter.value?.faces];
  if (!first) return art;
  const all = art.faces.map((_, at) => ((at + (first[0] ?? 0)) % art.faces.length) + 1);
  return { ...art, order: [...new Set([...first, ...all])] };
});

/** By its place in a set. */
export function faceName(place: number, set = tileSet.value): string {
  const face = facesOf(set)[place - 1];
  return face ? lookUp(`face-${face.art}`) : "";
}

/** The face that a kind has in the game on screen. */
export const kindName = (kind: number): string =>
  faceName(artInPlay.value.order?.[kind - 1] ?? kind);

export function markName({ mark, moves }: Marked): string {
  return typeof moves === "number" ? t("mark-fuse-of", { n: moves }) : t(`mark-${mark}`);
}

export const placeName = ([row, col]: Cell): string =>
  t("board-place", { row: row + 1, col: col + 1 });
