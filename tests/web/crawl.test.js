// The crawler, by touch. `CRAWL_STEPS` and `CRAWL_SEED` make it go further.

import { expect } from "vitest";
import { crawl } from "../chromium/crawler/crawl.js";
import { spy } from "../chromium/crawler/page.js";
import { dropPictures, settleFamily } from "../chromium/tour.js";
import { deal } from "../support/game.js";
import { phone } from "./phone.js";
import { test } from "./support.js";

const STEPS = Number(process.env.CRAWL_STEPS ?? 250);
const SEED = Number(process.env.CRAWL_SEED ?? 1);

test.for([
  [360, 640, SEED],
  [640, 360, SEED + 1],
])(
  "a crawl at %ix%i meets no refusal, no error, no dead end and no loss",
  { timeout: 900_000 },
  async ([width, height, seed], { visit, home, site }) => {
    settleFamily(home, { language: seed % 2 ? "zh-Hans" : "vi", tutored: true });
    const game = await visit({
      ...phone(width, height),
      reducedMotion: "reduce",
      permissions: ["clipboard-write"],
      prepare: ({ page }) => page.addInitScript(spy),
    });
    // A picker that is closed at once.
    game.page.on("filechooser", () => {});
    await dropPictures(game, home, 3);
    await game.find(".cropper");
    const pastes = [
      "one = 一\ntwo = 二\nthree = 三\nfour = 四",
      `${site.address}#${deal("--rows 4 --cols 6 --kinds 4 --shift down").code}`,
      "3 1 1 4 3\n5d 2g 2 4 5",
    ];
    const { met, faults } = await crawl(game, seed, STEPS, pastes);
    expect(faults).toEqual([]);
    expect(met.filter((it) => it.startsWith("screen")).length).toBeGreaterThan(6);
  },
);
