// The way to Rust, over whichever host there is. The names and types come from the app crate's lists.

import type { Answers, Command, Failure, Query, Settings, Update } from "../bindings";
import { numbered, type Reply } from "./queue";
import { hasRooms, receive, region, systemLanguage, webAddress } from "./state";

export interface Host {
  /** Rejects with a `Failure`, or with a text that says what is wrong with the call. */
  call<Answer>(name: string, values?: Record<string, unknown>): Promise<Answer>;
  /** For the updates that no command asked for. */
  listen(receive: (update: Update) => void): Promise<unknown>;
  toggleFullScreen(): void;
}

let host: Host;

const queue = numbered<Update>(receive);

/** Resolves to why the command did nothing, or to null. */
export type Outcome = Promise<Failure | null>;

/** A call's arguments. Any part of the settings will do, which the generated types cannot say. */
type Values<Call> = {
  [Key in Exclude<keyof Call, "command">]: Key extends "changes" ? Partial<Settings> : Call[Key];
};

/** The arguments of the call `Name`. They can be left out if it has none. */
type Arguments<List, Name, Call = Extract<List, { command: Name }>> = keyof Call extends "command"
  ? [values?: Record<string, never>]
  : [values: Values<Call>];

/** `isWanted` is asked once every earlier command has been answered. */
export function send<Name extends Command["command"]>(
  name: Name,
  ...[values, isWanted]: [...Arguments<Command, Name>, isWanted?: () => boolean]
): Outcome {
  const call = (seq: number): Promise<Reply<Update>> =>
    host.call<Update>(name, { seq, ...(values as object) }).then(
      (data) => ({ status: "ok", data }),
      (error: unknown) => {
        // A text or an Error means that the call was never understood.
        if (typeof error === "string" || error instanceof Error) throw error;
        return { status: "error", error: error as Failure };
      },
    );
  return queue.send(call, isWanted as (() => boolean) | undefined);
}

export function query<Name extends keyof Answers>(
  name: Name,
  ...[values]: Arguments<Query, Name>
): Promise<Answers[Name]> {
  return host.call(name, values as Record<string, unknown> | undefined);
}

export const toggleFullScreen = (): void => host.toggleFullScreen();

export async function connect(to: Host): Promise<void> {
  host = to;
  await host.listen(receive);
  const greeting = await query("start");
  systemLanguage.value = greeting.systemLanguage;
  [webAddress.value, hasRooms.value] = [greeting.webAddress, greeting.hasRooms];
  if (greeting.region) region.value = greeting.region;
  queue.continueFrom(greeting.seq);
  receive(greeting.update);
}
