// What buttons and keys do.

import { signal } from "@preact/signals";
import { backend, type Outcome } from "./backend";
import type { Cell, Settings, Setup } from "./bindings";
import { phrase, t } from "./i18n";
import { remark } from "./remarks";
import { togglePlayback } from "./playback";
import {
  isWatching,
  notify,
  screen,
  settings,
  sheet,
  status,
  table,
  versus,
  type Sheet,
} from "./state";

const REVEAL_PACE_MS = 700;

/** Whether a puzzle's solution is being played out. */
export const revealing = signal(false);
let revealTimer: number | undefined;

/** Sends a command, which stops any showing of the solution, and says why if it is refused. */
export function attempt(outcome: Outcome): void {
  stopRevealing();
  void outcome.then((failure) => {
    if (failure?.type === "invalid") notify({ message: failure.message, problem: true });
    const refusals = { ...t.value.refusals, ...(versus.value && t.value.versus.refusals) };
    const reason = failure?.type === "refused" && refusals[failure.refusal];
    if (reason) remark({ text: reason });
  });
}

const command = (send: () => Outcome) => (): void => {
  attempt(send());
};

export const hint = command(backend.hint);
export const reshuffle = command(backend.reshuffle);
export const undo = command(backend.undo);
export const redo = command(backend.redo);
export const rewind = command(backend.rewind);
export const restart = command(backend.restart);
export const pause = command(backend.pause);

export function select(cell: Cell): void {
  attempt(backend.selectTile(cell));
}

export function resume(): void {
  screen.value = "play";
  attempt(backend.resume());
}

export function togglePause(): void {
  if (isWatching.value) togglePlayback();
  else if (status.value === "playing") pause();
  else if (status.value === "paused") resume();
}

export function change(changes: Partial<Settings>): void {
  void backend.changeSettings(changes);
}

export function toggleMute(): void {
  change({ muted: !settings.value.muted });
}

/** Deals `setup`, and makes it what Play deals from now on. */
export function newGame(setup: Setup): void {
  change({ setup });
  attempt(backend.newGame(setup));
}

/** Deals the last setup again; for someone who has never played, with a guide. */
export function play(): void {
  const { tutored, setup } = settings.value;
  attempt(tutored ? backend.newGame(setup) : backend.startLesson());
}

/** Deals `setup`, and leaves the Play button as it is. */
export function playOnce(setup: Setup): void {
  attempt(backend.newGame(setup));
}

export function watch(id: string): void {
  attempt(backend.watchReplay(id));
}

export function race(id: string): void {
  attempt(backend.raceGhost(id));
}

/** Goes back to the result panel that the replay was opened from, or else home. */
export function stopWatching(): void {
  void backend.closeReplay().then(() => {
    if (!table.value?.summary) screen.value = "home";
  });
}

/** Another board like the one on the table. */
export function playAnother(): void {
  const setup = table.value?.game.setup;
  attempt(backend.newGame(setup && setup.mode !== "drawn" ? setup : settings.value.setup));
}

export function openText(text: string): void {
  attempt(backend.openText(text));
}

export function openFile(): void {
  void backend.openFile();
}

export function show(next: Sheet): void {
  if (status.value === "playing" && !versus.value) pause();
  sheet.value = next;
}

export function closeSheet(): void {
  sheet.value = null;
}

export function goHome(): void {
  if (status.value === "playing") pause();
  screen.value = "home";
}

export function copy(text: string): void {
  const tell = (outcome: "copied" | "notCopied"): void =>
    notify({
      message: phrase((words) => words.pause[outcome](text)),
      problem: outcome !== "copied",
    });
  navigator.clipboard.writeText(text).then(
    () => tell("copied"),
    () => tell("notCopied"),
  );
}

export function copyCode(): void {
  const code = table.value?.game.code;
  if (code) copy(code);
}

export function toggleRevealing(): void {
  if (revealing.value) {
    stopRevealing();
    return;
  }
  revealing.value = true;
  const step = async (): Promise<void> => {
    const failure = await backend.reveal();
    if (failure || status.value !== "playing") stopRevealing();
    else if (revealing.value) revealTimer = window.setTimeout(() => void step(), REVEAL_PACE_MS);
  };
  void step();
}

function stopRevealing(): void {
  revealing.value = false;
  clearTimeout(revealTimer);
}
