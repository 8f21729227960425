// The game in WebKitGTK's own small browser, which is Safari's relative.

import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { startDesktop } from "../support/desktop.js";
import { deal, Game } from "../support/game.js";
import { startSession } from "../support/webdriver.js";
import { test } from "./support.js";

test.runIf(process.platform === "linux")(
  "a link's game is won in WebKit, with a hint, and is there after a reload",
  async ({ home, site }) => {
    const folders = ["/usr/lib", "/usr/libexec"];
    const found = execFileSync(
      "find",
      [...folders, "-maxdepth", "3", "-path", "*webkit*gtk-4*/MiniBrowser"],
      { encoding: "utf8" },
    );
    const desktop = await startDesktop();
    const session = await startSession({
      binary: found.split("\n")[0],
      args: ["--automation"],
      env: { ...desktop.env, HOME: home.root, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    });
    try {
      const game = new Game(session, desktop);
      const { code, grid, solution } = deal("--rows 6 --cols 8 --kinds 10 --shift down");
      await game.send("POST", "/window/rect", { width: 480, height: 900 });
      await game.send("POST", "/url", { url: `${site.address}#${code}` });
      await game.find("[data-turned] [data-kind]");
      expect(await game.grid()).toEqual(grid);
      await game.click(solution.slice(0, 4).flat());
      await game.press("Hint");
      await game.click(solution.slice(4).flat());
      await game.press("Review");
      await game.find(".review .searches");

      await game.send("POST", "/refresh", {});
      await game.press("Records");
      await expect.poll(() => game.text(".records .ranking")).toContain("1 hint");
      expect(await game.text("#app > .complaint")).toBeNull();
    } finally {
      await session.stop();
      desktop.stop();
    }
  },
);
