// Keeping the game's files for use offline, and taking up a new version.

import { hasCompany, screen, status } from "../../app/state";
import { storageTrouble } from "../../features/browser/state";
import { openDialogs } from "../../widgets/Dialog";

/** The other files are fetched once a board is in play, so that they do not slow it; or after this long. */
const PATIENCE_MS = 5000;

/** Missing without HTTPS, and where the browser stores nothing. */
async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker.getRegistration();
  } catch {
    return undefined;
  }
}

/** If a new version has been fetched, loads it, and tells so. It waits until it is asked to take over. */
export async function takeUpNewVersion(): Promise<boolean> {
  const waiting = (await registration())?.waiting;
  if (!waiting) return false;
  navigator.serviceWorker.oncontrollerchange = (): void => location.reload();
  waiting.postMessage("take over");
  return !!navigator.serviceWorker.controller;
}

export function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const register = (): void =>
    void navigator.serviceWorker.register("service-worker.js").catch(console.error);
  let timer = setTimeout(register, PATIENCE_MS);
  const stop = status.subscribe((now) => {
    if (now !== "playing") return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      stop();
      register();
    }, PATIENCE_MS / 5);
  });
  // A game on the home screen may not be loaded again for months.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    void registration().then((it) => it?.update().catch(() => undefined));
    const isAtHome = screen.value === "home" && !hasCompany.value && openDialogs.value === 0;
    if (isAtHome && !storageTrouble.value) void takeUpNewVersion();
  });
}
