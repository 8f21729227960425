// What the game says about each event: on the line under the board, and to a screen reader.

import { signal } from "@preact/signals";
import { brief } from "../../app/format";
import { offerOf, onUpdate, shown, versus } from "../../app/state";
import { kindName, markName, placeName } from "../../app/tiles";
import { t, worded, type Label } from "../../app/words";
import {
  COMBO_PER_FLOURISH,
  type Attack,
  type Event,
  type GameView,
  type Path,
  type Refusal,
  type Tool,
  type Update,
} from "../../bindings";
import { endsOf, kindAt } from "../../board/geometry";
import { knownGrid, type Position } from "../../board/view";

export type Remedy = "undo" | "rewind" | "reshuffle" | "restart";

export interface Commentary {
  text: string;
  /** Buttons beside the text. A comment that has any stays until the board changes. */
  remedies?: Remedy[];
}

const COMMENT_MS = 4000;

/** A screen reader hears of a fuse with so few moves. */
const FUSE_WARNING = 3;

export const currentComment = signal<Commentary | null>(null);

/** The text of the live region. The count makes the same words twice a change. */
export const spoken = signal({ text: "", count: 0 });

/** Whether the help buttons are calling attention to themselves. */
export const nudging = signal(false);

let timer: number | undefined;
let gameId: string | undefined;
let linkType: string | undefined;
let toldImpasse: string | undefined;

export function speak(text: string): void {
  spoken.value = { text, count: spoken.value.count + 1 };
}

export function comment(next: Commentary | null): void {
  clearTimeout(timer);
  currentComment.value = next;
  if (next) speak(next.text);
  if (next && !next.remedies) timer = window.setTimeout(comment, COMMENT_MS, null);
}

/** Refusals that need no telling are left out. */
const REFUSALS: Partial<Record<Refusal, Label>> = {
  "nothing-to-undo": "refusal-nothing-to-undo",
  "nothing-to-redo": "refusal-nothing-to-redo",
  "not-in-this-mode": "refusal-not-in-this-mode",
  "not-enough-time": "refusal-not-enough-time",
  "no-arrangement": "refusal-no-arrangement",
  "none-winnable": "refusal-none-winnable",
  "too-long": "refusal-too-long",
  "last-life": "run-last-life",
};

const RACE_REFUSALS: typeof REFUSALS = {
  ...REFUSALS,
  "none-left": "versus-refusal-none-left",
  "not-in-this-mode": "versus-refusal-not-in-this-mode",
};

const RUN_REFUSALS: typeof REFUSALS = { ...REFUSALS, "none-left": "run-no-hint" };

/** Why no move can be made, if none can. */
function impasse(game: GameView): Commentary | null {
  if (game.burntOut) return { text: t("comment-burnt-out"), remedies: ["rewind", "restart"] };
  return game.stuck
    ? { text: t("comment-stuck"), remedies: ["undo", "rewind", "reshuffle"] }
    : null;
}

const hopeless = (game: GameView): Commentary => ({
  text: t(game.mode.raced ? "versus-hopeless" : game.stage ? "run-hopeless" : "comment-hopeless"),
  remedies: ["rewind", "reshuffle"],
});

/** What there is to say of a position for as long as it lasts, however the player came to it. */
export function standingComment(game: GameView, hasLamp: boolean): Commentary | null {
  // A board that cannot be lost needs no warning.
  if (game.mode.gentle) return null;
  if (game.hintUnproved)
    return {
      text: t("comment-unproven"),
      remedies: [game.mode.allows.reshuffle ? "reshuffle" : "rewind"],
    };
  const isKnownLost = game.outlook === "lost" && (hasLamp || game.freeReshuffle);
  return impasse(game) ?? (isKnownLost ? hopeless(game) : null);
}

/** Leaves the line to the standing comment. */
function repeatImpasse(game: GameView): void {
  comment(null);
  speak(impasse(game)?.text ?? "");
}

export function explain(refusal: Refusal, tool?: Tool): void {
  const charge = shown.value?.game.stage?.firecracker?.charge;
  if (tool === "firecracker" && refusal === "none-left" && charge) {
    comment({ text: t("run-charge", { n: charge }) });
    return;
  }
  if (refusal === "burnt-out" && shown.value) repeatImpasse(shown.value.game);
  const id = (versus.value ? RACE_REFUSALS : shown.value?.game.stage ? RUN_REFUSALS : REFUSALS)[
    refusal
  ];
  if (id) comment({ text: t(id) });
}

/** The face at both ends of `path`, unless both lie face down, and where those are. */
export function describePair(path: Path, position: Position): string {
  const [from = [0, 0], to = from] = endsOf(path);
  const known = knownGrid(position);
  const face = kindName(Math.max(kindAt(known, from), kindAt(known, to))) || t("board-face-down");
  return t("comment-hinted", { face, from: placeName(from), to: placeName(to) });
}

/** Who did what to the player's board. A replay does not know who. */
function describeAttack(attack: Attack, { versus }: Update): string {
  const racers = versus?.room?.racers ?? [];
  const own = racers.find(({ seat }) => seat === versus?.seat);
  const from = own?.blows.filter((blow) => blow.attack === attack).at(-1)?.from;
  return t(`versus-struck-${attack}`, {
    name: brief(racers.find(({ seat }) => seat === from)?.name ?? t("versus-a-rival")),
  });
}

function respond(event: Event, update: Update): void {
  const game = update.sitting?.game;
  switch (event.type) {
    case "matched": {
      comment(null);
      // The guide's next step is spoken, and must not be talked over.
      if (update.sitting?.guide) break;
      const fuse = game?.marks.find(({ moves }) => moves && moves <= FUSE_WARNING);
      const warning = fuse
        ? ` ${t("board-cell", { content: markName(fuse), place: placeName(fuse.cell) })}`
        : "";
      const match =
        t("comment-matched", {
          face: kindName(event.kind),
          left: game?.pairsLeft ?? 0,
        }) + warning;
      speak(
        event.combo % COMBO_PER_FLOURISH
          ? match
          : `${t("comment-flourish", { n: event.combo })} ${match}`,
      );
      break;
    }
    case "blocked":
      comment({ text: t(`comment-${event.obstacle.type}`) });
      break;
    case "mismatched":
      comment({ text: t("words-wrong") });
      break;
    case "struggling":
      if (game?.mode.raced) return;
      comment({
        text:
          offerOf("reshuffle")?.refusal === null
            ? t("comment-struggling")
            : t("comment-struggling-in-puzzle"),
      });
      break;
    case "hinted": {
      comment(
        event.proven && game?.freeReshuffle && !game.mode.gentle
          ? { text: t("comment-proved") }
          : null,
      );
      const remark = currentComment.value ?? (game && standingComment(game, false));
      const hint = describePair(event.path, game ?? { grid: [] });
      speak(remark ? `${hint} ${remark.text}` : hint);
      break;
    }
    case "hint-pending":
      comment({ text: t("comment-thinking") });
      break;
    case "hopeless":
      if (game && impasse(game)) repeatImpasse(game);
      else if (game) comment(hopeless(game));
      break;
    case "unwinnable":
      comment({ text: t("comment-unwinnable"), remedies: ["reshuffle"] });
      break;
    case "reshuffled":
      comment(event.automatic ? { text: t("comment-rescued"), remedies: ["undo"] } : null);
      if (!event.automatic) speak(t("comment-reshuffled"));
      break;
    case "undone":
    case "redone":
      comment(null);
      speak(t(`comment-${event.type}`));
      break;
    case "earned":
      comment({ text: t("versus-earned", { item: t(`versus-item-${event.item}`) }) });
      break;
    case "thrown":
      comment({ text: t("versus-thrown", { item: t(`versus-item-${event.attack}`) }) });
      break;
    case "mirrored":
      comment({ text: describeAttack("mirror", update) });
      break;
    case "fogged":
      comment({ text: describeAttack("fog", update) });
      break;
    case "pairs-added":
      comment({ text: describeAttack("pairs", update) });
      break;
    case "held":
      comment({ text: t(`mark-${event.mark}-rule`) });
      return;
    case "lifted": {
      const news = [...new Set(event.marks.map(({ mark }) => t(`mark-${mark}-gone`)))];
      speak([spoken.value.text, ...news].join(" "));
      break;
    }
    case "burnt-out":
      if (game?.mode.gentle) comment({ text: t("comment-fizzled") });
      break;
    case "charged":
      comment({ text: t("run-charged") });
      break;
    case "life-lost":
      if (game?.stage?.lives) comment({ text: t(`run-${event.cause}`) });
      break;
    case "bang":
    case "new-best":
    case "stuck":
    case "stage-cleared":
    case "stage-began":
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
    comment(null);
  }
  const link = update.versus?.link;
  if (link?.type !== linkType && link?.type === "ended")
    comment({ text: t("versus-finish-alone", { why: worded(link.why) }) });
  linkType = link?.type;
  for (const event of update.events) respond(event, update);
  const game = shown.value?.game;
  const text = game?.status === "playing" ? impasse(game)?.text : undefined;
  // A board that could never be won has a comment of its own.
  if (text && text !== toldImpasse && !currentComment.value) speak(text);
  toldImpasse = text;
});
