// Chromium with no GPU, which is what Windows and Android players get: its frames, and the web's first board.

import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/setup.js";
import { sleep } from "../support/desktop.js";
import { classic, deal, Home, solve } from "../support/game.js";
import { phone, PhoneGame, store } from "../web/phone.js";
import { Site } from "../web/site.js";
import { intervals, matchTenASecond, redrawEmptyCanvas } from "./clicking.js";
import { percentile, row, table } from "./common.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOWED = 4;
const LARGE = { rows: 9, cols: 16, kinds: 36, shift: "down" };
const DESKTOP = { viewport: { width: 1200, height: 800 } };
const PHONE = { ...phone(390, 844), deviceScaleFactor: 2 };

async function inBrowser(work) {
  const site = await new Site().start();
  const args = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    await work(browser, site);
  } finally {
    await browser.close();
    site.stop();
  }
}

/** Runs `work` in the page, and adds the share of that time for which the main thread was busy. */
async function measure(game, rate, work, values) {
  const metrics = async () => {
    const all = (await game.devtools.send("Performance.getMetrics")).metrics;
    return Object.fromEntries(all.map(({ name, value }) => [name, value]));
  };
  await game.devtools.send("Performance.enable");
  await game.devtools.send("Emulation.setCPUThrottlingRate", { rate });
  const [before, run, after] = [await metrics(), await game.run(work, values), await metrics()];
  const busy = (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp);
  return { ...run, busy };
}

async function empty(context, _site, rate) {
  const page = await context.newPage();
  const { width, height } = page.viewportSize();
  const ratio = await page.evaluate(() => devicePixelRatio);
  const canvas = `<canvas width=${width * ratio} height=${height * ratio} style="width: 100%">`;
  await page.setContent(
    `<meta name="viewport" content="width=device-width"><body style="margin: 0">${canvas}`,
  );
  await sleep(500);
  return measure(
    new PhoneGame(page, await context.newCDPSession(page)),
    rate,
    redrawEmptyCanvas,
    300,
  );
}

const playing = (setup) => async (context, site, rate) => {
  const home = new Home().settle({ setup });
  await store(context, site, home.data);
  home.remove();
  // Without the tests' hold on the worker, which would be measured too.
  const page = await context.newPage();
  const game = new PhoneGame(page, await context.newCDPSession(page));
  await page.goto(site.address);
  await page.click(".play-button");
  await game.find(
    setup.mode === "relaxed" ? ".board:has(.quiet) [data-kind='1']" : "[data-kind='1']",
  );
  await sleep(1500);
  const solution = solve(await game.grid(), LARGE.shift);
  const points = await game.points(solution.slice(0, -1).flat());
  const run = await measure(game, rate, matchTenASecond, [points]);
  await sleep(500);
  if ((await game.figure("pairs")) !== "1") throw new Error("a click was lost");
  return run;
};

export function smoothness() {
  return inBrowser(async (browser, site) => {
    const plain = playing(classic(LARGE));
    const pictured = playing({ mode: "relaxed", recipe: classic(LARGE).recipe });
    const cases = [
      ["1200x800", DESKTOP, "empty canvas", empty],
      ["1200x800", DESKTOP, "9x16", plain],
      ["1200x800", DESKTOP, "9x16, over a picture", pictured],
      ["390x844", PHONE, "empty canvas", empty],
      ["390x844", PHONE, "9x16", plain],
      ["390x844", PHONE, "9x16, over a picture", pictured],
    ].map(([size, screen, name, run]) => ({ size, screen, name, run, 1: [], [SLOWED]: [] }));
    // In turns, so that a busy minute hits all alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const one of cases)
        for (const rate of [1, SLOWED]) {
          const context = await browser.newContext({ ...one.screen, serviceWorkers: "block" });
          one[rate].push(await one.run(context, site, rate));
          await context.close();
        }
    const perSecond = (runs) => {
      const gaps = runs.flatMap(intervals);
      return (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    };
    table(
      "window",
      "page",
      "frames a second",
      "main thread busy",
      "frames a second, slowed",
      "against empty",
      "answer shown p50, slowed",
    );
    for (const one of cases) {
      const baseline = cases.find(({ size }) => size === one.size);
      const latencies = one[SLOWED].flatMap((run) => run.latencies ?? []);
      row(
        one.size,
        one.name,
        perSecond(one[1]).toFixed(0),
        `${(
          100 *
          percentile(
            one[1].map(({ busy }) => busy),
            50,
          )
        ).toFixed(0)}%`,
        perSecond(one[SLOWED]).toFixed(0),
        one === baseline ? "" : (perSecond(one[SLOWED]) / perSecond(baseline[SLOWED])).toFixed(2),
        one === baseline ? "" : `${percentile(latencies, 50).toFixed(0)} ms`,
      );
    }
  });
}

/** Runs in the page: the time at which `selector` is first on screen. */
function watchFor(selector) {
  const look = () => {
    if (document.querySelector(selector)) window.shownAt = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}

export function web() {
  return inBrowser(async (browser, site) => {
    site.isGzipping = true;
    const { code } = deal();
    const cases = [
      ["a plain text file", "LICENSE.txt", "pre"],
      ["Home", "", ".play-button"],
      ["a link's board, faces up", `#${code}`, "[data-kind='1']"],
    ].map(([name, link, selector]) => ({ name, link, selector, times: [], bytes: [] }));
    // The first round lets the server pack its files.
    for (let round = 0; round <= 7; round++)
      for (const { link, selector, times, bytes } of cases) {
        const context = await browser.newContext({ ...PHONE, locale: "zh-CN" });
        const page = await context.newPage();
        await (
          await context.newCDPSession(page)
        ).send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
        await page.addInitScript(watchFor, selector);
        site.bytesSent = 0;
        await page.goto(site.address + link);
        const shownAt = await (await page.waitForFunction(() => window.shownAt)).jsonValue();
        if (round > 0) [times, bytes].forEach((all, at) => all.push(at ? site.bytesSent : shownAt));
        await context.close();
      }
    table("a first visit to", "on screen after, median", "slowest", "fetched by then, gzipped");
    for (const { name, times, bytes } of cases)
      row(
        name,
        ...[50, 100].map((it) => `${percentile(times, it).toFixed(0)} ms`),
        `${(Math.max(...bytes) / 1e6).toFixed(2)} MB`,
      );
  });
}
