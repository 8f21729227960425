// The pictures and names of the tile sets.

import { computed, signal, type Signal } from "@preact/signals";
import { MAX_KIND, type Cell, type Marked, type TileSet } from "../bindings";
import type { Art } from "../board/sprites";
import type { Labels } from "../board/view";
import { chapter } from "./chapters";
import { ownPictures } from "./kept";
import { settings, shown } from "./state";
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
  toys: 0.84,
  travel: 0.84,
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
    sheet.src = `tiles/${set}.svg`;
    loaded.set(set, (art = loading));
  }
  return art.value;
}

export const tileSet = computed(() => settings.value.tiles);

const PAPER = "#fff7e2";

/** Light and dark, so that the two sides differ without colour too. */
const SIDES = [
  { tint: PAPER, ink: "#2a2118" },
  { tint: "#1d4f91", ink: "#ffffff" },
];

/** Tiles that have no faces yet. */
export const BLANK_ART: Art = {
  sheet: null,
  faces: Array(MAX_KIND).fill({ tint: PAPER }) as Art["faces"],
  fill: 1,
};

/** As text, so that an update with the same words changes nothing. */
const pairsInPlay = computed(() => JSON.stringify(shown.value?.drill?.list.pairs ?? null));
const isPictured = computed(() => !!shown.value?.game.pictured);

function artOfWords(pairs: [string, string][]): Art {
  const sides = SIDES.flatMap(({ tint, ink }, side) =>
    Array.from({ length: MAX_KIND }, (_, at) => ({ tint, ink, text: pairs[at]?.[side] ?? "" })),
  );
  return { sheet: null, faces: sides, fill: 1, words: sides };
}

/** The art of the game on screen: its words, the player's pictures, or a chapter's faces first. */
export const artInPlay = computed((): Art => {
  const pairs = JSON.parse(pairsInPlay.value) as [string, string][] | null;
  if (pairs) return artOfWords(pairs);
  const [art, first] = [artOf(tileSet.value), chapter.value?.faces];
  const pictures = isPictured.value ? ownPictures() : null;
  if (pictures?.length) {
    const faces = art.faces.map((face, at) => (pictures[at] ? { tint: PAPER } : face));
    return { ...art, faces, pictures };
  }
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
export function kindName(kind: number): string {
  const { words, pictures, order } = artInPlay.value;
  if (pictures?.[kind - 1]) return t("album-picture", { n: kind });
  return words?.[kind - 1]?.text ?? faceName(order?.[kind - 1] ?? kind);
}

export function markName({ mark, moves }: Marked): string {
  return typeof moves === "number" ? t("mark-fuse-of", { n: moves }) : t(`mark-${mark}`);
}

export const placeName = ([row, col]: Cell): string =>
  t("board-place", { row: row + 1, col: col + 1 });

/** What a screen reader calls the cells of a board whose faces have these names. */
export function labelsFor(faces: string[]): Labels {
  const [empty, wall, faceDown] = [t("board-empty"), t("board-wall"), t("board-face-down")];
  return {
    board: t("board-label"),
    cell(kind: number | null, cell: Cell, marked?: Marked): string {
      const face = kind === null ? faceDown : ([wall, empty, ...faces][kind + 1] ?? "");
      const mark = marked && kind !== null ? markName(marked) : undefined;
      const content = mark && kind !== -1 ? t("board-marked", { face, mark }) : (mark ?? face);
      return t("board-cell", { content, place: placeName(cell) });
    },
  };
}

/** The art and the labels of a board that is not the game on screen. */
export const usualLook = computed(() => {
  const art = artOf(tileSet.value);
  return { art, labels: labelsFor(art.faces.map((_, at) => faceName(at + 1))) };
});

export const labelsInPlay = computed(() =>
  labelsFor(artInPlay.value.faces.map((_, at) => kindName(at + 1))),
);
