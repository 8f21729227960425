// The page in Tauri's window. Nothing else calls Tauri.

import { invoke } from "@tauri-apps/api/core";
import { listen } from "@tauri-apps/api/event";
import { start } from "../app/start";
import type { Update } from "../bindings";

void start({
  call: invoke,
  listen: (receive) => listen<Update>("update", ({ payload }) => receive(payload)),
  toggleFullScreen: () => void invoke("toggle_full_screen"),
});
