// The other players: real `llk` processes, and sockets that say whatever a test wants.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { binary } from "../../../scripts/shell.js";
import { until } from "../../support/desktop.js";
import { test as base } from "../../support/fixtures.js";
import { connectComputer } from "./lan.js";

class Llk {
  lines = [];
  errors = "";

  constructor(args, prefix) {
    const [program, ...words] = [...prefix, binary("llk"), ...args, "--json"];
    this.process = spawn(program, words, { env: { PATH: process.env.PATH, LANG: "C.UTF-8" } });
    createInterface(this.process.stdout).on("line", (line) => this.lines.push(JSON.parse(line)));
    this.process.stderr.on("data", (text) => (this.errors += text));
    this.status = once(this.process, "close").then(([status]) => status);
  }

  async address() {
    return (await until(() => this.lines[0], "a room")).addresses[0];
  }

  /** Waits until its board is down to `pairs`. */
  reaches(pairs) {
    return until(() => this.lines.find((line) => line.pairs_left <= pairs), `${pairs} pairs left`);
  }

  /** Its last line's standings, as `[name, pairs left]`. They may wait 30 s for a guest who has dropped. */
  async standings() {
    await until(() => this.lines.at(-1)?.standings ?? this.errors, "standings", 60_000);
    if (this.errors) throw new Error(this.errors);
    return this.lines.at(-1).standings.map(({ name, pairs_left }) => [name, pairs_left]);
  }

  async complaint() {
    return `${await this.status} ${this.errors}`;
  }

  kill() {
    this.process.kill("SIGKILL");
    return this.status;
  }
}

class Caller {
  heard = [];

  /** It echoes pings, unless it is `deaf` and reads nothing. */
  constructor(address, { deaf = false, from } = {}) {
    const [host, port] = address.split(":");
    this.socket = connect({ host, port, localAddress: from });
    this.closed = new Promise((done) => this.socket.on("close", done));
    // A reset is one of the ways in which a room hangs up.
    this.socket.on("error", () => {});
    if (deaf) return;
    const lines = createInterface(this.socket).on("error", () => {});
    lines.on("line", (line) => {
      const message = JSON.parse(line);
      this.heard.push(message);
      if (message.type === "ping") this.say({ ...message, type: "pong" });
    });
  }

  say(...messages) {
    this.socket.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
    return this;
  }

  hello(name, more) {
    return this.say({ type: "hello", game: "lianliankan", protocol: 3, name, ...more });
  }

  ready() {
    return this.say({ type: "order", order: { type: "ready", ready: true } });
  }

  get room() {
    return this.heard.findLast((message) => message.room)?.room;
  }

  /** Why the room hung up, if it said. */
  async farewell() {
    await this.closed;
    return this.heard.find(({ type }) => type === "farewell")?.reason;
  }
}

/** A fixture that makes things, and ends each after the test. */
const maker =
  (make, end) =>
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from its first parameter.
  async ({}, use) => {
    const made = [];
    await use((...options) => made[made.push(make(...options)) - 1]);
    for (const thing of made) await end(await thing);
  };

export const test = base.extend({
  /** Starts `llk` with words, or a list of them. */
  llk: maker(
    (args, prefix = []) => new Llk(Array.isArray(args) ? args : args.split(" "), prefix),
    (llk) => llk.kill(),
  ),
  call: maker(
    (address, options) => new Caller(address, options),
    (caller) => caller.socket.destroy(),
  ),
  computer: maker(connectComputer, (computer) => computer.remove()),
});
