// The only caller of Tauri. The names and types come from the app crate's two lists.

import { invoke } from "@tauri-apps/api/core";
import { listen } from "@tauri-apps/api/event";
import type { Answers, Command, Failure, Query, Settings, Update } from "../bindings";
import { numbered, type Reply } from "./queue";
import { receive, region, systemLanguage } from "./state";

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
    invoke<Update>(name, { seq, ...(values as object) }).then(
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
  return invoke(name, values as Record<string, unknown> | undefined);
}

/** The window's own command. */
export const toggleFullScreen = (): void => void invoke("toggle_full_screen");

export async function connect(): Promise<void> {
  await listen<Update>("update", ({ payload }) => receive(payload));
  const greeting = await query("start");
  systemLanguage.value = greeting.systemLanguage;
  if (greeting.region) region.value = greeting.region;
  queue.continueFrom(greeting.seq);
  receive(greeting.update);
}
