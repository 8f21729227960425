// A plain file server on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {string} folder @param {number} port 0 for any
 * @returns {Promise<{address: string, server: import("node:http").Server}>}
 */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const listening = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${listening.port}/`, server };
}
