// What buttons and keys do.

import { signal } from "@preact/signals";
import { writeText } from "clipboard-polyfill";
import type { Cell, Settings, Setup, Tool } from "../bindings";
import { same } from "../board/geometry";
import { explain } from "../features/play/commentary";
import { togglePlayback } from "../features/replay/playback";
import { query, send, type Outcome } from "./backend";
import { isEcho } from "./habits";
import {
  can,
  dismissProblems,
  duo,
  isBetweenStages,
  isWatching,
  notify,
  offerOf,
  screen,
  settings,
  sheet,
  shown,
  status,
  versus,
  type Sheet,
} from "./state";
import { t } from "./words";

const REVEAL_PACE_MS = 700;

/** Whether a puzzle's solution is being played out. */
export const revealing = signal(false);
let revealTimer: number | undefined;

/** Sends a command, which stops any showing of the solution, and says why if it is refused. */
export function attempt(outcome: Outcome): void {
  stopRevealing();
  void outcome.then((failure) => {
    if (failure?.type === "invalid") notify({ message: failure.message, problem: true });
    if (failure?.type === "refused") explain(failure.refusal);
  });
}

/** Uses a tool if it is on offer once the clicks before it are answered, and else says why not. */
function use(tool: Exclude<Tool, "reveal">): void {
  const isOffered = (): boolean => {
    const offer = offerOf(tool);
    const refusal = offer ? offer.refusal : "not-in-this-mode";
    if (refusal) explain(refusal, tool);
    return !refusal;
  };
  // The guide shows no price, so nothing is sold while it lasts.
  if (shown.value && !isWatching.value && !shown.value.guide) attempt(send(tool, {}, isOffered));
}

export const hint = (): void => use("hint");
export const redo = (): void => use("redo");
export const rewind = (): void => use("rewind");
export const restart = (): void => attempt(send("restart"));

/** A replay's clock is the page's own, and a race has no pause. */
export function pause(): void {
  const isRunning = (): boolean =>
    !!duo.value || (status.value === "playing" && !isWatching.value && !versus.value);
  attempt(send("pause", {}, isRunning));
}

export function firecracker(): void {
  if (!isEcho("firecracker")) use("firecracker");
}

export function reshuffle(): void {
  if (!isEcho("reshuffle")) use("reshuffle");
}

/** Where it is free, it goes back as quickly as it is asked to. */
export function undo(): void {
  if (!offerOf("undo")?.price || !isEcho("undo")) use("undo");
}

/** Another board like the one on screen, with no question asked. */
export function dealAnother(): void {
  const isOpen = (): boolean => can("restart") && !isWatching.value;
  if (!isEcho("another")) attempt(send("deal_another", {}, isOpen));
}

/** Turns up the faces of a board that has just been dealt. */
export function startClock(): void {
  const { id, game } = shown.value ?? {};
  if (id && game?.dealing) void send("start_clock", { id });
}

/** Whether the last tile was clicked twice. */
let isDoubling = false;

/**
 * Some people click everything twice. So a quick second click does not undo the first; and if the
 * first made a match, it picks the tile that has slid in only for someone who clicks once.
 */
export function select(cell: Cell, isRepeat: boolean): void {
  dismissProblems();
  startClock();
  attempt(
    send("select_tile", { cell }, () => {
      const selected = shown.value?.game.selected;
      if (isRepeat) isDoubling ||= same(selected, cell);
      else if (!selected) isDoubling = false;
      return !(isRepeat && isDoubling);
    }),
  );
}

/** Shows the game that `outcome` has put in play. */
function enter(outcome: Outcome): void {
  attempt(outcome);
  void outcome.then((failure) => {
    if (!failure) [screen.value, sheet.value] = ["play", null];
  });
}

export const continueGame = (id: string): void => enter(send("continue_game", { id }));
export const decideReplacing = (replace: boolean): void =>
  enter(send("decide_replacing", { replace }));

export function resume(): void {
  screen.value = "play";
  attempt(send("resume"));
}

/** Between two stages of a Run there is nothing to pause, and only the card starts the next. */
export function togglePause(): void {
  if (isWatching.value) togglePlayback();
  else if (status.value === "playing") attempt(send("pause"));
  else if (status.value === "paused" && !isBetweenStages.value) resume();
}

export function change(changes: Partial<Settings>): void {
  void send("change_settings", { changes });
}

export function toggleMute(): void {
  change({ muted: !settings.value.muted });
}

/** Deals `setup`, and makes it the usual one. With `surprise`, each board has another shape. */
export function newGame(setup: Setup, surprise = false): void {
  attempt(send("choose_game", { setup, changes: { setup, surprise } }));
}

/** Deals the usual setup; for someone who has never played, with a guide. */
export function play(): void {
  const { tutored, setup } = settings.value;
  attempt(tutored ? send("choose_game", { setup, changes: {} }) : send("start_lesson"));
}

/** Deals `setup`, and leaves the Play button as it is. */
export function playOnce(setup: Setup): void {
  attempt(send("new_game", { setup }));
}

export function watch(id: string): void {
  attempt(send("watch_replay", { id }));
}

export function openReview(id: string): void {
  attempt(send("review_game", { id }));
}

export function race(id: string): void {
  attempt(send("race_ghost", { id }));
}

export function stopWatching(): void {
  void send("close_replay");
}

export function openText(text: string): void {
  attempt(send("open_text", { text }));
}

export function openFile(): void {
  void query("open_file");
}

export function show(next: Sheet): void {
  pause();
  sheet.value = next;
}

export function closeSheet(): void {
  sheet.value = null;
}

export function goHome(): void {
  pause();
  screen.value = "home";
}

/** `name` stands for a text that is too long to show. */
export function copy(text: string, name = text): void {
  writeText(text).then(
    () => notify({ message: t("pause-copied", { code: name }), problem: false }),
    () => notify({ message: t("pause-not-copied", { code: text }), problem: true }),
  );
}

export function copyCode(): void {
  const code = shown.value?.game.code;
  if (code) copy(code);
}

export function toggleRevealing(): void {
  if (revealing.value) stopRevealing();
  else if (shown.value?.game.forfeited) reveal();
  else sheet.value = "forfeit";
}

export function reveal(): void {
  closeSheet();
  // The window may have lost the focus while the question was up.
  if (status.value === "paused") resume();
  revealing.value = true;
  const step = async (): Promise<void> => {
    const failure = await send("reveal");
    if (failure || status.value !== "playing") stopRevealing();
    else if (revealing.value) revealTimer = window.setTimeout(() => void step(), REVEAL_PACE_MS);
  };
  void step();
}

function stopRevealing(): void {
  revealing.value = false;
  clearTimeout(revealTimer);
}
