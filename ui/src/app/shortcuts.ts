// Keys that work anywhere, and the browser habits that do not belong in a game.

import { letterOf, nameOfKey } from "../board/keys";
import { halted, isInBrowser } from "../features/browser/state";
import { askToLeave, attack, inLobby } from "../features/versus/room";
import * as act from "./actions";
import { toggleFullScreen } from "./backend";
import {
  can,
  challenge,
  dismissProblems,
  isBetweenStages,
  isUnfinished,
  isWatching,
  replacing,
  review,
  screen,
  sheet,
  versus,
} from "./state";
import type { Label } from "./words";

interface Shortcut {
  /** As shown, and as matched. "Ctrl" stands for Cmd too. */
  keys: string[];
  label: Label;
  run: () => void;
  /** Only with the board on screen. */
  inPlay?: true;
  /** Not in a room, where it could only be refused. */
  solo?: true;
}

const opens = (name: Parameters<typeof act.show>[0]) => (): void => {
  act.show(name);
};

export const SHORTCUTS: Record<string, Shortcut> = {
  hint: { label: "keys-action-hint", keys: ["H"], run: act.hint, inPlay: true },
  reshuffle: { label: "keys-action-reshuffle", keys: ["R"], run: act.reshuffle, inPlay: true },
  firecracker: { label: "hud-firecracker", keys: ["B"], run: act.firecracker, inPlay: true },
  undo: { label: "keys-action-undo", keys: ["Z", "Ctrl+Z"], run: act.undo, inPlay: true },
  redo: {
    label: "keys-action-redo",
    keys: ["Y", "Ctrl+Y", "Ctrl+Shift+Z"],
    run: act.redo,
    inPlay: true,
  },
  pause: { label: "keys-action-pause", keys: ["P", "Escape"], run: act.togglePause, inPlay: true },
  mirror: { label: "keys-action-mirror", keys: ["1"], run: () => attack("mirror"), inPlay: true },
  fog: { label: "keys-action-fog", keys: ["2"], run: () => attack("fog"), inPlay: true },
  pairs: { label: "keys-action-pairs", keys: ["3"], run: () => attack("pairs"), inPlay: true },
  another: {
    label: "keys-action-another",
    keys: ["F2"],
    run: act.dealAnother,
    inPlay: true,
    solo: true,
  },
  newGame: {
    label: "keys-action-new-game",
    keys: ["N", "Ctrl+N"],
    run: opens("new-game"),
    solo: true,
  },
  open: { label: "keys-action-open", keys: ["Ctrl+O"], run: act.openFile, solo: true },
  copy: { label: "keys-action-copy", keys: ["Ctrl+C"], run: act.copyCode, inPlay: true },
  mute: { label: "keys-action-mute", keys: ["M"], run: act.toggleMute },
  fullScreen: {
    label: "keys-action-full-screen",
    keys: ["F", "F11"],
    run: toggleFullScreen,
  },
  help: { label: "keys-action-help", keys: ["F1"], run: opens("help") },
};

/** Reload, find, print, save, view source, downloads, history, caret browsing, tools and going back. */
const BROWSER_KEYS =
  /^(F3|F5|F7|F12|Ctrl\+Shift\+[IC]|Ctrl\+(Shift\+)?(F5|[RFGPSUJH])|Alt\+Arrow(Left|Right)|Browser.*)$/;

function nameOf(event: KeyboardEvent): string {
  const command = event.ctrlKey || event.metaKey;
  const held = [command && "Ctrl+", event.altKey && "Alt+", command && event.shiftKey && "Shift+"];
  return held.filter(Boolean).join("") + (letterOf(event) ?? nameOfKey(event));
}

export const shortcutOf = (event: KeyboardEvent): Shortcut | undefined =>
  Object.values(SHORTCUTS).find(({ keys }) => keys.includes(nameOf(event)));

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLTextAreaElement ||
  target instanceof HTMLSelectElement ||
  (target instanceof HTMLInputElement && target.type === "text");

const boardShows = (): boolean =>
  screen.value === "play" &&
  !sheet.value &&
  !inLobby.value &&
  !replacing.value &&
  !review.value &&
  !challenge.value;

function onKeyDown(event: KeyboardEvent): void {
  const name = nameOf(event);
  // On macOS these keys belong to the menu bar, and its web view has no use for them.
  if (BROWSER_KEYS.test(name) && !event.metaKey && !isInBrowser.value) event.preventDefault();
  if (halted.value) return;
  const shortcut = shortcutOf(event);
  if (!shortcut || (isTextField(event.target) && !/^F\d/.test(name))) return;
  // A letter that was meant for a field must not take a sheet away.
  if (shortcut.solo && name.length === 1 && (sheet.value ?? review.value ?? challenge.value))
    return;
  // Escape belongs to a result, and to the card between two stages.
  const hasPanel = (!isUnfinished.value || isBetweenStages.value) && !isWatching.value;
  if (shortcut.inPlay && (!boardShows() || (hasPanel && name === "Escape"))) return;
  event.preventDefault();
  // A key that is held a little too long must not cost ten reshuffles.
  if (event.repeat || (shortcut.solo && !can("start"))) return;
  dismissProblems();
  if (name === "Escape" && isWatching.value) act.stopWatching();
  else if (name === "Escape" && versus.value) askToLeave();
  else shortcut.run();
}

/** What the macOS menu bar can ask for, by its items' ids in `src-tauri/src/desktop/menu.rs`. */
const MENU: Partial<Record<string, Pick<Shortcut, "run" | "inPlay" | "solo">>> = {
  ...SHORTCUTS,
  records: { run: opens("records"), solo: true },
  settings: { run: opens("settings") },
};

function onMenu(event: Event): void {
  const action = (event as CustomEvent<string>).detail;
  const item = MENU[action];
  if (isTextField(document.activeElement) && (action === "undo" || action === "redo")) {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else reaches a field's history
    document.execCommand(action);
  } else if (!(item?.solo && !can("start")) && (!item?.inPlay || boardShows())) item?.run();
}

export function listenForShortcuts(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("menu", onMenu);
  // Focus rings show while the keyboard is in use. The browser's own guess shows them at launch too.
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(
      type,
      () => document.documentElement.toggleAttribute("data-keyboard", type === "keydown"),
      true,
    );
  }
  // A problem has been read by the time that the player goes on to something else.
  addEventListener(
    "click",
    ({ target }) => {
      if (
        target instanceof Element &&
        target.matches(":is(button, label, canvas), :is(button, label) *") &&
        !target.closest(".notices")
      )
        dismissProblems();
    },
    true,
  );
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || isTextField(event.target)) return;
    dismissProblems();
    act.openText(text);
  });
  // The two buttons on the side of a mouse go back and forward.
  addEventListener("mouseup", (event) => {
    if (event.button > 2 && !isInBrowser.value) event.preventDefault();
  });
  for (const habit of ["contextmenu", "dragstart"]) {
    addEventListener(habit, (event) => {
      if (!isTextField(event.target)) event.preventDefault();
    });
  }
}
