// Where in the workshop the player is, what they are working on, and what arrives from outside.

import { batch, signal } from "@preact/signals";
import { attempt, show } from "../../app/actions";
import { query, send } from "../../app/backend";
import { keptAreFresh } from "../../app/kept";
import { onUpdate } from "../../app/state";
import type { Arrival, Change, Craft, Draft, Sketch, ListDraft } from "../../bindings";
import type { Shared } from "../sharing/LinkSheet";

export type Tab = "boards" | "pictures" | "lists" | "deleted";

/** A page that covers the tabs. */
export type Page =
  | { type: "editor"; id: string; sketch: Sketch }
  | { type: "list"; id: string; list: ListDraft }
  | { type: "album"; id: string };

export const tab = signal<Tab>("boards");
export const page = signal<Page | null>(null);

/** The id of the thing that is chosen on the tab. */
export const chosen = signal<string | null>(null);

/** Null until it has been read. */
export const draft = signal<Draft | null>(null);

/** A page that waits for leave to take the place of a draft. */
export const displacing = signal<Page | null>(null);

/** A thing that waits for leave to be deleted for good. */
export const deleting = signal<{ id: string; name: string } | null>(null);

/** A thing whose link is on show. */
export const sharing = signal<Shared | null>(null);

/** A grid that could be an outline or a board. */
export const either = signal<Sketch | null>(null);

export const freshId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (it) =>
    it.toString(16).padStart(8, "0"),
  ).join("");

/** The draft of a list that is pairs already. */
export function draftOf(name: string, pairs: [string, string][]): Required<ListDraft> {
  const reading = {
    encoding: null,
    separator: null,
    heading: null,
    sheet: null,
    columns: null,
    part: null,
  };
  return { name, pairs, text: "", file: null, reading };
}

/** Resolves to whether the change was made. If it was not, the player is told why. */
export async function change(what: Change, isWanted?: () => boolean): Promise<boolean> {
  const outcome = send("change_workshop", { change: what }, isWanted);
  attempt(outcome);
  const failure = await outcome;
  await keptAreFresh();
  return failure === null;
}

export async function loadDraft(): Promise<Draft> {
  const stored = draft.value ?? (await query("read_draft"));
  return (draft.value ??= stored);
}

/** Of several changes that wait for the disk, only the last is written. */
export function keepDraft(changes: Partial<Draft>): void {
  const next = { board: null, list: null, ...draft.value, ...changes };
  draft.value = next;
  void change({ type: "keep-draft", draft: next }, () => draft.value === next);
}

/** Opens `next`, after asking if there is a draft of its sort that it would replace. */
export async function open(next: Page): Promise<void> {
  const { board, list } = await loadDraft();
  const inTheWay = { editor: board, list, album: null }[next.type];
  if (inTheWay) displacing.value = next;
  else page.value = next;
}

export function goTo(next: Tab, id: string | null = null): void {
  batch(() => ([tab.value, chosen.value, page.value, sharing.value] = [next, id, null, null]));
}

/** Sets the draft of a board or a list aside, among the deleted things. */
export async function discardDraft(craft: Craft): Promise<boolean> {
  const isDone = await change({ type: "discard-draft", craft });
  draft.value = await query("read_draft");
  return isDone;
}

async function openDraft(craft: Craft): Promise<void> {
  const { board, list } = (draft.value = await query("read_draft"));
  goTo(craft === "board" ? "boards" : "lists");
  if (craft === "board" && board) page.value = { type: "editor", id: board[0], sketch: board[1] };
  else if (list) page.value = { type: "list", id: list[0], list: list[1] };
}

function welcome(arrival: Arrival): void {
  switch (arrival.type) {
    case "either":
      either.value = arrival.sketch;
      break;
    case "board":
      goTo("boards", arrival.id);
      break;
    case "list":
      goTo("lists", arrival.id);
      break;
    case "album":
      goTo("pictures", arrival.id);
      page.value = arrival;
      break;
    case "draft":
      void openDraft(arrival.craft);
      break;
    case "table":
      goTo("lists");
      void open({ type: "list", id: freshId(), list: arrival.list });
  }
  show(arrival.type === "either" ? "either" : "workshop");
}

onUpdate(({ arrival }) => {
  if (!arrival) return;
  const before = page.value;
  void keptAreFresh().then(() => {
    // Its card may show before the other lists are fresh, and the player may have opened it by now.
    const isOpened = "id" in arrival && page.value !== before && page.value?.id === arrival.id;
    if (!isOpened) batch(() => welcome(arrival));
  });
});
