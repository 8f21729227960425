// What only a browser has to say. On the desktop, these stay as they are.

import { signal } from "@preact/signals";

export type StorageTrouble = "full" | "forbidden" | "failing";

/** Another tab has the game, or it has stopped. */
export type Halt = "elsewhere" | "failed";

export const isInBrowser = signal(false);
export const storageTrouble = signal<StorageTrouble | null>(null);
export const halted = signal<Halt | null>(null);
