// Every screen, on a phone and a tablet. With SCREENSHOTS=1, each leaves a picture.

import { photograph } from "../chromium/support.js";
import { settleFamily, tour } from "../chromium/tour.js";
import { crowded, cutOff } from "../support/fit.js";
import { phone } from "./phone.js";
import { test } from "./support.js";

test.concurrent.for([
  ["zh-Hans", 360, 640, "largest"],
  ["vi", 360, 640, "normal"],
  ["vi", 640, 360, "normal"],
  ["en", 768, 1024, "normal"],
])(
  "nothing is cut off in %s at %ix%i with %s text",
  { timeout: 300_000 },
  async ([language, width, height, textSize], { visit, home, expect }) => {
    settleFamily(home, { language, textSize });
    const game = await visit({ ...phone(width, height), reducedMotion: "reduce" });
    const faults = {};
    const look = async (selector) => {
      const found = [...(await game.run(cutOff)), ...(await game.run(crowded))];
      if (found.length > 0) faults[selector] = found;
      await photograph(game, `web-${language}-${width}`, selector);
    };
    await tour(game, home, look, language);
    expect(faults).toEqual({});
  },
);
