// The real game in a real window, as a player handles it.

import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { binary, ROOT } from "../../scripts/shell.js";
import { until } from "./desktop.js";
import { isAlive, startSession } from "./webdriver.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export function llk(args, input) {
  return JSON.parse(
    execFileSync(binary("llk"), [...args, "--json"], {
      input,
      encoding: "utf8",
      maxBuffer: 1 << 26,
    }),
  );
}

export const llkLines = (args) =>
  execFileSync(binary("llk"), [...args, "--json"], { encoding: "utf8", maxBuffer: 1 << 26 })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const deal = (options = "") =>
  llk(["deal", "--seed", "1", ...options.split(" ").filter(Boolean)]);
export const boardText = (grid, shift = "none") =>
  `shift: ${shift}\n${grid.map((row) => row.join(" ")).join("\n")}`;
export const solve = (grid, shift) => llk(["solve", "-"], boardText(grid, shift)).solution;

export const classic = (recipe, limit = null) => ({
  mode: "classic",
  limit,
  recipe: {
    rows: 8,
    cols: 10,
    kinds: 15,
    shift: "none",
    paths: "outside",
    difficulty: "normal",
    shape: null,
    ...recipe,
  },
});

/** The setting for two at one screen. */
export const duo = (terms, more) => ({
  terms,
  outline: null,
  together: true,
  headStarts: [0, 0],
  surprise: false,
  controls: "mouse",
  ...more,
});

/** Finished games, as a profile holds them. */
export const results = (count) =>
  Array.from({ length: count }, (_, number) => ({
    id: `stored-${number}`,
    finished: 1_700_000_000 + number * 9000,
    began: null,
    player: "",
    setup: classic(),
    code: null,
    outcome: "won",
    timeMs: 95_000 + ((number * 7919) % 60_000),
    score: 400 + (number % 90) * 10,
    help: { hints: number % 3, reshuffles: 0, undos: 0 },
  }));

export const LEVELS = JSON.parse(
  readFileSync(path.join(ROOT, "assets/levels/journey.json"), "utf8"),
).flatMap(({ levels }) => levels);

/** A win without help. */
export const won = (setup, number, more) => ({
  ...results(number + 1)[number],
  setup,
  help: { hints: 0, reshuffles: 0, undos: 0 },
  ...more,
});

/** A player's home folder. */
export class Home {
  constructor(root = mkdtempSync(path.join(tmpdir(), "lianliankan-"))) {
    this.root = root;
    this.data = path.join(root, ".local/share/org.lianliankan.game");
  }

  /** Writes a file in the home folder, and returns its path. */
  file(name, content) {
    const file = path.resolve(this.root, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  }

  store(name, content) {
    return this.file(path.join(this.data, name), content);
  }

  /** Makes this the home of someone who has played before. */
  settle(settings = {}, results = []) {
    this.store(
      "profile.json",
      JSON.stringify({ version: 1, settings: { tutored: true, ...settings }, results }),
    );
    return this;
  }

  read(name = "profile.json") {
    return JSON.parse(readFileSync(path.join(this.data, name), "utf8"));
  }

  /** The finished games on disk, each under its player's first name. */
  results() {
    const file = path.join(this.data, "history.jsonl");
    const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line)).filter((line) => line.outcome);
  }

  /** The name of the file of the one unfinished game, if there is one. */
  savedGame() {
    const folder = path.join(this.data, "games");
    const name = existsSync(folder) && readdirSync(folder).find((it) => it.endsWith(".json"));
    return name && `games/${name}`;
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true });
  }
}

export async function launch(desktop, home, { args, env, ...rest } = {}) {
  const session = await startSession({
    binary: binary("lianliankan"),
    args,
    env: { ...desktop.env, HOME: home.root, ...env },
    ...rest,
  });
  const game = new Game(session, desktop);
  await game.find("main");
  return game;
}

export class Game {
  constructor(session, desktop) {
    Object.assign(this, session, { desktop });
  }

  /** Runs a function in the page, and waits for its promise. */
  runAsync(code, ...args) {
    const script = `const all = [...arguments], done = all.pop(); (${code})(...all).then(done)`;
    return this.send("POST", "/execute/async", { script, args });
  }

  /** The text of the first match, or null. */
  text(selector) {
    return this.run((css) => document.querySelector(css)?.textContent ?? null, selector);
  }

  find(selector) {
    return until(() => this.run((css) => !!document.querySelector(css), selector), selector);
  }

  /** The text of each match that is not hidden. */
  texts(selector) {
    return this.run(
      (css) =>
        [...document.querySelectorAll(css)]
          .filter((it) => getComputedStyle(it).visibility === "visible")
          .map((it) => it.textContent),
      selector,
    );
  }

  /** A result's time or score, without its label. */
  async headline() {
    return (await this.text(".result .headline"))?.split(" ").at(-1);
  }

  /** What Rust would have the page show. */
  async state() {
    return (await this.invoke("start")).ok.update;
  }

  /** Waits until a fresh board has turned its faces up. */
  async dealt() {
    await this.find("[data-kind]");
    await until(async () => !(await this.state()).sitting.game.dealing, "the faces");
  }

  figure(name) {
    return this.text(`.hud .${name} dd`);
  }

  /** Each cell's `data-kind`. Among several boards, `within` selects one. */
  grid(within = "") {
    return this.run(
      (css) =>
        [...document.querySelectorAll(`${css} [role=row]`)].map((row) =>
          [...row.children].map((cell) => Number(cell.dataset.kind ?? NaN)),
        ),
      within,
    );
  }

  /** The middle of each cell's box, in the window. */
  points(cells, within = "") {
    return this.run(
      (all, css) =>
        all.map(([row, col]) => {
          const box = document
            .querySelector(`${css} [role=gridcell][data-row="${row}"][data-col="${col}"]`)
            .getBoundingClientRect();
          return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
        }),
      cells,
      within,
    );
  }

  /** Real pointer events, `gap` ms apart. */
  tap(points, { gap = 0, hold = 0, button = 0 } = {}) {
    const pause = (duration) => (duration ? [{ type: "pause", duration }] : []);
    const actions = points.flatMap(([x, y]) => [
      { type: "pointerMove", x, y, duration: 0 },
      { type: "pointerDown", button },
      ...pause(hold),
      { type: "pointerUp", button },
      ...pause(gap),
    ]);
    return this.send("POST", "/actions", {
      actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
    });
  }

  async click(cells, options) {
    await this.tap(await this.points(cells), options);
  }

  /** Clicks the button or choice whose name starts with `name`, once it is there and at rest. */
  async press(name, how) {
    await this.tap([await this.locate(name)], how);
  }

  async pressEach(...names) {
    for (const name of names) await this.press(name);
  }

  locate(name) {
    const locate = (wanted) => {
      const top = document.querySelector("dialog[open]") ?? document;
      if (document.getAnimations().some((animation) => animation.animationName === "rise"))
        return null;
      const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim();
      const all = [...top.querySelectorAll("button:not(:disabled), label")].filter(
        (it) => getComputedStyle(it).visibility === "visible",
      );
      const control =
        all.find((it) => nameOf(it) === wanted) ?? all.find((it) => nameOf(it).startsWith(wanted));
      control?.scrollIntoView({ block: "nearest" });
      const box = control?.getBoundingClientRect();
      return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    };
    return until(() => this.run(locate, name), `a control named "${name}"`);
  }

  /** Keys from the X server, as xdotool names them. */
  keys(...names) {
    this.desktop.xdotool("key", "--delay", "25", ...names);
  }

  /** Solves the board that is on screen, and plays all but the last `leave` moves. */
  async clear({ shift, leave = 0 } = {}) {
    await this.find("[data-kind]");
    // The back of a word pair is its front's kind plus 42.
    const grid = (await this.grid()).map((row) =>
      row.map((kind) => (kind > 42 ? kind - 42 : kind)),
    );
    const solution = solve(grid, shift);
    await this.click(solution.slice(0, solution.length - leave).flat());
  }

  /** Calls a command directly, as the page would. Gives `{ ok }` or `{ error }`. */
  invoke(command, values = {}) {
    const call = (...all) =>
      window.__TAURI_INTERNALS__.invoke(...all).then(
        (ok) => ({ ok }),
        (error) => ({ error }),
      );
    return this.runAsync(call, command, values);
  }

  /** All the records as the first release listed them, in the order of its answer `first`. */
  async recordsLike(first) {
    const { entries, tally } = (await this.invoke("list_records")).ok;
    const place = ({ setup }) => first.tables.findIndex((it) => isDeepStrictEqual(it.setup, setup));
    const tables = [];
    for (const { setup } of entries) tables.push((await this.invoke("read_table", { setup })).ok);
    return { tally, tables: tables.sort((a, b) => place(a) - place(b)) };
  }

  /** What axe-core finds wrong with the screen, once `selector` is on it. */
  async violations(selector) {
    await this.find(selector);
    if (!(await this.run(() => "axe" in window))) await this.run(readFileSync(AXE, "utf8"));
    return this.runAsync(async () =>
      (await window.axe.run()).violations.map(({ id, nodes }) => [
        id,
        nodes[0].html,
        nodes[0].failureSummary,
      ]),
    );
  }

  /** Closes the window as its close button would. */
  async quit() {
    await this.desktop.close("^Lianliankan");
    await until(() => !isAlive(this.pid), "the game to quit");
    await this.stop();
  }
}
