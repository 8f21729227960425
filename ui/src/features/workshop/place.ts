// Where in the workshop the player is, what they are working on, and what arrives from outside.

import { batch, computed, signal } from "@preact/signals";
import { attempt, show } from "../../app/actions";
import { backend } from "../../app/backend";
import { keptAreFresh } from "../../app/kept";
import { onUpdate, shown } from "../../app/state";
import type { Arrival, Change, Craft, Draft, Sketch, TypedList } from "../../bindings";

export type Tab = "boards" | "pictures" | "lists";

/** A page that covers the tabs. */
export type Page =
  | { type: "editor"; id: string; sketch: Sketch }
  | { type: "list"; id: string; list: TypedList }
  | { type: "album"; id: string };

export const tab = signal<Tab>("boards");
export const page = signal<Page | null>(null);

/** The id of the thing that is chosen on the tab. */
export const chosen = signal<string | null>(null);

/** Null until it has been read. */
export const draft = signal<Draft | null>(null);

/** A page that waits for leave to take the place of a draft. */
export const displacing = signal<Page | null>(null);

/** A thing that waits for leave to be deleted. */
export const deleting = signal<{ craft: Craft; id: string; name: string } | null>(null);

/** A grid that could be an outline or a board. */
export const either = signal<Sketch | null>(null);

export const freshId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (it) =>
    it.toString(16).padStart(8, "0"),
  ).join("");

/** Resolves to whether the change was made. If it was not, the player is told why. */
export async function change(what: Change, isWanted?: () => boolean): Promise<boolean> {
  const outcome = backend.changeWorkshop(what, isWanted);
  attempt(outcome);
  const failure = await outcome;
  await keptAreFresh();
  return failure === null;
}

export async function loadDraft(): Promise<Draft> {
  const stored = draft.value ?? (await backend.readDraft());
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
  batch(() => ([tab.value, chosen.value, page.value] = [next, id, null]));
}

/** The game that the editor has started. While it is asked about, it has no id yet. */
const trial = signal<{ after?: string; id?: string } | null>(null);

export const isOnTrial = computed(() => !!trial.value?.id && trial.value.id === shown.value?.id);

export function tryOut(sketch: Sketch): void {
  trial.value = { after: shown.value?.id };
  attempt(backend.playSketch(sketch));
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
    case "table":
      goTo("lists");
      void open({ type: "list", id: freshId(), list: arrival.list });
  }
  show(arrival.type === "either" ? "either" : "workshop");
}

onUpdate(({ arrival, sitting }) => {
  if (trial.value && !trial.value.id && sitting?.id !== trial.value.after)
    trial.value = { id: sitting?.id };
  if (arrival) void keptAreFresh().then(() => batch(() => welcome(arrival)));
});
