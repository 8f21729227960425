// Kills the real process while it migrates, plays and saves. `npm run test:kill` does it 200 times.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { binary, ROOT } from "../../scripts/shell.js";
import { sleep } from "../support/desktop.js";
import { test } from "../support/fixtures.js";
import { classic, results } from "../support/game.js";

const KILLS = Number(process.env.KILLS ?? 6);

/**
 * Rewrites each sort of thing in the workshop under a new name. Then wins one small game, and reports
 * its id at the moment that the result panel may show.
 */
const WIN_ONE = `const [setup, changes, done] = arguments;
  (async () => {
    const { invoke } = __TAURI_INTERNALS__;
    let { seq } = await invoke("start");
    for (const change of changes) await invoke("change_workshop", { seq: seq++, change });
    let update = await invoke("new_game", { seq: seq++, setup });
    // The last kill may have left a game half played.
    if (update.replacing) update = await invoke("decide_replacing", { seq: seq++, replace: true });
    while (update.sitting.game.status === "playing") {
      const { path } = (await invoke("hint", { seq: seq++ })).events[0];
      for (const cell of [path[0], path.at(-1)]) update = await invoke("select_tile", { seq: seq++, cell });
    }
    while (!update.sitting.summary) ({ update } = await invoke("start"));
    return update.unsaved ? "not saved" : update.sitting.id;
  })().then(done, (error) => done(JSON.stringify(error)));`;

const THINGS = readFileSync(path.join(ROOT, "tests/fixtures/workshop-1.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const fileOf = (thing) => `workshop/${Object.keys(thing).at(-1)}-${thing.id}.json`;

function renaming(name) {
  const [{ board, id: boardId }, { id: albumId }, { list, id: listId }] = THINGS;
  return [
    { type: "keep-board", id: boardId, sketch: { ...board, name } },
    { type: "keep-album", id: albumId, name, crops: [] },
    { type: "keep-list", id: listId, list: { ...list, name } },
    { type: "keep-draft", draft: { board: [boardId, { ...board, name }], list: null } },
  ];
}

test(
  `${KILLS} kills at random moments lose no acknowledged result, board, album, list or draft`,
  { timeout: KILLS * 20_000 },
  async ({ open, home, desktop }) => {
    // A long profile of the first release takes long to migrate.
    const earlier = results(20_000);
    home.settle({}, earlier);
    const acknowledged = earlier.map(({ id }) => id);
    let [seed, migrating, insideAWrite] = [1, 0, 0];
    const random = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
    const scratch = new Set();
    const size = (name) =>
      statSync(path.join(home.data, name), { throwIfNoEntry: false })?.size ?? 0;

    for (let kill = 0; kill < KILLS / 2; kill++) {
      // Once a migration has ended, the next kill needs another.
      if (home.read().version > 1) {
        expect(home.results()).toHaveLength(earlier.length);
        rmSync(home.data, { recursive: true });
        home.settle({}, earlier);
      }
      const [before, env] = [size("history.jsonl"), { ...desktop.env, HOME: home.root }];
      const child = spawn(binary("lianliankan"), [], { env, stdio: "ignore", detached: true });
      while (size("history.jsonl") === before && size("profile.json") > 1e6) await sleep(1);
      await sleep(random(60));
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
      migrating += home.read().version === 1;
    }
    expect(migrating).toBeGreaterThan(0);

    for (const thing of THINGS) home.store(fileOf(thing), JSON.stringify(thing));
    for (let kill = 0; kill < KILLS / 2; kill++) {
      const game = await open();
      expect(await game.text(".notice")).toBeNull();
      const winOne = () =>
        game.send("POST", "/execute/async", {
          script: WIN_ONE,
          args: [classic({ rows: 2, cols: 4, kinds: 3 }), renaming(String(acknowledged.length))],
        });
      acknowledged.push(await winOne());
      const playing = (async () => {
        for (;;) acknowledged.push(await winOne());
      })().catch(() => "killed");
      await sleep(random(400));
      process.kill(game.pid, "SIGKILL");
      await game.stop();
      await playing;

      const isScratch = (name) => name.endsWith(".tmp") && !scratch.has(name) && scratch.add(name);
      const hasNewScratch =
        readdirSync(home.data, { recursive: true }).filter(isScratch).length > 0;
      insideAWrite += hasNewScratch || size("history.jsonl") !== size("history.jsonl.bak");
      const stored = new Set(home.results().map(({ id }) => id));
      expect(acknowledged.filter((id) => !stored.has(id))).toEqual([]);
      for (const thing of THINGS) {
        const { board, album, list, draft } = home.read(fileOf(thing));
        const { name } = board ?? album ?? list ?? draft.board[1];
        expect(Number(name)).toBeGreaterThanOrEqual(acknowledged.length - 1);
      }
    }
    console.log(
      `${KILLS} kills, ${migrating} in a migration, ${insideAWrite} inside another write; ${acknowledged.length - earlier.length} results acknowledged`,
    );
  },
);
