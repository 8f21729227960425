// The link that the page was opened with.

import { effect } from "@preact/signals";
import { challenge } from "../../app/state";
import { withStorage } from "../../features/browser/storage";

const KEY = "lianliankan-challenge";

let latest: string | undefined;

/** It is taken off the address, so that a reload does not open it again. */
export function takeLink(): string | undefined {
  if (location.hash.length < 2) return undefined;
  latest = location.href;
  history.replaceState(null, "", location.pathname);
  return latest;
}

/** As that, or else the link of a challenge that was still on show when the page was last left. */
export function firstLink(): string | undefined {
  withStorage(() => (latest = sessionStorage.getItem(KEY) ?? undefined));
  return takeLink() ?? latest;
}

export function rememberChallenge(): void {
  effect(() => {
    const link = challenge.value && latest?.includes("#LLK") && latest;
    if (!link) latest = undefined;
    withStorage(() => (link ? sessionStorage.setItem(KEY, link) : sessionStorage.removeItem(KEY)));
  });
}
