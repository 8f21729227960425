// `test` for the game on the web.

import { expect } from "vitest";
import { test as base } from "../chromium/support.js";
import { startDesktop } from "../support/desktop.js";
import { Home, launch } from "../support/game.js";
import { phone, PhoneGame, store } from "./phone.js";
import { Site } from "./site.js";

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from its first parameter. */
export const test = base.extend({
  site: async ({}, use) => {
    const site = await new Site().start();
    await use(site);
    site.stop();
  },
  /** Starts the desktop game in a home of its own, which `prepare` is given first. */
  onDesktop: async ({ skip }, use) => {
    skip(process.platform !== "linux");
    const [desktop, home] = [await startDesktop(), new Home()];
    let game;
    await use(async (prepare) => {
      prepare(home);
      return (game = Object.assign(await launch(desktop, home), { home }));
    });
    await game?.stop();
    desktop.stop();
    home.remove();
  },
  /**
   * Visits the site with a new phone, which has `home`'s data folder in its storage. `link` is what
   * follows the address, and all other options but `prepare` are those of a Playwright context.
   */
  visit: async ({ browser, home, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async ({ link = "", address = site.address, prepare, ...options } = {}) => {
      const context = await browser.newContext({ ...phone(), ...options });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error()));
      context.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && ![address, site.address].some((it) => url.startsWith(it)))
          faults.push(`${url} was asked for`);
      });
      await store(context, site, home.data);
      return PhoneGame.open(context, address + link, prepare);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
