// When the panel that follows a cleared or lost board comes up.

import { computed, effect, signal } from "@preact/signals";
import { calm } from "../../app/appearance";
import { query } from "../../app/backend";
import { isBetweenStages, isWatching, shown } from "../../app/state";
import type { Achievement, ShownGame } from "../../bindings";
import { FINALE_MS } from "../../board";

/** Long enough to see the last pair go, and for a hurried click not to land on a button. */
const DELAY_MS = 450;

/** The game whose result is up, or whose card between two stages. */
export const shownResult = signal<ShownGame | null>(null);

/** The achievements that it has earned. */
export const earned = signal<Achievement[]>([]);

const endingId = computed(
  () =>
    shown.value?.summary?.result.id ??
    (isBetweenStages.value && !isWatching.value && shown.value?.id),
);

effect(() => {
  [earned.value, shownResult.value] = [[], null];
  const id = endingId.value;
  if (!id) return;
  const game = shown.peek()?.game;
  const hasFinale = (game?.status === "won" || game?.pairsLeft === 0) && !calm.peek();
  let isWanted = true;
  // They come with the panel, since a line that came later would move its buttons.
  const feats = query("list_shelf").then(({ achievements }) =>
    achievements.filter(({ earnedBy }) => earnedBy === id),
  );
  const show = async (): Promise<void> => {
    const found = await feats;
    if (isWanted) [earned.value, shownResult.value] = [found, shown.value];
  };
  const timer = setTimeout(() => void show(), hasFinale ? FINALE_MS : DELAY_MS);
  return (): void => {
    isWanted = false;
    clearTimeout(timer);
  };
});
