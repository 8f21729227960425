// The clock of a replay. Rust holds the game, and is asked for it at each moment.

import { computed, effect, signal } from "@preact/signals";
import { send } from "../../app/backend";
import { isWatching, review, sheet, shown } from "../../app/state";

const STEP_MS = 50;

export const playing = signal(false);
export const speed = signal(1);
export const positionMs = signal(0);

const watchedId = computed(() => shown.value?.watching && shown.value.id);
const lengthMs = (): number => shown.peek()?.watching?.lengthMs ?? 0;

let asking = false;

/** One question at a time, so that a quick drag of the scrub bar piles up no work. */
async function catchUp(): Promise<void> {
  if (asking) return;
  asking = true;
  for (let asked = -1; asked !== Math.round(positionMs.peek());) {
    asked = Math.round(positionMs.peek());
    await send("seek_replay", { ms: asked }, () => isWatching.value);
  }
  asking = false;
}

export function seek(ms: number): void {
  positionMs.value = Math.min(ms, lengthMs());
  if (ms >= lengthMs()) playing.value = false;
  void catchUp();
}

export function togglePlayback(): void {
  if (!playing.value && positionMs.value >= lengthMs()) seek(0);
  playing.value = !playing.value;
}

effect(() => {
  playing.value = !!watchedId.value;
  positionMs.value = 0;
});

effect(() => {
  if (!playing.value || sheet.value || review.value) return;
  let last = performance.now();
  const timer = setInterval(() => {
    const [before, now] = [last, performance.now()];
    last = now;
    seek(positionMs.peek() + (now - before) * speed.peek());
  }, STEP_MS);
  return (): void => clearInterval(timer);
});
