// The room as the screens see it, and what its buttons do.

import { computed, effect, signal } from "@preact/signals";
import { attempt, change, closeSheet, show } from "../../app/actions";
import { send } from "../../app/backend";
import { isEcho } from "../../app/habits";
import { parted } from "../../app/setups";
import { notices, notify, sheet, shown, status, versus } from "../../app/state";
import type { Attack, Order, Racer, Seat, Strength, VersusChoice } from "../../bindings";

export const STRENGTHS: Strength[] = ["beginner", "skilled", "master"];

export const room = computed(() => versus.value?.room ?? null);
export const me = computed(() => racerAt(versus.value?.seat));

/** Whether the player has gone on from a race's result to the lobby. */
export const pastResult = signal(false);
const raceId = computed(() => shown.value?.id);
effect(() => {
  if (raceId.value) pastResult.value = false;
});

export const inLobby = computed(
  () =>
    !!versus.value?.online && room.value?.phase === "lobby" && (!shown.value || pastResult.value),
);

/** A guest who has dropped, while the result waits to hear whether they finished first. */
export const awaited = computed(() => {
  const { phase, racers = [], standings = [] } = room.value ?? {};
  if (phase !== "racing" || standings[0]?.pairsLeft !== 0) return undefined;
  return racers.find(({ seat, presence }) => presence === "away" && standingOf(seat).pairsLeft);
});

export function racerAt(seat?: Seat | null): Racer | undefined {
  return room.value?.racers.find((racer) => racer.seat === seat);
}

/** A place from 1, which is null until someone has made a match, and the pairs that are left. */
export function standingOf(seat?: Seat | null): { place: number | null; pairsLeft?: number } {
  const standings = room.value?.standings ?? [];
  const above = standings.findIndex((standing) => standing.seat === seat);
  const isRanked = above >= 0 && standings.some(({ timeMs }) => timeMs > 0);
  return { place: isRanked ? above + 1 : null, pairsLeft: standings[above]?.pairsLeft };
}

/** Opens a room for friends, or races the computer, on what the form says. */
export function openRoom(form: VersusChoice, isForFriends: boolean): void {
  const [recipe, outline] = parted(form.terms.recipe);
  const choice = { ...form, terms: { ...form.terms, recipe } };
  change({ versus: choice, versusOutline: outline });
  attempt(
    isForFriends
      ? send("host_room", { terms: choice.terms, outline, surprise: !!choice.surprise })
      : send("race_computers", { choice, outline }),
  );
}

/** What was last typed on the Join page, for the next visit. */
export const invitation = signal({ address: "", code: "" });

export function joinRoom({ address, code } = invitation.value): void {
  // Why the last try failed is no news any more.
  notices.value = [];
  attempt(send("join_room", { address, code }));
}

export function order(what: Order): void {
  attempt(send("order_room", { order: what }));
}

export function rematch(): void {
  pastResult.value = true;
  order({ type: "ready", ready: true });
}

export function attack(kind: Attack): void {
  if (versus.value && !isEcho(kind)) attempt(send("attack", { attack: kind }));
}

export function leave(): void {
  closeSheet();
  attempt(send("leave_room"));
}

/** What leaving now would cost, as keys of the words for it. */
export const stakes = computed(() => {
  if (!versus.value || !room.value || versus.value.link.type === "ended") return [];
  const { phase, racers } = room.value;
  const hasGuests = racers.some(
    (racer) => racer !== me.value && !racer.computer && racer.presence !== "left",
  );
  return [
    phase === "racing" &&
      status.value === "playing" &&
      !versus.value.unopposed &&
      ("leave-loses" as const),
    phase === "racing" && status.value === "won" && ("leave-undecided" as const),
    versus.value.hosting && hasGuests && ("leave-closes" as const),
  ].filter((stake) => stake !== false);
});

export function askToLeave(): void {
  if (stakes.value.length > 0) show("leave");
  else leave();
}

// The race may end while the question is up.
const phase = computed(() => room.value?.phase);
phase.subscribe(() => {
  if (sheet.peek() === "leave") closeSheet();
});

// Someone who waits for the next race has seen their result. If the room ends, they are told why and go Home.
const waitsInVain = computed(() => inLobby.value && versus.value?.link.type === "ended");
waitsInVain.subscribe((isSo) => {
  const link = versus.peek()?.link;
  if (!isSo || link?.type !== "ended") return;
  notify({ message: link.why, problem: true });
  leave();
});
