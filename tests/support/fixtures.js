// `test` for the real window: a desktop for each file, a home folder for each test.

import { test as base } from "vitest";
import { startDesktop } from "./desktop.js";
import { Home, launch } from "./game.js";

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from its first parameter. */
export const test = base.extend({
  desktop: [
    async ({}, use) => {
      const desktop = await startDesktop();
      await use(desktop);
      desktop.stop();
    },
    { scope: "file" },
  ],
  home: async ({}, use) => {
    const home = new Home();
    await use(home);
    home.remove();
  },
  /** Starts the game, which is stopped after the test. */
  open: async ({ desktop, home }, use) => {
    const games = [];
    await use(async (options) => {
      games.push(await launch(desktop, home, options));
      return games.at(-1);
    });
    for (const game of games) await game.stop();
  },
  /** Starts the game on the text of a board file. */
  openBoard: ({ open, home }, use) =>
    use((text, options) => open({ args: [home.file("board.llk", text)], ...options })),
});
