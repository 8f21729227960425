// The little of the WebDriver protocol that the tests need, spoken to a driver on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { until } from "./desktop.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** The ids of all processes below `pid`, parents first. */
export function descendants(pid) {
  try {
    const lists = readdirSync(`/proc/${pid}/task`).map((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, "utf8"),
    );
    const children = lists.join(" ").split(" ").filter(Boolean).map(Number);
    return [...children, ...children.flatMap(descendants)];
  } catch {
    return [];
  }
}

export function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Opens a session with the driver on `port`, once that answers. */
export async function connect(port, alwaysMatch) {
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => request("GET", "/status").catch(() => null), "the driver");
  const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch } });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  return {
    send,
    /** Runs a function, or source text, in the page. */
    run: (code, ...values) =>
      send("POST", "/execute/sync", {
        script: typeof code === "string" ? code : `return (${code})(...arguments)`,
        args: values,
      }),
  };
}

/** Starts `binary` under a driver of its own. `prefix` is a command to run the driver through. */
export async function startSession({ binary, args = [], env, prefix = [] }) {
  const port = await freePort();
  const [program, ...words] = [...prefix, "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"];
  const driver = spawn(program, words, {
    env: { ...env, TAURI_WEBVIEW_AUTOMATION: "true" },
    stdio: "ignore",
    detached: true,
  });
  const stop = async () => {
    const all = [driver.pid, ...descendants(driver.pid)].filter(isAlive);
    if (all.length > 0) process.kill(-driver.pid, "SIGKILL");
    await until(() => !all.some(isAlive), "the game's processes to end");
  };
  try {
    const session = await connect(port, { "webkitgtk:browserOptions": { binary, args } });
    return { ...session, stop, pid: descendants(driver.pid)[0] };
  } catch (error) {
    await stop();
    throw error;
  }
}
