// What the proof of an installed copy does with it, on any system.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "../../scripts/shell.js";
import { ChromiumGame } from "../support/chromium.js";
import { until } from "../support/desktop.js";

/** A runner's first launch of a web view is slow. */
export const PATIENCE_MS = 120_000;

const historyIn = (data) => {
  const file = path.join(data, "history.jsonl");
  return existsSync(file) ? readFileSync(file, "utf8") : "";
};

/** `open` does what a double click does. The game notes a board as seen only once its page is up. */
export async function openAReplay(data, open) {
  const file = path.join(mkdtempSync(path.join(tmpdir(), "lianliankan-")), "朋友 的 回放.llkr");
  copyFileSync(path.join(ROOT, "tests/fixtures/replay-1.llkr"), file);
  await open(file);
  await until(() => historyIn(data).includes('"seen"'), "the replay to open", PATIENCE_MS);
  assert.ok(!existsSync(path.join(data, "lianliankan-crash.log")), "The game has crashed.");
}

/** The game in the web view that listens on `port`, or null if none comes to do so. */
export async function attach(port, patience = PATIENCE_MS) {
  const connect = () => chromium.connectOverCDP(`http://127.0.0.1:${port}`).catch(() => null);
  const browser = await until(connect, "a debugging port", patience).catch(() => null);
  if (!browser) return null;
  const pages = () => browser.contexts().flatMap((context) => context.pages());
  const page = await until(
    () => pages().find((it) => it.url().startsWith("http")),
    "the page",
    patience,
  );
  await page.waitForSelector("main", { timeout: patience });
  return new ChromiumGame(page);
}

/** From Home to a result that is on the disk. */
export async function winAGame(game, llk, data) {
  // Whatever the system's language is.
  await game.run(() => document.querySelector(".play-button").click());
  await game.find("[data-kind]");
  const input = JSON.stringify(await game.grid());
  const { solution } = JSON.parse(execFileSync(llk, ["solve", "-", "--json"], { input }));
  for (const pair of solution) {
    // A runner's desktop may take the focus away, which pauses the game.
    await game.run(() => document.querySelector(".pause [data-first]")?.click());
    await game.click(pair);
  }
  await game.find("dialog.result");
  assert.equal(await game.text(".complaint"), null);
  assert.match(historyIn(data), /"outcome":"won"/);
  console.log(`Won a game of ${solution.length} pairs, and it is saved.`);
}
