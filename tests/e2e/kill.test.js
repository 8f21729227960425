// Kills the real process while it plays and saves. `npm run test:kill` does it 200 times.

import { existsSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { sleep } from "../support/desktop.js";
import { test } from "../support/fixtures.js";
import { classic, results } from "../support/game.js";

const KILLS = Number(process.env.KILLS ?? 6);

/** Wins one small game, and reports its id at the moment that the result panel may show. */
const WIN_ONE = `const [setup, done] = arguments;
  (async () => {
    const { invoke } = __TAURI_INTERNALS__;
    let { seq } = await invoke("start");
    let update = await invoke("new_game", { seq: seq++, setup });
    while (update.sitting.game.status === "playing") {
      const { path } = (await invoke("hint", { seq: seq++ })).events[0];
      for (const cell of [path[0], path.at(-1)]) update = await invoke("select_tile", { seq: seq++, cell });
    }
    while (!update.sitting.summary) ({ update } = await invoke("start"));
    return update.unsaved ? "not saved" : update.sitting.id;
  })().then(done, (error) => done(JSON.stringify(error)));`;

test(
  `${KILLS} kills at random moments lose no acknowledged result`,
  { timeout: KILLS * 20_000 },
  async ({ open, home }) => {
    // A long profile takes long to write, so that many kills land inside a write.
    home.settle({}, results(1500));
    const acknowledged = results(1500).map(({ id }) => id);
    let [seed, insideAWrite] = [1, 0];
    for (let kill = 0; kill < KILLS; kill++) {
      const game = await open();
      expect(await game.text(".notice")).toBeNull();
      const winOne = () =>
        game.send("POST", "/execute/async", {
          script: WIN_ONE,
          args: [classic({ rows: 2, cols: 4, kinds: 3 })],
        });
      acknowledged.push(await winOne());
      const playing = (async () => {
        for (;;) acknowledged.push(await winOne());
      })().catch(() => "killed");
      seed = (seed * 48_271) % 2_147_483_647;
      await sleep(seed % 400);
      process.kill(game.pid, "SIGKILL");
      await game.stop();
      await playing;

      const scratch = ["profile.json.tmp", "profile.json.bak.tmp", "game.json.tmp"];
      insideAWrite += scratch.some((name) => existsSync(path.join(home.data, name)));
      const stored = new Set(home.read().results.map(({ id }) => id));
      expect(acknowledged.filter((id) => !stored.has(id))).toEqual([]);
    }
    console.log(
      `${KILLS} kills, ${insideAWrite} inside a write; ${acknowledged.length - 1500} results acknowledged`,
    );
  },
);
