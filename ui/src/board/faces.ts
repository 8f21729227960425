// The pictures and names of the tile sets.

import { signal, type Signal } from "@preact/signals";
import animals from "../../../assets/tiles/animals.json";
import food from "../../../assets/tiles/food.json";
import mahjong from "../../../assets/tiles/mahjong.json";
import symbols from "../../../assets/tiles/symbols.json";
import type { Language, TileSet } from "../bindings";
import { language } from "../i18n";
import { settings } from "../state";

interface Face {
  /** The colour of the tile under the picture, which tells look-alikes apart. */
  tint: string;
  name: Record<Language, string>;
}

const FACES: Record<TileSet, Face[]> = { animals, food, mahjong, symbols };

/** How much of a tile's top the picture takes. */
const FILL: Record<TileSet, number> = { animals: 0.86, food: 0.84, mahjong: 0.94, symbols: 0.76 };

export interface Art {
  /** All faces in one row of squares; null until it has loaded. */
  sheet: HTMLImageElement | null;
  faces: Face[];
  fill: number;
}

const loaded = new Map<TileSet, Signal<Art>>();

/** A set's art. Whoever reads it inside an effect runs again when the pictures arrive. */
export function artOf(set: TileSet): Art {
  let art = loaded.get(set);
  if (!art) {
    const loading = signal<Art>({ sheet: null, faces: FACES[set], fill: FILL[set] });
    const sheet = new Image();
    sheet.onload = (): void => {
      loading.value = { ...loading.value, sheet };
    };
    sheet.src = `/tiles/${set}.svg`;
    loaded.set(set, (art = loading));
  }
  return art.value;
}

export function faceName(kind: number): string {
  return FACES[settings.value.tiles][kind - 1]?.name[language.value] ?? "";
}
