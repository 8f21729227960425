// When to offer ways of keeping the records. Safari clears a site that has not been visited for seven
// days, unless it is on the home screen; any browser may when it runs short of room.

import { computed, effect, signal } from "@preact/signals";
import { isNewcomer, workshopRevision } from "../../app/state";
import { isInBrowser } from "./state";
import { withStorage } from "./storage";

const SEEN = "lianliankan-safekeeping";

/** The offer comes again after this long, since there is then more to lose. */
const QUIET_MS = 30 * 86_400_000;

/** Chromium's way to the home screen, while it is open. */
export const installation = signal<{ prompt(): Promise<unknown> } | null>(null);

export const isInstalled = matchMedia("(display-mode: standalone)").matches;

const seenAt = signal(0);

const hasSomethingToLose = computed(() => !isNewcomer.value || workshopRevision.value > 0);

export const isOffered = computed(
  () =>
    isInBrowser.value &&
    !isInstalled &&
    hasSomethingToLose.value &&
    Date.now() - seenAt.value > QUIET_MS,
);

export function noteSeen(): void {
  seenAt.value = Date.now();
  withStorage(() => localStorage.setItem(SEEN, String(seenAt.value)));
}

export function listenForInstallation(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installation.value = event as Event & { prompt(): Promise<unknown> };
  });
}

export function lookAfterRecords(): void {
  withStorage(() => (seenAt.value = Number(localStorage.getItem(SEEN))));
  // Not sooner, since Firefox asks the player.
  effect(() => {
    if (hasSomethingToLose.value && isSecureContext)
      navigator.storage.persist().catch(console.error);
  });
}
