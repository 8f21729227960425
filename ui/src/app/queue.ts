// Commands go out one at a time, numbered, so that none is lost, doubled or overtaken.

import type { Failure } from "../bindings";

export type Reply<T> = { status: "ok"; data: T } | { status: "error"; error: Failure };
type Command<T> = (seq: number) => Promise<Reply<T>>;

export interface Queue<T> {
  /** `isWanted` is asked once every earlier command has been answered. */
  send(command: Command<T>, isWanted?: () => boolean): Promise<Failure | null>;
  continueFrom(seq: number): void;
}

export function numbered<T>(receive: (data: T) => void): Queue<T> {
  let next = 0;
  let last: Promise<unknown> = Promise.resolve();

  async function run(command: Command<T>): Promise<Failure | null> {
    const seq = next++;
    const reply = await command(seq);
    if (reply.status === "ok") {
      receive(reply.data);
      return null;
    }
    const failure = reply.error;
    if (failure.type !== "repeated" && failure.type !== "out-of-order") return failure;
    next = failure.expected;
    // If this very number was the last one taken, the command arrived twice and has been carried out.
    return failure.expected === seq + 1 ? failure : run(command);
  }

  return {
    send(command: Command<T>, isWanted = (): boolean => true): Promise<Failure | null> {
      const outcome = last.then(() => (isWanted() ? run(command) : null));
      last = outcome.catch(() => undefined);
      return outcome;
    },
    continueFrom(seq: number): void {
      next = seq;
    },
  };
}
