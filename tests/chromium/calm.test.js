// How much each screen asks of the player, on a laptop.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { classic, duo, results } from "../support/game.js";
import { test } from "./support.js";

const LAPTOP = { viewport: { width: 1366, height: 697 } };
const LOCALES = new URL("../../assets/locales/", import.meta.url);
const TINY = classic({ rows: 4, cols: 4, kinds: 4 });
const TERMS = { recipe: TINY.recipe, items: false };

/** Every button and input of the screen on top counts, once `selector` is there. */
async function expectAtMost(game, most, selector) {
  await game.find(selector);
  const { controls, scrolling } = await game.run(() => {
    const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const all = (css) =>
      [...top.querySelectorAll(css)].filter((it) =>
        it.checkVisibility({ visibilityProperty: true }),
      );
    const scrolls = (it) =>
      /auto|scroll/.test(getComputedStyle(it).overflowY) && it.scrollHeight > it.clientHeight;
    return {
      controls: all("button, input, select, textarea").map(
        (it) => it.ariaLabel ?? (it.closest("label") ?? it).textContent,
      ),
      scrolling: [top, ...all("*")].filter(scrolls).map((it) => it.className),
    };
  });
  expect.soft(controls.length, `${selector}: ${controls.join(" | ")}`).toBeLessThanOrEqual(most);
  expect.soft(scrolling, selector).toEqual([]);
}

test.for([
  ["a newcomer", [], ".comfort"],
  ["someone with results", results(3), ".home-more .lucide-trophy"],
])(
  "Home has at most 13 controls for %s, with unfinished games too",
  async ([, stored, selector], { open, home }) => {
    home.settle({}, stored);
    const game = await open(LAPTOP);
    await expectAtMost(game, 13, selector);
    for (const mode of ["Classic", "Daily", "The Run"]) {
      await game.pressEach(mode, "Start", "Pause", "Home");
      await expectAtMost(game, 13, selector);
    }
    expect((await game.text(".home-more")).includes("Unfinished games")).toBe(stored.length > 0);
  },
);

const CUSTOM = classic({ rows: 5, cols: 6, kinds: 7 });

test.for([
  ["its first board", {}],
  [
    "a custom board",
    {
      setup: CUSTOM,
      otherModes: Object.fromEntries(
        ["puzzle", "relaxed"].map((mode) => [
          mode,
          { setup: { mode, recipe: CUSTOM.recipe }, surprise: false },
        ]),
      ),
      versus: { terms: { recipe: CUSTOM.recipe, items: true }, opponents: 5, strength: "master" },
    },
  ],
])(
  "each set-up has at most 12 controls and nothing to scroll, with %s",
  async ([, settings], { open, home }) => {
    home.settle({ calm: true, ...settings });
    const game = await open(LAPTOP);
    for (const [card, selector, ...ways] of [
      ["Classic", ".new-game", "Classic", "Countdown", "Puzzle"],
      ["Relaxed", ".relaxed"],
      ["The Run", ".run"],
      ["Versus", ".versus", "Computer", "One screen", "Host a room", "Join a room"],
    ]) {
      await game.press(card);
      await expectAtMost(game, 12, `.setup${selector}`);
      if (settings.setup && ["Classic", "Relaxed"].includes(card))
        expect(await game.text(".setup")).toContain("5×6");
      for (const way of ways) {
        await game.press(way);
        await expect.poll(() => game.text(".setup .chosen")).toContain(way);
        await expectAtMost(game, 12, `.setup${selector}`);
      }
      await game.press("Close");
    }
  },
);

const win =
  (...names) =>
  async (game) => {
    await game.pressEach(...names);
    await game.find("main:not(:has(.countdown)) [data-kind]");
    await game.clear();
  };

test.for([
  ["a win", { setup: TINY }, win("Play")],
  ["a loss", { setup: classic({}, 5) }, (game) => game.press("Play")],
  ["a puzzle", { setup: { mode: "puzzle", recipe: TINY.recipe } }, win("Play")],
  ["a Relaxed board", { setup: { mode: "relaxed", recipe: TINY.recipe } }, win("Play")],
  ["a level", {}, win("Journey", "Start")],
  ["a Run's stage", {}, win("The Run", "Start")],
  [
    "a race",
    { versus: { terms: TERMS, opponents: 1, strength: "beginner" } },
    win("Versus", "Start"),
  ],
  ["two at one screen", { duo: duo(TERMS) }, win("Versus", "One screen", "Start")],
  [
    "a list of words",
    {},
    (game) => game.paste("red = 红\nblue = 蓝").then(() => win("Keep", "Start")(game)),
  ],
])("the result of %s has at most five actions", async ([, settings, play], { open, home }) => {
  home.settle({ calm: true, ...settings });
  const game = await open(LAPTOP);
  await play(game);
  await expectAtMost(game, 5, "dialog:is(.result, .stage-card)");
});

test.for(readdirSync(LOCALES))("in %s, no way to play is named within another", (language) => {
  const catalogue = readFileSync(new URL(`${language}/screens.ftl`, LOCALES), "utf8");
  const modes = ["classic", "countdown", "puzzle", "relaxed", "journey", "daily", "run", "versus"];
  const names = [
    ...modes.map((mode) => `mode-${mode}`),
    "home-play",
    "home-continue",
    "journey-next",
  ].map((id) => new RegExp(`^${id} = (.*)`, "m").exec(catalogue)[1].toLowerCase());
  const clashes = names.flatMap((name, at) =>
    names
      .filter((other, place) => place !== at && other.includes(name))
      .map((other) => [name, other]),
  );
  expect(clashes).toEqual([]);
});

test("No clock, no hurry also works after Play was pressed once", async ({ open }) => {
  const game = await open(LAPTOP);
  await game.pressEach("Play", "Pause", "Home", "No clock, no hurry");
  await expect.poll(() => game.text(".play-button")).toMatch(/^Play/);
  await game.pressEach("Play", "Skip");
  await expect.poll(() => game.text(".message")).toMatch(/^Relaxed/);
  expect(await game.text(".hud")).toBe("Pairs13Boards cleared0");
});

test("the first board is small and bare, and its guide hides no word on a blocked pair", async ({
  open,
}) => {
  const game = await open(LAPTOP);
  await game.press("Play");
  await game.dealt();
  const grid = await game.grid();
  expect([grid.length, grid[0].length]).toEqual([6, 8]);
  expect(await game.texts(".hud, .tool")).toEqual(["Pairs24", "Pause"]);
  // On a full board, a tile away from the edge reaches only its neighbours.
  const cells = grid.flatMap((kinds, row) => kinds.map((_, col) => [row, col]));
  const blocked = cells
    .filter(([row, col]) => row % 5 > 0 && col % 7 > 0)
    .flatMap((inner) => cells.map((other) => [inner, other]))
    .find(([[a, b], [c, d]]) => grid[a][b] === grid[c][d] && Math.abs(a - c) + Math.abs(b - d) > 1);
  await game.click(blocked);
  await expect
    .poll(() => game.text(".message p"))
    .toMatch(/^1\/3 (No line gets through|That line needs three turns)/);
});

test("a name that exists in another letter case is not added", async ({ open, home }) => {
  home.settle({ player: "Sun", players: ["Nai", "Sun"] });
  const game = await open();
  await game.press("Players");
  await game.page.getByRole("textbox").fill("nAI ");
  await game.keys("Enter");
  await expect.poll(() => game.text(".complaint")).toBe("Another player has that name.");
  expect(await game.texts(".players .choice label")).toEqual(["Nai", "Sun"]);
  expect(await game.text(".players .chosen")).toBe("Sun");
});

/** How much of the first match can be seen without scrolling, from 0 to 1. */
const shareInView = (game, selector) =>
  game.runAsync(
    (css) =>
      new Promise((seen) =>
        new IntersectionObserver(([it]) => seen(it.intersectionRatio)).observe(
          document.querySelector(css),
        ),
      ),
    selector,
  );

test("at 150% text, the level's card and the longest searches are in view", async ({
  open,
  home,
}) => {
  home.settle({ textSize: "largest", calm: true });
  const game = await open(LAPTOP);
  await game.press("Journey");
  await game.find(".level-card h3");
  expect.soft(await shareInView(game, ".level-card")).toBeCloseTo(1);
  await win("Start")(game);
  await game.press("Review");
  await expect.poll(() => game.text(".review")).toMatch(/Longest searches(?!.*Checking)/);
  expect(await shareInView(game, ".searches")).toBeCloseTo(1);
});
