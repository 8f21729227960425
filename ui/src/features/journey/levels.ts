// The levels of the Journeys, as the screens group them.

import type { MapLevel, Progress } from "../../bindings";

export type Chapter = [MapLevel, ...MapLevel[]];

export function chaptersOf(levels: MapLevel[]): Chapter[] {
  const firsts = levels.filter(({ chapterId }, at) => chapterId !== levels[at - 1]?.chapterId);
  return firsts.map((first) => [
    first,
    ...levels.filter((it) => it !== first && it.chapterId === first.chapterId),
  ]);
}

export interface Place {
  level: MapLevel;
  /** From 1, within its Journey. */
  number: number;
  chapter: MapLevel[];
  journey: MapLevel[];
}

export function placeOf({ levels, wonder }: Progress, id?: string): Place | undefined {
  const journey = wonder.some((it) => it.id === id) ? wonder : levels;
  const level = journey.find((it) => it.id === id);
  const chapter = journey.filter((it) => it.chapterId === level?.chapterId);
  return level && { level, number: journey.indexOf(level) + 1, chapter, journey };
}

export const starsOf = (levels: MapLevel[]): number =>
  levels.reduce((sum, it) => sum + it.stars, 0);
