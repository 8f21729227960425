// What the screens show. All that matters to the game comes from Rust, in updates.

import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import type {
  Action,
  DuoView,
  Language,
  Nearby,
  Offer,
  Phrase,
  ShownGame,
  Tool,
  Update,
  Versus,
} from "../bindings";

export type Sheet =
  | "new-game"
  | "run"
  | "relaxed"
  | "journey"
  | "daily"
  | "players"
  | "open"
  | "records"
  | "shelf"
  | "workshop"
  | "either"
  | "ending"
  | "postcard"
  | "road"
  | "settings"
  | "languages"
  | "help"
  | "versus"
  | "habits"
  | "share"
  | "unfinished"
  | "afresh"
  | "safekeeping"
  | "leave"
  | "forfeit";

/** A notice from Rust, or one of the page's own. */
export interface Message {
  message: Phrase | string;
  problem: boolean;
}

export const screen = signal<"home" | "play">("home");
export const sheet = signal<Sheet | null>(null);

/** The game, race or replay that Rust has on screen. */
export const shown = signal<ShownGame | null>(null);
export const versus = signal<Versus | null>(null);
export const duo = signal<DuoView | null>(null);
export const nearby = signal<readonly Nearby[]>([]);
export const unsaved = signal<Phrase | null>(null);
export const notices = signal<readonly Message[]>([]);
export const systemLanguage = signal<Language>("en");
/** Where the game is on the web. Without it there are no links. */
export const webAddress = signal<string | null>(null);
/** Whether rooms on the network can be opened and joined. */
export const hasRooms = signal(false);
/** The locale that the calendar follows. */
export const region = signal(navigator.language);

/** As `computed`, for plain data. It is held as text, so that an equal value redraws nothing. */
export function steady<Value>(read: () => Value): ReadonlySignal<Value> {
  const text = computed(() => JSON.stringify(read() ?? null));
  return computed(() => JSON.parse(text.value) as Value);
}

/** A part of each update. */
function part<Key extends keyof Update>(key: Key): ReadonlySignal<Update[Key]> {
  return steady(() => latest.value?.[key] as Update[Key]);
}

const latest = signal<Update | null>(null);

export const settings = part("settings");
export const usualMode = part("usual");
export const unfinished = part("unfinished");
export const replacing = part("replacing");
export const review = part("review");
export const challenge = part("challenge");
export const onward = part("onward");
export const isNewcomer = part("newcomer");
export const players = part("players");
export const formerPlayers = part("formerPlayers");

const actions = part("actions");

/** Whether Rust has listed an action as open: in the latest update, or else in `among`. */
export function can(type: Action["type"], id?: string, among = actions.value): boolean {
  return among.some((it) => it.type === type && (!("id" in it) || it.id === id));
}

/** A tool of the game on screen, if its mode has that tool. */
export const offerOf = (tool: Tool): Offer | undefined =>
  shown.value?.game.offers.find((offer) => offer.tool === tool);

const workshop = part("workshop");
export const workshopRevision = computed(() => workshop.value.revision);
export const importing = computed(() => workshop.value.importing);

/** Whether others are playing too, whose game another must not replace. */
export const hasCompany = computed(() => !!versus.value || !!duo.value);

export const status = computed(() => shown.value?.game.status);
export const isWatching = computed(() => !!shown.value?.watching);
/** Whether a Run waits for the player to start its next board. */
export const isBetweenStages = computed(() => !!shown.value?.game.stage?.next);
export const isUnfinished = computed(() => status.value === "playing" || status.value === "paused");

/** Whether a rival's fog lies on the board. */
export const isFogged = signal(false);
export const facesHidden = computed(() => isFogged.value || status.value === "paused");

let fogTimer: number | undefined;
let revision = 0;
let receivedAt = 0;
const listeners = new Set<(update: Update) => void>();

/** Calls `listener` with each update, after the signals have taken it in. Returns the way to stop. */
export function onUpdate(listener: (update: Update) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function receive(update: Update): void {
  batch(() => {
    // An update that was overtaken is too old to show, but its events and notices still happened.
    if (update.revision > revision) {
      revision = update.revision;
      receivedAt = performance.now();
      navigate(update);
      shown.value = update.sitting;
      versus.value = update.versus;
      duo.value = update.duo;
      nearby.value = update.nearby;
      followFog(update.sitting?.game.fogLeftMs ?? 0);
      unsaved.value = update.unsaved;
      latest.value = update;
    }
    if (update.arrival) dismissProblems();
    update.notices.forEach(notify);
    // Before any effect runs, so that a board gets the events together with their state.
    for (const listener of listeners) listener(update);
  });
}

/** Where the replay on screen was opened. */
let beforeReplay: [typeof screen.value, Sheet | null] = ["home", null];

/** A new game takes the screen, a replay leads back to where it was opened, and a room leads home. */
function navigate({ sitting, versus: next, duo: two, replacing }: Update): void {
  const [wasInRoom, isInRoom] = [!!versus.value?.room, !!next?.room];
  const isNew = sitting?.id !== shown.value?.id;
  const hasBegun =
    !!sitting && isNew && (isInRoom || !!sitting.watching || sitting.game.status === "playing");
  if (sitting?.watching && !isWatching.value) beforeReplay = [screen.value, sheet.value];
  if (isWatching.value && !sitting?.watching && !hasBegun)
    [screen.value, sheet.value] = beforeReplay;
  if (hasBegun) {
    screen.value = "play";
    sheet.value = null;
    dismissProblems();
  }
  if (!sitting || (wasInRoom && !isInRoom && !hasBegun)) screen.value = "home";
  const isSeated = isInRoom || (!!two && two.round !== duo.value?.round);
  if (isSeated && sheet.value === "versus") sheet.value = null;
  // The level that the road leads to has to wait for an answer.
  if (replacing && sheet.value === "road") sheet.value = null;
}

function followFog(leftMs: number): void {
  clearTimeout(fogTimer);
  isFogged.value = leftMs > 0;
  if (leftMs > 0 && !isWatching.value) fogTimer = window.setTimeout(followFog, leftMs, 0);
}

export const sinceUpdate = (): number => performance.now() - receivedAt;

/** How far the clock has run since Rust last said what it showed. */
export function msSinceUpdate(): number {
  const isRunning = status.peek() === "playing" && !shown.peek()?.game.dealing;
  return isRunning && !isWatching.peek() ? sinceUpdate() : 0;
}

export function notify(notice: Message): void {
  const others = notices.value.filter(
    ({ message }) => JSON.stringify(message) !== JSON.stringify(notice.message),
  );
  notices.value = [...others.slice(-2), notice];
  if (!notice.problem) setTimeout(dismiss, 4000, notice);
}

/** For when the player has gone on: they have read what there was to read. */
export function dismissProblems(): void {
  if (notices.value.some(({ problem }) => problem))
    notices.value = notices.value.filter(({ problem }) => !problem);
}

export function dismiss(notice: Message): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
