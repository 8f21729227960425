// Wins a game in an installed copy, through tauri-driver. For Windows and Linux.
//
//   node tests/release/win-a-game.js GAME LLK [OPTION OF tauri-driver...]

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { until } from "../support/desktop.js";
import { connect, freePort } from "../support/webdriver.js";

const [application, llk, ...options] = process.argv.slice(2);
const [port, nativePort] = [await freePort(), await freePort()];
const driver = spawn("tauri-driver", ["--port", port, "--native-port", nativePort, ...options], {
  stdio: "inherit",
});
process.on("exit", () => driver.kill());

const { send, run } = await connect(port, { "tauri:options": { application } });
const click = async (value) => {
  const found = await until(
    () => send("POST", "/element", { using: "css selector", value }).catch(() => null),
    value,
    90_000,
  );
  await send("POST", `/element/${Object.values(found)[0]}/click`, {});
};

await click(".play-button");
await until(() => run(() => !!document.querySelector("[data-kind]")), "the board");
const grid = await run(() =>
  [...document.querySelectorAll("[role=row]")].map((row) =>
    [...row.children].map((cell) => Number(cell.dataset.kind)),
  ),
);
const { solution } = JSON.parse(
  execFileSync(llk, ["solve", "-", "--json"], { input: JSON.stringify(grid) }),
);
for (const [row, col] of solution.flat()) await click(`[data-row="${row}"][data-col="${col}"]`);

await until(() => run(() => !!document.querySelector(".result .rank")), "a result");
assert.equal(
  await run(() => document.querySelector(".complaint")?.textContent ?? "saved"),
  "saved",
);
await send("DELETE", "");
console.log(`Won a game of ${solution.length} pairs, and it is saved.`);
process.exit(0);
