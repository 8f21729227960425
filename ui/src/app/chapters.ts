// How each chapter of the Journeys looks.

import { computed } from "@preact/signals";
import LOOKS from "../../../assets/levels/chapters.json";
import { shown } from "./state";

export interface Chapter {
  scenery: string;
  /** The faces that its first kinds take, from 1. */
  faces: number[];
  /** Where its ten levels stand, in hundredths of the map. */
  stops: number[][];
}

export const chapterOf = (id?: string | null): Chapter | undefined =>
  (LOOKS as Partial<Record<string, Chapter>>)[id ?? ""];

/** That of the game on screen. */
export const chapter = computed(() => chapterOf(shown.value?.game.chapter));

export const SCENERY = Object.values(LOOKS).map(({ scenery }) => scenery);
