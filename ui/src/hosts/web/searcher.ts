// Runs the one search that the game wants, in a worker of its own.

import type { Helper } from "./helper";

/** A search that is cut short costs a new worker. So in quick play, the next one waits for a lull. */
const LULL_MS = 250;

export class Searcher {
  private waiting?: number;

  constructor(
    private readonly helper: Helper,
    private readonly onFound: (search: string, finding: string) => void,
  ) {}

  /** Gives up the last search, and begins this one if it is not null. */
  want(search: string | null): void {
    const isHurried = this.helper.cancel() || this.waiting !== undefined;
    clearTimeout(this.waiting);
    const begin = (): void => {
      this.waiting = undefined;
      if (search === null) return;
      void this.helper.run({ type: "search", search }).then((it) => this.onFound(search, it));
    };
    if (isHurried) this.waiting = window.setTimeout(begin, LULL_MS);
    else begin();
  }
}
