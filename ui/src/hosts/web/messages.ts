// What the page and its workers say to each other.

import type { Update } from "../../bindings";
import type { Halt, StorageTrouble } from "../../features/browser/state";

export type ToGame =
  | { type: "start"; module: WebAssembly.Module; locale: string; address?: string; link?: string }
  | { type: "call"; id: number; name: string; values: string }
  | { type: "found"; search: string; finding: string }
  | { type: "chosen"; files: File[]; folder?: string }
  | { type: "dropped"; files: File[] }
  | { type: "follow"; link: string }
  | { type: "visible"; isVisible: boolean }
  /** Saves, and then does nothing more. */
  | { type: "leave" };

/** Each is a `FromGame` as JSON, which the page reads sooner than a copied object, and a file's bytes. */
export type Batch = [json: string, bytes: Uint8Array<ArrayBuffer> | null][];

/** The web crate's `Message`, and then the worker's own. */
export type FromGame =
  | { type: "answer"; id: number; isOk: boolean; value: unknown }
  | { type: "update"; update: Update }
  | { type: "effect"; effect: unknown; gain: number }
  | { type: "music"; tune: unknown; gain: number }
  | { type: "search"; search: unknown }
  | { type: "choose"; endings: string[]; isFolder: boolean }
  | { type: "save"; name: string }
  | { type: "trouble"; trouble: StorageTrouble | null }
  | { type: "halt"; why: Halt };

/** Each is JSON from Rust, which the page passes on unread. */
export type Job =
  | { type: "search"; search: string }
  | { type: "effect"; effect: string; gain: number; rate: number }
  | { type: "music"; tune: string; count: number; rate: number };
