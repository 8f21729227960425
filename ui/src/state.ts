// What the screens show. All that matters to the game comes from Rust, in updates.

import { batch, computed, signal } from "@preact/signals";
import type {
  Language,
  Nearby,
  Notice,
  Phrase,
  Settings,
  Sitting,
  Update,
  Versus,
} from "./bindings";

export type Sheet =
  | "new-game"
  | "journey"
  | "daily"
  | "players"
  | "open"
  | "records"
  | "settings"
  | "help"
  | "versus"
  | "leave";

export const screen = signal<"home" | "play">("home");
export const sheet = signal<Sheet | null>(null);

export const table = signal<Sitting | null>(null);
export const versus = signal<Versus | null>(null);
export const nearby = signal<readonly Nearby[]>([]);
export const unsaved = signal<Phrase | null>(null);
export const notices = signal<readonly Notice[]>([]);
export const systemLanguage = signal<Language>("en");

// Held as text, so that an update with the same settings redraws nothing.
const settingsText = signal("null");
export const settings = computed(() => JSON.parse(settingsText.value) as Settings);

export const status = computed(() => table.value?.game.status);
export const isWatching = computed(() => !!table.value?.watching);
export const isUnfinished = computed(() => status.value === "playing" || status.value === "paused");

/** Whether a rival's fog lies on the board. */
export const isFogged = signal(false);
export const facesHidden = computed(() => isFogged.value || status.value === "paused");

let fogTimer: number | undefined;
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
      navigate(update);
      table.value = update.sitting;
      versus.value = update.versus;
      nearby.value = update.nearby;
      followFog(update.sitting?.game.fogLeftMs ?? 0);
      unsaved.value = update.unsaved;
      settingsText.value = JSON.stringify(update.settings);
    }
    update.notices.forEach(notify);
  });
  for (const listener of listeners) listener(update);
}

/** A new game takes the screen, and the end of a room leads home. */
function navigate({ sitting, versus: next }: Update): void {
  const [wasInRoom, isInRoom] = [!!versus.value?.room, !!next?.room];
  const isNew = sitting?.id !== table.value?.id;
  if (sitting && isNew && (isInRoom || sitting.game.status === "playing")) {
    screen.value = "play";
    sheet.value = null;
  }
  if (!sitting || (wasInRoom && !isInRoom)) screen.value = "home";
  if (isInRoom && sheet.value === "versus") sheet.value = null;
}

function followFog(leftMs: number): void {
  clearTimeout(fogTimer);
  isFogged.value = leftMs > 0;
  if (leftMs > 0 && !isWatching.value) fogTimer = window.setTimeout(followFog, leftMs, 0);
}

export const sinceUpdate = (): number => performance.now() - receivedAt;

/** How far the clock has run since Rust last said what it showed. */
export function msSinceUpdate(): number {
  return status.peek() === "playing" && !isWatching.peek() ? sinceUpdate() : 0;
}

export function notify(notice: Notice): void {
  const others = notices.value.filter(({ message }) => message.en !== notice.message.en);
  notices.value = [...others.slice(-2), notice];
  if (!notice.problem) setTimeout(dismiss, 4000, notice);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
