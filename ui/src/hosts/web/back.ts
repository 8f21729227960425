// A phone's Back closes a sheet, pauses a game, and then leads Home. Only from there does it leave.

import { computed, effect } from "@preact/signals";
import { goHome } from "../../app/actions";
import { hasCompany, isWatching, screen, status } from "../../app/state";
import { openDialogs } from "../../widgets/Dialog";

/** The state of the one entry that is added to the history, for Back to take off. */
const GUARD = "guard";

const isAway = computed(() => openDialogs.value > 0 || screen.value === "play" || hasCompany.value);

function guard(): void {
  if (isAway.value && history.state !== GUARD) history.pushState(GUARD, "");
}

function goBack(): void {
  const isPaused = status.value === "paused" && !hasCompany.value && !isWatching.value;
  if (isPaused && openDialogs.value === 0) goHome();
  else {
    const escape = { key: "Escape", code: "Escape", cancelable: true };
    dispatchEvent(new KeyboardEvent("keydown", escape));
    document.documentElement.removeAttribute("data-keyboard");
  }
}

export function followBack(): void {
  effect(guard);
  addEventListener("popstate", () => {
    // That was Forward, or a link.
    if (history.state === GUARD || location.hash) return;
    if (isAway.value) goBack();
    else history.back();
    // Not before the dialog has gone.
    setTimeout(guard, 100);
  });
}
