// The worker that the game runs in. It takes one message at a time, and stores what has changed.

import init, { Game } from "llk-web";
import type { FromGame, ToGame } from "./messages";
import { isRoutine, Overtaken, Store } from "./store";

/** How long storage that has failed is left alone, unless a result waits. */
const RETRY_MS = 2000;

const store = new Store();
let game: Game | undefined;
let turns: Promise<void> = Promise.resolve();
let nextStep: number | undefined;
let retryAt = 0;
let told: Store["trouble"] = null;

const post = (message: FromGame): void => postMessage([[JSON.stringify(message), null]]);

function halt(error: unknown): void {
  game = undefined;
  if (!(error instanceof Overtaken)) console.error(error);
  post({ type: "halt", why: error instanceof Overtaken ? "elsewhere" : "failed" });
}

function inTurn(work: () => Promise<void>): void {
  turns = turns.then(work).catch(halt);
}

async function flush(durability: IDBTransactionDurability): Promise<void> {
  await store.flush(durability);
  retryAt = store.trouble ? performance.now() + RETRY_MS : 0;
  if (store.trouble !== told) post({ type: "trouble", trouble: (told = store.trouble) });
}

/** A result, or a change in the workshop, is stored before the page hears of it. A move is not. */
async function deliver(from: Game): Promise<void> {
  const [changes, messages] = [from.takeChanges(), from.takeMessages()];
  store.add(changes);
  if (messages.length > 0 && !isRoutine(changes)) await flush("strict");
  else if (performance.now() >= retryAt) flush("relaxed").catch(halt);
  if (messages.length > 0) postMessage(messages);
}

async function step(): Promise<void> {
  if (!game) return;
  const pause = game.step();
  await deliver(game);
  stepAfter(pause);
}

function stepAfter(ms: number): void {
  clearTimeout(nextStep);
  nextStep = setTimeout(inTurn, ms, step);
}

async function take(message: ToGame): Promise<void> {
  if (message.type === "start") {
    const [files] = await Promise.all([store.read(), init({ module_or_path: message.module })]);
    game = new Game(files, message.locale, message.address, message.link);
  }
  if (!game) return;
  if (message.type === "call") game.call(message.id, message.name, message.values);
  else if (message.type === "found") game.found(message.search, message.finding);
  else if (message.type === "chosen") game.chosen(message.files, message.folder);
  else if (message.type === "dropped") game.dropped(message.files);
  else if (message.type === "follow") game.follow(message.link);
  else if (message.type === "visible") game.setVisible(message.isVisible);
  else if (message.type === "leave") game.setVisible(false);
  await deliver(game);
  // At once, and not after a timer: a tab that is hidden may not get another turn.
  await step();
  if (message.type !== "leave") return;
  await flush("strict");
  game = undefined;
}

onmessage = ({ data }: MessageEvent<ToGame>): void => inTurn(() => take(data));
