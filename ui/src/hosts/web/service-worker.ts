// Answers from the files of one version, all fetched before any is used.

import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

/** The build fills this in. */
declare const FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;

// Chat programs add parameters of their own to a link.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

addEventListener("message", () => void skipWaiting());
