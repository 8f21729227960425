// Every screen: on a small laptop, to a screen reader, and in a contrast theme.

import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { crowded, cutOff } from "../support/fit.js";
import { photograph, test } from "./support.js";
import { settleFamily, tour } from "./tour.js";

const LANGUAGES = readdirSync(new URL("../../assets/locales", import.meta.url));

const TOUR = { timeout: 300_000 };

const WINDOWS = [
  ["en", 1090, 500, "normal", 1.25],
  ["vi", 800, 480, "normal", 1],
  ...LANGUAGES.map((language) => [language, 800, 480, "largest", 1]),
];

// A tour keeps one core busy.
test.concurrent.for(WINDOWS)(
  "nothing is cut off in %s at %ix%i with %s text",
  TOUR,
  async ([language, width, height, textSize, deviceScaleFactor], { open, home, expect }) => {
    settleFamily(home, { language, textSize, calm: true });
    const game = await open({ viewport: { width, height }, deviceScaleFactor });
    const visit = async (selector) => {
      await photograph(game, `${language}-${width}-${textSize}`, selector);
      expect.soft(await game.run(cutOff), selector).toEqual([]);
      expect.soft(await game.run(crowded), selector).toEqual([]);
    };
    await tour(game, home, visit, language);
  },
);

test.concurrent.for(["light", "dark"])(
  "axe-core finds nothing in the %s theme",
  TOUR,
  async (theme, { open, home, expect }) => {
    settleFamily(home, { theme, calm: true });
    const game = await open();
    await tour(game, home, async (selector) => {
      await photograph(game, theme, selector);
      expect.soft(await game.violations(selector), selector).toEqual([]);
    });
  },
);

/** Runs in the page: the controls that are on, and look just like one of their kind that is off. */
function lookAlikes() {
  const look = (part) => {
    const { backgroundColor, backgroundImage, backgroundPosition, borderColor, color } =
      getComputedStyle(part);
    return [backgroundColor, backgroundImage, backgroundPosition, borderColor, color].join();
  };
  const kinds = [
    [".chosen", ":is(.choice, .map, .days) label:not(.chosen, .shut, .to-come)"],
    ["[aria-pressed=true]", "[aria-pressed=false]"],
    [".toggle :checked", ".toggle input:not(:checked)"],
    [".pips .lit", ".pips i:not(.lit)"],
    [".stars .earned", ".stars .lucide:not(.earned)"],
    [".tool[aria-disabled=false]", ".tool[aria-disabled=true]"],
  ];
  const all = (css, root = document) => [...root.querySelectorAll(css)];
  const bare = all(".slider input, .share, .race dd, .toggle input").filter(
    (it) => getComputedStyle(it).backgroundImage === "none",
  );
  const alike = kinds.flatMap(([on, off]) =>
    all(on).filter((part) =>
      all(off, part.closest("fieldset, dialog, main")).some((it) => look(it) === look(part)),
    ),
  );
  return [...bare, ...alike].map((part) => part.outerHTML.slice(0, 100));
}

test.concurrent(
  "in a contrast theme, what is chosen looks chosen, and every bar shows",
  TOUR,
  async ({ open, home, expect }) => {
    settleFamily(home, { calm: true });
    const game = await open({ forcedColors: "active", colorScheme: "dark" });
    await tour(game, home, async (selector) => {
      await game.page.mouse.move(0, 0);
      await photograph(game, "contrast", selector);
      expect.soft(await game.run(lookAlikes), selector).toEqual([]);
    });
  },
);

// The tour's family has a history, and so is not offered the comforts.
test.for(WINDOWS)(
  "a newcomer's Home is whole in %s, %ix%i, with %s text",
  async ([language, width, height, textSize, deviceScaleFactor], { open, home }) => {
    home.settle({ language, textSize, calm: true, tutored: false });
    const game = await open({ viewport: { width, height }, deviceScaleFactor });
    await game.find(".comfort");
    await photograph(game, `${language}-${width}-${textSize}`, ".comfort");
    expect([await game.run(cutOff), await game.run(crowded)]).toEqual([[], []]);
  },
);

test.for(["light", "dark"])(
  "a newcomer's Home passes axe-core in the %s theme",
  async (theme, { open, home }) => {
    home.settle({ theme, calm: true, tutored: false });
    expect(await (await open()).violations(".comfort")).toEqual([]);
  },
);
