// Every screen: on a small laptop, to a screen reader, and in a contrast theme.

import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { photograph, test } from "./support.js";
import { settleFamily, tour } from "./tour.js";

const LANGUAGES = readdirSync(new URL("../../assets/locales", import.meta.url));

/** Runs in the page: whatever is outside the window, or outside a box that clips and cannot scroll. */
function cutOff() {
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const parts = top.querySelectorAll(
    "button, label, h1, h2, h3, p, dt, dd, th, td, kbd, bdi, .tool small, canvas, [role=gridcell], .emblem",
  );
  const isCut = (part) => {
    let box = part.getBoundingClientRect();
    const within = (outer) =>
      box.left >= outer.left - 1 &&
      box.top >= outer.top - 1 &&
      box.right <= outer.right + 1 &&
      box.bottom <= outer.bottom + 1;
    for (let parent = part; parent !== top;) {
      parent = parent.parentElement;
      const [{ overflowY }, outer] = [getComputedStyle(parent), parent.getBoundingClientRect()];
      // What scrolls up and down can be reached. Sideways, only a board may.
      if (
        overflowY === "auto" &&
        (parent.scrollWidth <= parent.clientWidth + 1 || parent.matches(".scroller"))
      )
        box = outer;
      else if (overflowY !== "visible" && !within(outer)) return true;
    }
    return !within({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  };
  const overflows = (part) =>
    (part.matches("button") && part.scrollWidth > part.clientWidth + 12) ||
    (part.matches("bdi") && part.scrollHeight > part.clientHeight + 3);
  const buttons = [
    ...top.querySelectorAll(".home > * button, .home > button, .top button, .hud, .strip button"),
  ];
  const overlaps = (part) =>
    buttons.includes(part) &&
    buttons.some((other) => {
      const [a, b] = [part, other].map((it) => it.getBoundingClientRect());
      return (
        other !== part &&
        a.left < b.right &&
        b.left < a.right &&
        a.top < b.bottom &&
        b.top < a.bottom
      );
    });
  // A long name is meant to end in an ellipsis.
  return [...parts]
    .filter((part) => part.checkVisibility())
    .filter(
      (part) =>
        !part.closest(".unseen, .race dt bdi") &&
        (isCut(part) || overflows(part) || overlaps(part)),
    )
    .map((part) => part.outerHTML.replace(/<svg.*?<\/svg>/g, "").slice(0, 120))
    .slice(0, 3);
}

/** Runs in the page: text that leaves its control, or lies on other text. */
function crowded() {
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const [lines, found] = [[], []];
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const [part, text] = [node.parentElement, node.data.trim()];
    // A name ends in an ellipsis, a badge sits on a corner, and a panel may lie over the figures.
    const isExempt = part.closest(".unseen, .badge, .notices, bdi, q, option, textarea");
    const isCovered = top.querySelector(".pause") && !part.closest(".pause");
    if (!text || isExempt || isCovered || !part.checkVisibility()) continue;
    if (getComputedStyle(part).clipPath !== "none" || part.closest(".logo")) continue;
    range.selectNode(node);
    const frame = part.closest(
      ".button, .choice label, .figure, .banner, .message, .finding, .sheet-foot, .sheet-head",
    );
    const outer = frame?.getBoundingClientRect();
    let scroller = part;
    while (scroller !== top && getComputedStyle(scroller).overflowY !== "auto")
      scroller = scroller.parentElement;
    for (const { left, right, top: y, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: y + 0.25 * height, bottom: y + 0.75 * height };
      const isOut =
        outer &&
        (left < outer.left - 1 ||
          right > outer.right + 1 ||
          box.top < outer.top ||
          box.bottom > outer.bottom);
      const under = lines.find(
        (it) =>
          it.scroller === scroller &&
          // Pieces of one run of text follow each other, though their boxes overlap when it is tilted.
          it.node !== node.previousSibling &&
          it.left < right - 1 &&
          left < it.right - 1 &&
          it.top < box.bottom &&
          box.top < it.bottom,
      );
      if (isOut || under) found.push(under ? `${text} on ${under.text}` : text);
      lines.push({ ...box, text, scroller, node });
    }
  }
  return found;
}

const WINDOWS = [
  ["en", 1090, 500, "normal", 1.25],
  ["vi", 800, 480, "normal", 1],
  ...LANGUAGES.map((language) => [language, 800, 480, "largest", 1]),
];

test.for(WINDOWS)(
  "nothing is cut off in %s at %ix%i with %s text",
  async ([language, width, height, textSize, deviceScaleFactor], { open, home }) => {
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

test.for(["light", "dark"])(
  "axe-core finds nothing in the %s theme",
  async (theme, { open, home }) => {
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

test("in a contrast theme, what is chosen looks chosen, and every bar shows", async ({
  open,
  home,
}) => {
  settleFamily(home, { calm: true });
  const game = await open({ forcedColors: "active", colorScheme: "dark" });
  await tour(game, home, async (selector) => {
    await game.page.mouse.move(0, 0);
    await photograph(game, "contrast", selector);
    expect.soft(await game.run(lookAlikes), selector).toEqual([]);
  });
});
