// The built game on the plainest of servers: deep in a folder, with no headers of its own, and with no
// idea what WebAssembly is.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../scripts/packaging/project.js";

const FOLDER = "/school/class 3/llk/";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

export class Site {
  /** The files that it serves, and the paths that have been asked for. */
  folder = path.join(DIST, "web");
  requests = [];
  /** Whether the game is told its address, as a build for this site would be. */
  hasLinks = true;
  isGzipping = false;
  bytesSent = 0;
  #zipped = new Map();

  async start() {
    this.server = createServer((request, response) => this.#answer(request, response));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.server.address().port}${encodeURI(FOLDER)}`;
    return this;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  async #answer(request, response) {
    this.requests.push(request.url);
    const asked = decodeURI(new URL(request.url, this.address).pathname);
    const name = asked.startsWith(FOLDER) && (asked.slice(FOLDER.length) || "index.html");
    let content = name && (await readFile(path.join(this.folder, name)).catch(() => null));
    if (!content) return response.writeHead(404).end();
    if (name === "index.html") {
      const address = this.hasLinks ? this.address : "";
      content = String(content).replace(/(name="address" content=")[^"]*/, `$1${address}`);
    }
    if (this.isGzipping) {
      content = this.#zipped.get(name) ?? gzipSync(content);
      this.#zipped.set(name, content);
      response.setHeader("Content-Encoding", "gzip");
    }
    this.bytesSent += content.length;
    response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream");
    response.end(content);
  }
}
