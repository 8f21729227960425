// Frames, latency, memory and CPU in the real window, beside the empty one.

import { readFileSync } from "node:fs";
import { sleep } from "../support/desktop.js";
import { classic, deal, duo, launch, llk, solve } from "../support/game.js";
import { descendants, startSession } from "../support/webdriver.js";
import { intervals, matchTenASecond, redrawEmptyCanvas } from "./clicking.js";
import { EMPTY, onDesktop, percentile, row, SOFTWARE, table } from "./common.js";

const ROUNDS = 3;

const openEmpty = (desktop, home) =>
  startSession({ binary: EMPTY, env: { ...desktop.env, ...SOFTWARE, HOME: home.root } });

/** Runs an async function in the page. */
const inPage = (session, work, ...values) =>
  session.send("POST", "/execute/async", {
    script: `(${work})(...arguments).then(arguments[arguments.length - 1], (error) => arguments[arguments.length - 1](String(error)))`,
    args: values,
  });

const spread = (values) =>
  [50, 99].map((percent) => `${percentile(values, percent).toFixed(0)} ms`);

async function emptyIntervals(desktop, home) {
  const empty = await openEmpty(desktop, home);
  await sleep(1500);
  const run = await inPage(empty, redrawEmptyCanvas, 300);
  await empty.stop();
  return intervals(run);
}

/** Plays all but the last pair on each board of `game`, and closes it. */
async function playThrough(game, solution) {
  await sleep(2000);
  const boards = (await game.text(".duo")) ? [".holder", ".holder + .holder"] : [".holder"];
  const points = [];
  for (const board of boards) points.push(await game.points(solution.slice(0, -1).flat(), board));
  const run = await inPage(game, matchTenASecond, points);
  await sleep(200);
  const tiles = (await game.grid()).flat().filter((kind) => !(kind <= 0));
  if (tiles.length !== 2 * boards.length) throw new Error("a click was lost");
  await game.stop();
  return run;
}

export function frames() {
  return onDesktop(async (desktop, newHome) => {
    const alone = async (recipe) => {
      const options = Object.entries(recipe).map(([name, value]) => `--${name} ${value}`);
      const { code, solution } = deal(options.join(" "));
      const args = ["--code", code];
      return [await launch(desktop, newHome().settle(), { args, env: SOFTWARE }), solution];
    };
    const pictured = async (recipe) => {
      const home = newHome().settle({ setup: { mode: "relaxed", recipe: classic(recipe).recipe } });
      const game = await launch(desktop, home, { env: SOFTWARE });
      await game.press("Play");
      await game.find(".mat .quiet");
      const { code } = (await game.invoke("start")).ok.update.sitting.game;
      return [game, llk(["deal", "--code", code]).solution];
    };
    const marked = (recipe) => alone({ ...recipe, marks: "ice,crate,lock,face-down,fuse" });
    const racing =
      (...way) =>
      async (recipe) => {
        const terms = { recipe: classic(recipe).recipe, items: false };
        const home = newHome().settle({
          versus: { terms, opponents: 5, strength: "master" },
          duo: duo(terms, { together: false }),
        });
        const game = await launch(desktop, home, { env: SOFTWARE });
        for (const name of ["Versus", ...way, "Start"]) await game.press(name);
        await game.find("[data-kind='1']");
        const { sitting, duo: two } = (await game.invoke("start")).ok.update;
        const { code } = sitting?.game ?? two.games[0];
        return [game, llk(["deal", "--code", code]).solution];
      };
    const [large, giant] = [
      { rows: 9, cols: 16, kinds: 36 },
      { rows: 16, cols: 30, kinds: 42 },
    ];
    const cases = [
      ["9x16", alone, large, ["down", "inward", "left"]],
      ["16x30", alone, giant, ["inward"]],
      ["9x16, special tiles", marked, large, ["down", "inward", "left"]],
      ["9x16, over a picture", pictured, large, ["down", "inward", "left"]],
      ["9x16, racing five", racing(), large, ["down", "inward", "left"]],
      ["9x16, two at one screen", racing("One screen", "Touch"), large, ["down", "inward", "left"]],
    ].map(([name, begin, size, shifts]) => ({ name, begin, size, shifts, runs: [] }));
    const baseline = [];
    // In turns, so that a busy minute hits all alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { begin, size, shifts, runs } of cases) {
        baseline.push(...(await emptyIntervals(desktop, newHome())));
        for (const shift of shifts)
          runs.push(await playThrough(...(await begin({ ...size, shift }))));
      }
    }
    table(
      "window",
      "frame p50",
      "frame p99",
      "p99 against empty",
      "press shown p50",
      "press shown p99",
      "answer shown p50",
      "answer shown p99",
    );
    row("empty canvas", ...spread(baseline), ...Array(5).fill(""));
    for (const { name, runs } of cases) {
      const gaps = runs.flatMap(intervals);
      row(
        name,
        ...spread(gaps),
        (percentile(gaps, 99) / percentile(baseline, 99)).toFixed(2),
        ...spread(runs.flatMap((run) => run.presses)),
        ...spread(runs.flatMap((run) => run.latencies)),
      );
    }
  });
}

const overProcesses = ({ pid }, file, read) =>
  [pid, ...descendants(pid)].reduce(
    (sum, each) => sum + read(readFileSync(`/proc/${each}/${file}`, "utf8")),
    0,
  );
const megabytes = (session) =>
  overProcesses(session, "smaps_rollup", (text) => /^Pss: +(\d+)/m.exec(text)[1] / 1024);

async function idleCpu(session) {
  const ticks = () =>
    overProcesses(session, "stat", (text) =>
      text
        .split(") ")[1]
        .split(" ")
        .slice(11, 13)
        .reduce((sum, count) => sum + Number(count), 0),
    );
  const before = ticks();
  await sleep(20_000);
  // A tick is a hundredth of a second.
  return `${((ticks() - before) / 20).toFixed(1)}%`;
}

/** Plays `cells` as fast as the page takes them, and asks for a new board. */
async function winAndDealAgain(cells) {
  const find = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((waited) => setTimeout(waited, 20));
    return document.querySelector(selector);
  };
  for (const [row, col] of cells) (await find(`[data-row="${row}"][data-col="${col}"]`)).click();
  (await find("dialog .primary")).click();
  await find("[data-kind='1']");
}

export function resources() {
  return onDesktop(async (desktop, newHome) => {
    const empty = await openEmpty(desktop, newHome());
    await sleep(3000);
    const [emptyCpu, baseline] = [await idleCpu(empty), megabytes(empty)];
    await empty.stop();
    table("window", "memory (PSS)", "against empty", "CPU when untouched");
    row("empty", `${baseline.toFixed(0)} MB`, "", emptyCpu);

    const game = await launch(desktop, newHome().settle({ musicVolume: 0, setup: classic() }), {
      env: SOFTWARE,
    });
    const report = (name, cpu = "") =>
      row(name, `${megabytes(game).toFixed(0)} MB`, (megabytes(game) / baseline).toFixed(2), cpu);
    await game.press("Play");
    await sleep(3000);
    report("first board", await idleCpu(game));
    for (let won = 1; won <= 200; won++) {
      await inPage(game, winAndDealAgain, solve(await game.grid()).flat());
      if (won !== 10 && won % 50 !== 0) continue;
      await sleep(3000);
      report(`after ${won} games`);
    }
    await game.stop();
  });
}
