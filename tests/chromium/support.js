// `test` for the built UI in Chromium, which is Windows' web engine, on the real app crate.

import { mkdirSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { test as base, expect } from "vitest";
import { TARGET } from "../../scripts/packaging/project.js";
import { findChromium } from "../../scripts/setup.js";
import { sleep } from "../support/desktop.js";
import { Game, Home } from "../support/game.js";
import { serve, standInForTauri } from "./server.js";

class ChromiumGame extends Game {
  constructor(page, devtools) {
    super({ page, devtools });
  }

  run(code, ...values) {
    return this.page.evaluate(
      typeof code === "string" ? code : `(${code})(...${JSON.stringify(values)})`,
    );
  }

  runAsync(code, ...values) {
    return this.run(code, ...values);
  }

  /** `count` is 2 for double clicks. */
  async tap(points, { gap = 0, hold = 0, button = 0, count = 1 } = {}) {
    for (const [x, y] of points) {
      await this.page.mouse.click(x, y, {
        delay: hold,
        button: button ? "right" : "left",
        clickCount: count,
      });
      if (gap) await sleep(gap);
    }
  }

  /** One real finger, which goes down at the first point and up at the last. */
  async touch(points, hold = 0) {
    const send = (type, touchPoints) =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [at, [x, y]] of points.entries())
      await send(at ? "touchMove" : "touchStart", [{ x, y }]);
    if (hold) await sleep(hold);
    await send("touchEnd", []);
  }

  paste(text) {
    return this.run((data) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", data);
      document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    }, text);
  }

  /** Keys as Playwright names them. */
  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
  }

  /** Types `letters` through an input method, which then commits `text`. `during` runs before that. */
  async compose(letters, text, during) {
    for (let length = 1; length <= letters.length; length++) {
      await this.imeKey(`Key${letters[length - 1].toUpperCase()}`);
      const selection = { selectionStart: length, selectionEnd: length };
      await this.devtools.send("Input.imeSetComposition", {
        text: letters.slice(0, length),
        ...selection,
      });
    }
    await during?.();
    await this.devtools.send("Input.insertText", { text });
  }

  /** A key that an input method has seen first. */
  imeKey(code, key = "Process") {
    return this.devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code,
      windowsVirtualKeyCode: 229,
    });
  }
}

/** Leaves a picture for a person to look at. */
export function photograph(game, set, selector) {
  const folder = path.join(TARGET, "screenshots", set);
  mkdirSync(folder, { recursive: true });
  return game.page.screenshot({
    path: path.join(folder, `${selector.match(/\w+/g).join("-")}.png`),
  });
}

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from its first parameter. */
export const test = base.extend({
  browser: [
    async ({}, use) => {
      const browser = await chromium.launch({
        executablePath: findChromium(),
        // Real scroll bars take room, and nothing but the test's server may be reached.
        ignoreDefaultArgs: ["--hide-scrollbars"],
        args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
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
