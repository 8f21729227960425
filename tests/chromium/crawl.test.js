// `CRAWL_STEPS=50000 npm run test:chromium -- crawl` goes on for longer, and lists what it reached.

import { expect } from "vitest";
import { LANGUAGES } from "../../ui/src/bindings";
import { deal } from "../support/game.js";
import { crawl } from "./crawler/crawl.js";
import { spy } from "./crawler/page.js";
import { test } from "./support.js";
import { dropPictures, settleFamily } from "./tour.js";

const STEPS = Number(process.env.CRAWL_STEPS ?? 420);
const FIRST_SEED = Number(process.env.CRAWL_SEED ?? 1);

/** Each crawl starts afresh, in the next language. */
const CRAWLS = STEPS > 1000 ? Math.ceil(STEPS / 1000) : 2;

test.for(Array.from({ length: CRAWLS }, (_, at) => FIRST_SEED + at))(
  "crawl %i meets no refusal, no error, no dead end and no loss",
  { timeout: 900_000 },
  async (seed, { open, home }) => {
    settleFamily(home, { language: LANGUAGES[seed % LANGUAGES.length].tag, tutored: seed % 3 > 0 });
    const game = await open({
      viewport: { width: 1000, height: 700 },
      reducedMotion: "reduce",
      permissions: ["clipboard-write"],
    });
    await dropPictures(game, home, 3);
    await game.find(".cropper");
    // Two at one screen is many presses away from Home, so some crawls begin there.
    if (seed % 4 === 2) {
      const { seq, update } = (await game.invoke("start")).ok;
      const choice = {
        ...update.settings.duo,
        terms: update.settings.versus.terms,
        together: seed % 8 === 2,
        headStarts: [0, 0],
      };
      expect((await game.invoke("start_duo", { seq, choice })).ok.duo).toBeTruthy();
    }
    await game.page.addInitScript(spy);
    await game.page.reload();
    await game.find("main");
    const pastes = [
      "one = 一\ntwo = 二\nthree = 三\nfour = 四",
      deal("--rows 4 --cols 4 --kinds 4").code,
      "shift: down\no  oi ok o\nof %  ol o\n#  o  o  o\no  o  o  o",
      "3 1 1 4 3\n5d 2g 2 4 5",
    ];
    const { met, faults } = await crawl(game, seed, STEPS / CRAWLS, pastes);
    if (process.env.CRAWL_STEPS) console.log([`Reached: ${met.join(", ")}`, ...faults].join("\n"));
    expect(faults).toEqual([]);
    expect(met.filter((it) => it.startsWith("screen")).length).toBeGreaterThan(6);
  },
);
