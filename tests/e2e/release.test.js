// A data folder that the first release wrote opens whole. `tests/fixtures/release-1` was recorded
// from its binary.

import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../scripts/shell.js";
import { leadInTime } from "../../ui/src/features/play/lead";
import { test } from "../support/fixtures.js";

const RELEASE = path.join(ROOT, "tests/fixtures/release-1");
const read = (name) => readFileSync(path.join(RELEASE, name), "utf8");

test("its data folder opens whole, and again after a restart", async ({ open, home }) => {
  cpSync(path.join(RELEASE, "data"), home.data, { recursive: true });
  const { replays, list_records: records, ...answers } = JSON.parse(read("answers.json"));
  // The page works this out now.
  const { leadMs } = answers.start.update.sitting.ghost;
  delete answers.start.update.sitting.ghost.leadMs;
  // Levels have no allowance of hints and reshuffles now.
  delete answers.list_levels.allowance;
  for (let launch = 0; launch < 2; launch++) {
    const game = await open();
    expect(await game.text(".notice")).toBeNull();
    for (const [command, answer] of Object.entries(answers))
      expect((await game.invoke(command)).ok, command).toMatchObject(answer);
    expect(await game.recordsLike(records)).toMatchObject(records);
    const { ghost, game: raced } = (await game.state()).sitting;
    expect(leadInTime(ghost.splits, raced, raced.splitMs)).toBe(leadMs);
    let { seq } = (await game.invoke("start")).ok;
    for (const [id, grid] of Object.entries(replays)) {
      await game.invoke("watch_replay", { seq: seq++, id });
      const { ok } = await game.invoke("seek_replay", { seq: seq++, ms: 0 });
      expect(ok.sitting.game.grid).toEqual(grid);
    }
    await game.invoke("change_settings", { seq, changes: { muted: false } });
    await game.quit();
  }
});
