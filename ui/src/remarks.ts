// What the game says about each event: on the line under the board, and to a screen reader.

import { signal } from "@preact/signals";
import type { Event, Path, Update } from "./bindings";
import { faceName } from "./board/faces";
import { endsOf, kindAt, type Grid } from "./board/geometry";
import { t } from "./i18n";
import { onUpdate } from "./state";

export interface Remark {
  text: string;
  /** Buttons beside the text. A remark that has any stays until the board changes. */
  offers?: ("undo" | "rewind" | "reshuffle")[];
}

const REMARK_MS = 4000;

export const currentRemark = signal<Remark | null>(null);

/** The text of the live region. The count makes the same words twice a change. */
export const spoken = signal({ text: "", count: 0 });

/** Whether the help buttons are calling attention to themselves. */
export const nudging = signal(false);

let timer: number | undefined;
let gameId: string | undefined;

export function speak(text: string): void {
  spoken.value = { text, count: spoken.value.count + 1 };
}

export function remark(next: Remark | null): void {
  clearTimeout(timer);
  currentRemark.value = next;
  if (next) speak(next.text);
  if (next && !next.offers) timer = window.setTimeout(remark, REMARK_MS, null);
}

/** The face at both ends of `path`, and where those are. */
export function describePair(path: Path, grid: Grid): string {
  const [from = [0, 0], to = from] = endsOf(path);
  const { remarks, board } = t.value;
  return remarks.hinted(faceName(kindAt(grid, from)), board.place(from), board.place(to));
}

function comment(event: Event, { sitting: table }: Update): void {
  const words = t.value.remarks;
  const isPuzzle = table?.game.setup.mode === "puzzle";
  switch (event.type) {
    case "matched":
      remark(null);
      speak(words.matched(faceName(event.kind), table?.game.pairsLeft ?? 0));
      break;
    case "blocked":
      remark({ text: words[event.obstacle.type] });
      break;
    case "struggling":
      remark({ text: isPuzzle ? words.strugglingInPuzzle : words.struggling });
      break;
    case "hinted": {
      remark(event.proven ? null : { text: words.unproven });
      const hint = describePair(event.path, table?.game.grid ?? []);
      speak(event.proven ? hint : `${hint} ${words.unproven}`);
      break;
    }
    case "hint-pending":
      remark({ text: words.thinking });
      break;
    case "hopeless":
      remark({ text: words.hopeless, offers: ["rewind", "reshuffle"] });
      break;
    case "stuck":
      remark({ text: words.stuck, offers: ["undo", "rewind"] });
      break;
    case "unwinnable":
      remark({ text: words.unwinnable, offers: ["reshuffle"] });
      break;
    case "reshuffled":
      remark(event.automatic ? { text: words.rescued, offers: ["undo"] } : null);
      if (!event.automatic) speak(words.reshuffled);
      break;
    case "undone":
    case "redone":
      remark(null);
      speak(words[event.type]);
      break;
    case "selected":
    case "deselected":
    case "cleared":
    case "time-up":
      return;
  }
  if (event.type !== "blocked") nudging.value = event.type === "struggling";
}

onUpdate((update) => {
  if (update.sitting?.id !== gameId) {
    gameId = update.sitting?.id;
    nudging.value = false;
    remark(null);
  }
  for (const event of update.events) comment(event, update);
});
