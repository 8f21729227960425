// When the panel that follows a cleared or lost board comes up.

import { computed, effect, signal } from "@preact/signals";
import { calm } from "../../app/appearance";
import { query } from "../../app/backend";
import { isBetweenStages, isWatching, shown } from "../../app/state";
import type { Shelf, ShownGame } from "../../bindings";
import { FINALE_MS } from "../../board";

/** Long enough to see the last pair go, and for a hurried click not to land on a button. */
const DELAY_MS = 450;

/** To look at the picture that has been uncovered. */
const ADMIRING_MS = 1000;

/** The game whose result is up, or whose card between two stages. */
export const shownResult = signal<ShownGame | null>(null);

/** The player's collection, with that game in it. */
export const collection = signal<Shelf | null>(null);

const endingId = computed(
  () =>
    shown.value?.summary?.result.id ??
    (isBetweenStages.value && !isWatching.value && shown.value?.id),
);

effect(() => {
  shownResult.value = null;
  const id = endingId.value;
  if (!id) return;
  const game = shown.peek()?.game;
  const hasFinale = (game?.status === "won" || game?.pairsLeft === 0) && !calm.peek();
  let isWanted = true;
  // What the game has earned comes with the panel, since a line that came later would move its buttons.
  const shelf = query("list_shelf");
  const show = async (): Promise<void> => {
    const found = await shelf;
    if (isWanted) [collection.value, shownResult.value] = [found, shown.value];
  };
  const timer = setTimeout(
    () => void show(),
    (hasFinale ? FINALE_MS : DELAY_MS) + (shown.peek()?.picture ? ADMIRING_MS : 0),
  );
  return (): void => {
    isWanted = false;
    clearTimeout(timer);
  };
});
