// A frame paints only the cells that have changed.

import { expect } from "vitest";
import { deal } from "../support/game.js";
import { test } from "./support.js";

const picture = (game) => game.run(() => document.querySelector(".board > canvas").toDataURL());

test.for([
  [1, "--shift inward"],
  [1.25, "--shift down --marks ice,crate,lock,face-down,fuse"],
])(
  "at a scale of %d, play leaves nothing behind on the canvas: %s",
  async ([deviceScaleFactor, options], { open, home }) => {
    const { code, solution } = deal(options);
    home.settle();
    const game = await open({ args: ["--code", code], deviceScaleFactor });
    await game.find("[data-kind]");
    await game.press("Hint");
    await game.click(solution.slice(0, 22).flat());
    await game.page.mouse.move(0, 0);
    await expect.poll(() => game.figure("pairs")).toBe(String(solution.length - 22));
    const resting = async () => {
      let last;
      await expect
        .poll(async () => last === (last = await picture(game)), { interval: 400 })
        .toBe(true);
      return last;
    };
    const played = await resting();
    // Another size has all of it painted afresh.
    await game.page.setViewportSize({ width: 1000, height: 700 });
    expect((await resting()) === played).toBe(false);
    await game.page.setViewportSize({ width: 1200, height: 800 });
    expect((await resting()) === played).toBe(true);
  },
);
