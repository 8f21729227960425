// `test` for the built UI in Chromium, which is Windows' web engine, on the real app crate.

import { mkdirSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { test as base, expect } from "vitest";
import { TARGET } from "../../scripts/packaging/project.js";
import { findChromium } from "../../scripts/setup.js";
import { ChromiumGame } from "../support/chromium.js";
import { Home } from "../support/game.js";
import { serve, standInForTauri } from "./server.js";

/** Nothing but the test's server may be reached. As school.test, it is no secure context. */
export const OFFLINE = [
  "--disable-gpu",
  "--host-resolver-rules=MAP school.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** Leaves a picture for a person to look at, if SCREENSHOTS is set. */
export async function photograph(game, set, selector) {
  if (!process.env.SCREENSHOTS) return;
  const folder = path.join(TARGET, "screenshots", set);
  mkdirSync(folder, { recursive: true });
  await game.page.screenshot({
    path: path.join(folder, `${selector.match(/\w+/g).join("-")}.png`),
  });
}

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from its first parameter. */
export const test = base.extend({
  browser: [
    async ({}, use) => {
      const browser = await chromium.launch({
        executablePath: findChromium(),
        // Real scroll bars take room.
        ignoreDefaultArgs: ["--hide-scrollbars"],
        args: OFFLINE,
      });
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],
  home: async ({}, use) => {
    const home = new Home();
    await use(home);
    home.remove();
  },
  /** Starts the game. All options but `args` are those of a Playwright context. */
  open: async ({ browser, home }, use) => {
    const [stops, errors] = [[], []];
    await use(async ({ args = [], ...options } = {}) => {
      const server = await serve(home.data, args);
      const context = await browser.newContext({
        viewport: { width: 1200, height: 800 },
        ...options,
      });
      stops.push(() => context.close(), server.stop);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error));
      await page.addInitScript(standInForTauri);
      await page.goto(server.address);
      const game = new ChromiumGame(page, await context.newCDPSession(page));
      await game.find("main");
      return game;
    });
    for (const stop of stops) await stop();
    expect(errors).toEqual([]);
  },
  /** Starts the game on the text of a board file. */
  openBoard: ({ open, home }, use) =>
    use((text, options) => open({ args: [home.file("board.llk", text)], ...options })),
});
