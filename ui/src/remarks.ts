// What the game says about each event: on the line under the board, and to a screen reader.

import { signal } from "@preact/signals";
import type { Attack, Event, Path, Update } from "./bindings";
import { faceName } from "./board/faces";
import { endsOf, kindAt, type Grid } from "./board/geometry";
import { brief } from "./format";
import { language, t } from "./i18n";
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
let linkType: string | undefined;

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

/** Who did what to the player's board. A replay does not know who. */
function describeBlow(attack: Attack, { versus }: Update): string {
  const racers = versus?.room?.racers ?? [];
  const own = racers.find(({ seat }) => seat === versus?.seat);
  const from = own?.blows.filter((blow) => blow.attack === attack).at(-1)?.from;
  const words = t.value.versus;
  return words.struck[attack](
    brief(racers.find(({ seat }) => seat === from)?.name ?? words.aRival),
  );
}

function comment(event: Event, update: Update): void {
  const [{ sitting: table }, { remarks: words, versus: race }] = [update, t.value];
  const isPuzzle = table?.game.setup.mode === "puzzle";
  const isRace = table?.game.setup.mode === "versus";
  switch (event.type) {
    case "matched":
      remark(null);
      speak(words.matched(faceName(event.kind), table?.game.pairsLeft ?? 0));
      break;
    case "blocked":
      remark({ text: words[event.obstacle.type] });
      break;
    case "struggling":
      if (isRace) return;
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
      remark({ text: isRace ? race.hopeless : words.hopeless, offers: ["rewind", "reshuffle"] });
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
    case "earned":
      remark({ text: race.earned(race.items[event.item]) });
      break;
    case "thrown":
      remark({ text: race.thrown(race.items[event.attack]) });
      break;
    case "mirrored":
      remark({ text: describeBlow("mirror", update) });
      break;
    case "fogged":
      remark({ text: describeBlow("fog", update) });
      break;
    case "pairs-added":
      remark({ text: describeBlow("pairs", update) });
      break;
    case "beaten":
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
  const link = update.versus?.link;
  if (link?.type !== linkType && link?.type === "ended")
    remark({ text: t.value.versus.finishAlone(link.why[language.value]) });
  linkType = link?.type;
  for (const event of update.events) comment(event, update);
});
