// What the first release wrote and answered still holds. `tests/fixtures/release-1` was recorded from
// its binary. Some of its commands open sockets, which is why this is a network test.

import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../scripts/shell.js";
import { test } from "../support/fixtures.js";

const RELEASE = path.join(ROOT, "tests/fixtures/release-1");
const read = (name) => readFileSync(path.join(RELEASE, name), "utf8");

/**
 * Where `value` departs from `shape`, which has a type's name in the place of each plain value. It may
 * have more fields, and anything where the release had null or an empty list.
 */
function departures(value, shape, at = "answer") {
  if (shape === "null" || value === undefined) return value === undefined ? [`${at} is gone`] : [];
  const kind = (it) => (Array.isArray(it) ? "array" : it === null ? "null" : typeof it);
  const wanted = typeof shape === "string" ? shape : kind(shape);
  if (kind(value) !== wanted) return [`${at} is ${kind(value)}, not ${wanted}`];
  if (typeof shape === "string") return [];
  return Object.entries(shape).flatMap(([key, inner]) =>
    departures(value[key], inner, `${at}.${key}`),
  );
}

test("a shape notices a field that has gone or changed its type", () => {
  const shape = { a: ["number"], b: "null", c: "string" };
  expect(departures({ a: [1], b: 2, c: "", more: 1 }, shape)).toEqual([]);
  expect(departures({ a: ["1"], c: null }, shape)).toHaveLength(3);
});

test("its data folder opens whole, and again after a restart", async ({ open, home }) => {
  cpSync(path.join(RELEASE, "data"), home.data, { recursive: true });
  const { replays, ...answers } = JSON.parse(read("answers.json"));
  for (let launch = 0; launch < 2; launch++) {
    const game = await open();
    expect(await game.text(".notice")).toBeNull();
    for (const [command, answer] of Object.entries(answers))
      expect((await game.invoke(command)).ok, command).toMatchObject(answer);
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

test("each of its commands answers in the same shape", async ({ open, home }) => {
  cpSync(path.join(RELEASE, "data"), home.data, { recursive: true });
  const game = await open();
  for (const line of read("commands.jsonl").trim().split("\n")) {
    const { command, args, answer } = JSON.parse(line);
    const ask = async () => {
      const { seq } = (await game.invoke("start")).ok;
      return departures(await game.invoke(command, { seq, ...args }), answer);
    };
    // `start` stands wherever a write or a room had to be waited for.
    if (command === "start") await expect.poll(ask).toEqual([]);
    else expect(await ask(), command).toEqual([]);
  }
});
