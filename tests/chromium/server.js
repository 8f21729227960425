// Serves the built UI on loopback, and passes its commands to the real app crate.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { TARGET } from "../../scripts/packaging/project.js";
import { ROOT } from "../../scripts/shell.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Runs in the page, in the place of Tauri's own script. */
export function standInForTauri() {
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callback,
    async invoke(command, values) {
      if (command === "plugin:event|listen") {
        const updates = new EventSource("/updates");
        updates.onmessage = ({ data }) => values.handler({ payload: JSON.parse(data).update });
        return new Promise((listening) => (updates.onopen = listening));
      }
      const body = JSON.stringify({ command, ...values });
      const answer = await (await fetch("/invoke", { method: "POST", body })).json();
      return "error" in answer ? Promise.reject(answer.error) : answer.ok;
    },
  };
}

export async function serve(dataFolder, args) {
  const app = spawn(path.join(TARGET, "debug/examples/piped_app"), [dataFolder, ...args], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const [asking, listening] = [[], []];
  createInterface(app.stdout).on("line", (line) => {
    if (!line.startsWith('{"update"')) asking.shift().end(line);
    else for (const page of listening) page.write(`data: ${line}\n\n`);
  });
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/invoke") {
      const call = await text(request).catch(() => "{}");
      asking.push(response);
      if (app.stdin.writable) app.stdin.write(`${call}\n`);
    } else if (pathname === "/updates") {
      response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
      listening.push(response);
    } else {
      const file = path.join(ROOT, "ui/dist", pathname === "/" ? "index.html" : pathname);
      const content = await readFile(file).catch(() => null);
      response
        .writeHead(content ? 200 : 404, { "Content-Type": TYPES[path.extname(file)] ?? "" })
        .end(content);
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}`,
    async stop() {
      server.close();
      app.stdin.end();
      await once(app, "exit");
    },
  };
}
