// When the panel that follows a cleared or lost board comes up.

import { computed, effect, signal } from "@preact/signals";
import { calm } from "../../app/appearance";
import { isBetweenStages, isWatching, shown } from "../../app/state";
import type { ShownGame } from "../../bindings";
import { FINALE_MS } from "../../board";

/** Long enough to see the last pair go, and for a hurried click not to land on a button. */
const DELAY_MS = 450;

/** The game whose result is up, or whose card between two stages. */
export const shownResult = signal<ShownGame | null>(null);

const endingId = computed(
  () =>
    shown.value?.summary?.result.id ??
    (isBetweenStages.value && !isWatching.value && shown.value?.id),
);

effect(() => {
  shownResult.value = null;
  if (!endingId.value) return;
  const hasFinale = shown.peek()?.game.pairsLeft === 0 && !calm.peek();
  const timer = setTimeout(
    () => (shownResult.value = shown.value),
    hasFinale ? FINALE_MS : DELAY_MS,
  );
  return (): void => clearTimeout(timer);
});
