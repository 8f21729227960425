// Starting up and saving, with no records and with years of them.

import { spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readSync, rmSync, watch } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { binary } from "../../scripts/shell.js";
import { sleep, until } from "../support/desktop.js";
import { deal, launch, results } from "../support/game.js";
import { descendants, isAlive } from "../support/webdriver.js";
import { EMPTY, onDesktop, percentile, row, SOFTWARE, table } from "./common.js";

const LAUNCHES = 31;

/** Whether the screen, which Xvfb keeps in an XWD file, shows a stretch of red down its middle. */
function showsRed(screen) {
  const read = (offset, length) => {
    const bytes = Buffer.alloc(length);
    readSync(screen, bytes, 0, length, offset);
    return bytes;
  };
  const header = read(0, 100);
  const [start, line] = [
    header.readUInt32BE(0) + 12 * header.readUInt32BE(76),
    header.readUInt32BE(48),
  ];
  // Left of the Play button's words.
  return [500, 530, 560, 590].some((y) => {
    const [blue, green, red] = read(start + y * line + 4 * 555, 4);
    return red > 180 && green < 90 && blue < 70;
  });
}

async function timeToScreen(program, env, screen) {
  const started = performance.now();
  const child = spawn(program, [], { env, stdio: "ignore", detached: true });
  while (!showsRed(screen)) {
    if (performance.now() - started > 30_000) throw new Error(`${program} showed nothing`);
    await sleep(3);
  }
  const took = performance.now() - started;
  const all = [child.pid, ...descendants(child.pid)];
  process.kill(-child.pid, "SIGKILL");
  await until(() => !all.some(isAlive) && !showsRed(screen));
  return took;
}

export async function launching() {
  const folder = mkdtempSync(path.join(tmpdir(), "screen-"));
  await onDesktop(
    async (desktop, newHome) => {
      const screen = openSync(path.join(folder, "Xvfb_screen0"));
      const cases = [
        ["empty window", EMPTY, newHome(), []],
        ["the game", binary("lianliankan"), newHome().settle(), []],
        [
          "the game, 10,000 results",
          binary("lianliankan"),
          newHome().settle({}, results(10_000)),
          [],
        ],
      ];
      // In turns, so that a busy moment hits all alike. The first round only warms the caches.
      for (let round = 0; round <= LAUNCHES; round++) {
        for (const [, program, home, times] of cases) {
          const took = await timeToScreen(
            program,
            { ...desktop.env, ...SOFTWARE, HOME: home.root },
            screen,
          );
          if (round > 0) times.push(took);
        }
      }
      closeSync(screen);
      const medians = cases.map(([, , , times]) => percentile(times, 50));
      table("launch to first screen", "median", "against the row above");
      cases.forEach(([name], at) =>
        row(
          name,
          `${medians[at].toFixed(0)} ms`,
          at ? (medians[at] / medians[at - 1]).toFixed(2) : "",
        ),
      );
    },
    "-fbdir",
    folder,
  );
  rmSync(folder, { recursive: true });
}

/** For each move, the time from its second click until its file has been replaced. */
async function saveTimes(desktop, home) {
  const { code, solution } = deal("--rows 9 --cols 16 --kinds 36");
  const game = await launch(desktop, home, { args: ["--code", code] });
  const [replaced, times] = [[], []];
  await until(() => home.savedGame());
  const watcher = watch(
    path.join(home.data, "games"),
    (_, name) =>
      name.endsWith(".json") && replaced.push(performance.timeOrigin + performance.now()),
  );
  let { seq } = (await game.invoke("start")).ok;
  const click =
    "const at = performance.timeOrigin + performance.now(); __TAURI_INTERNALS__.invoke('select_tile', arguments[0]); return at";
  await sleep(1500);
  for (const [a, b] of solution.slice(0, -1)) {
    await game.invoke("select_tile", { seq: seq++, cell: a });
    const clicked = await game.run(click, { seq: seq++, cell: b });
    await sleep(40);
    times.push((await until(() => replaced.find((time) => time > clicked))) - clicked);
  }
  watcher.close();
  await game.stop();
  return times;
}

export function saving() {
  return onDesktop(async (desktop, newHome) => {
    const times = [[], []];
    for (let round = 0; round < 6; round++) {
      times[round % 2].push(
        ...(await saveTimes(desktop, newHome().settle({}, results((round % 2) * 10_000)))),
      );
    }
    const [none, many] = times.map((all) => percentile(all, 50));
    table("click to move on disk", "no results", "10,000 results", "ratio");
    row("median", `${none.toFixed(1)} ms`, `${many.toFixed(1)} ms`, (many / none).toFixed(2));
  });
}
