// What the screens show. All that matters to the game comes from Rust, in updates.

import { batch, computed, signal } from "@preact/signals";
import type { Language, Notice, Phrase, Settings, Sitting, Update } from "./bindings";

export type Sheet =
  "new-game" | "journey" | "daily" | "players" | "open" | "records" | "settings" | "help";

export const screen = signal<"home" | "play">("home");
export const sheet = signal<Sheet | null>(null);

export const table = signal<Sitting | null>(null);
export const unsaved = signal<Phrase | null>(null);
export const notices = signal<readonly Notice[]>([]);
export const systemLanguage = signal<Language>("en");

// Held as text, so that an update with the same settings redraws nothing.
const settingsText = signal("null");
export const settings = computed(() => JSON.parse(settingsText.value) as Settings);

export const status = computed(() => table.value?.game.status);
export const isWatching = computed(() => !!table.value?.watching);
export const isUnfinished = computed(() => status.value === "playing" || status.value === "paused");

let revision = 0;
let receivedAt = 0;
const listeners = new Set<(update: Update) => void>();

/** Calls `listener` with each update, after the signals have taken it in. Returns the way to stop. */
export function onUpdate(listener: (update: Update) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function receive(update: Update): void {
  batch(() => {
    // An update that was overtaken is too old to show, but its events and notices still happened.
    if (update.revision > revision) {
      revision = update.revision;
      receivedAt = performance.now();
      if (update.sitting?.id !== table.value?.id && update.sitting?.game.status === "playing") {
        screen.value = "play";
        sheet.value = null;
      }
      if (!update.sitting) screen.value = "home";
      table.value = update.sitting;
      unsaved.value = update.unsaved;
      settingsText.value = JSON.stringify(update.settings);
    }
    update.notices.forEach(notify);
  });
  for (const listener of listeners) listener(update);
}

/** How far the clock has run since Rust last said what it showed. */
export function msSinceUpdate(): number {
  return status.peek() === "playing" && !isWatching.peek() ? performance.now() - receivedAt : 0;
}

export function notify(notice: Notice): void {
  const others = notices.value.filter(({ message }) => message.en !== notice.message.en);
  notices.value = [...others.slice(-2), notice];
  if (!notice.problem) setTimeout(dismiss, 4000, notice);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
