// The part of the Windows proof that needs no Windows: attaching over CDP, and winning a game.

import path from "node:path";
import { chromium } from "playwright-core";
import { expect } from "vitest";
import { findChromium } from "../../scripts/setup.js";
import { binary } from "../../scripts/shell.js";
import { attach, winAGame } from "../release/play.js";
import { freePort } from "../support/webdriver.js";
import { serve, standInForTauri } from "./server.js";
import { OFFLINE, test } from "./support.js";

test("the proof attaches to a web view that it did not start, and wins a game", async ({
  home,
}) => {
  const [port, server] = [await freePort(), await serve(home.data, [])];
  expect(await attach(port, 100)).toBeNull();
  const view = await chromium.launchPersistentContext(path.join(home.root, "view"), {
    executablePath: findChromium(),
    viewport: null,
    args: [...OFFLINE, `--remote-debugging-port=${port}`, "--window-size=1024,768"],
  });
  try {
    await view.addInitScript(standInForTauri);
    await view.pages()[0].goto(server.address);
    await winAGame(await attach(port), binary("llk"), home.data);
    expect(home.results()).toMatchObject([{ outcome: "won" }]);
  } finally {
    // Both write into the home folder, which is removed before any `onTestFinished` runs.
    await view.close();
    await server.stop();
  }
});
