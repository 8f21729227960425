import { expect } from "vitest";
import { prints, rest, watch } from "../support/canvas.js";
import { classic, deal, LEVELS, won } from "../support/game.js";
import { test } from "./support.js";

const selected = (game) =>
  game.run(() =>
    [...document.querySelectorAll("[aria-selected=true]")].map(({ dataset }) => [
      +dataset.row,
      +dataset.col,
    ]),
  );

/** Pairing the last two 1s leaves the first two crossed with the 2s. */
const TRAP = "paths: inside\n1 2 # # 3\n2 1 1 1 3";

test("on a lost board the hint says so, and leads back", async ({ openBoard }) => {
  const game = await openBoard(TRAP);
  expect(await game.text(".lamp")).toBeNull();
  await game.click([
    [1, 2],
    [1, 3],
  ]);
  await game.press("Hint");
  await expect.poll(() => game.text(".message")).toContain("cannot be won from here");
  expect(await game.text(".message")).toMatch(/Back to last winnable \+3sReshuffle \+10s$/);
  await game.press("Back to last winnable");
  await expect.poll(() => game.figure("pairs")).toBe("4");
});

test("a puzzle has a lamp but no clock or reshuffle, and plays out its solution", async ({
  open,
  home,
}) => {
  home.settle({
    setup: { mode: "puzzle", recipe: classic({ rows: 3, cols: 4, kinds: 4 }).recipe },
  });
  const game = await open();
  await game.press("Play");
  await expect.poll(() => game.text(".lamp")).toBe("Winnable");
  expect(await game.figure("time")).toBeNull();
  expect(await game.texts(".tool")).toEqual(["Pause", "Hint", "Solution", "Undo"]);
  await game.press("Solution");
  await game.press("Show it");
  await expect.poll(() => game.text("dialog h2")).toBe("That was the solution");
  expect(home.results()[0].outcome).toBe("revealed");
});

test("blocked twins show the route with one turn too many", async ({ openBoard }) => {
  const game = await openBoard("paths: inside\n1 . # #\n# . . #\n2 2 1 #");
  await rest(game);
  const seen = await watch(game, (await game.points([[1, 1]]))[0]);
  await game.click([
    [0, 0],
    [2, 2],
  ]);
  await expect.poll(() => game.text(".message")).toContain("three turns");
  await expect.poll(async () => (await seen()).drawn).toBe(true);
});

test.for([
  ["right-click", { button: 2 }],
  ["long press", { hold: 700 }],
])("a %s lights up the twins", async ([, how], { openBoard }) => {
  const game = await openBoard("1 . 2 . 1\n. . . . .\n. . 2 . .");
  await rest(game);
  const cells = [
    [0, 4],
    [2, 2],
  ];
  const [twin, other] = await prints(game, cells);
  await game.click([[0, 0]], how);
  await expect
    .poll(async () => (await prints(game, cells)).map((print, at) => print === [twin, other][at]))
    .toEqual([false, true]);
});

test("a first-time player is one click from the board, and is guided through three moves", async ({
  open,
  home,
}) => {
  const game = await open();
  await game.press("Play");
  for (const step of ["1/3", "2/3", "3/3"]) {
    await expect.poll(() => game.text(".message b")).toBe(step);
    const words = (await game.text(".message p")).slice(4);
    await expect.poll(() => game.text("[role=status]")).toContain(words);
    const places = (await game.text("[role=status]")).matchAll(/row (\d+), column (\d+)/g);
    await game.click([...places].map(([, row, col]) => [row - 1, col - 1]));
  }
  await expect.poll(() => game.text(".message")).toMatch(/^Classic/);
  await expect.poll(() => home.read().settings.tutored).toBe(true);
});

test("the result panel offers the same board again and a new one", async ({ open }) => {
  const { code, grid } = deal("--rows 4 --cols 6 --kinds 6");
  const game = await open({ args: ["--code", code] });
  await game.clear();
  await game.press("Again");
  await expect.poll(() => game.grid()).toEqual(grid);
  await game.clear();
  await game.press("New board");
  await expect.poll(() => game.figure("pairs")).toBe("12");
  expect(await game.grid()).not.toEqual(grid);
});

test("a burst of clicks within one frame loses none, and clicks on vanishing tiles do no harm", async ({
  open,
}) => {
  const { code, solution } = deal();
  const game = await open({ args: ["--code", code] });
  const points = await game.points(solution.flatMap(([a, b]) => [a, b, b, a]));
  await game.run((all) => {
    for (const [clientX, clientY] of all) {
      document
        .elementFromPoint(clientX, clientY)
        .dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY, bubbles: true }));
    }
  }, points);
  // The 160 clicks go to the test's server one by one, so one deadline for all would time the machine.
  for (let left = solution.length - 1; left >= 0; left--)
    await expect.poll(async () => Number(await game.figure("pairs"))).toBeLessThanOrEqual(left);
  expect(await game.figure("pairs")).toBe("0");
});

test("clicks select, deselect and move; three misses point to the help", async ({ openBoard }) => {
  const game = await openBoard("1 2 3 4\n2 1 4 4\n3 5 5 4");
  for (const [cell, expected] of [
    [[0, 0], [[0, 0]]],
    [[0, 0], []],
    [[0, 1], [[0, 1]]],
    [[0, 0], [[0, 0]]],
  ]) {
    // Slower than a double click.
    await game.click([cell], { gap: 550 });
    await expect.poll(() => selected(game)).toEqual(expected);
  }
  await game.click([[1, 1]]);
  await expect.poll(() => game.text(".message")).toContain("No line gets through");
  expect(await game.text(".tool.calls")).toBeNull();
  await game.click([
    [0, 0],
    [1, 1],
    [0, 0],
    [1, 1],
  ]);
  await expect.poll(() => game.text(".tool.calls")).toContain("Hint");
  expect(await game.figure("pairs")).toBe("6");
});

test("a custom game explains what is impossible, and deals what is not", async ({ open, home }) => {
  home.settle({ setup: classic({ rows: 5, cols: 6 }) });
  const game = await open();
  await game.pressEach("Classic", "More");
  await game.press("Less: Rows");
  await expect.poll(() => game.text(".complaint")).toContain("12 pairs, too few for 15 kinds");
  expect(await game.text("dialog .primary:disabled")).toBe("Start");
  for (const name of [
    "More: Columns",
    "More: Columns",
    "More: Limit",
    "Fall down",
    "Lines may go",
    "Start",
  ])
    await game.press(name);
  await expect
    .poll(() => game.text(".message"))
    .toBe("Classic · 4×8 · 15 kinds · Normal · Fall down · Closed edges · 01:00 limit");
});

test("a level with a new rule shows it in a moving picture", async ({ open, home }) => {
  const before = LEVELS.slice(
    0,
    LEVELS.findIndex(({ shift }) => shift !== "none"),
  );
  home.settle(
    {},
    before.map(({ id }, at) => won({ mode: "journey", level: id }, at)),
  );
  const game = await open();
  await game.press("Journey");
  await expect.poll(() => game.text(".idea")).toMatch(/^New! After each match/);
  const pictures = new Set();
  await expect
    .poll(
      async () =>
        pictures.add(await game.run(() => document.querySelector(".picture canvas").toDataURL()))
          .size,
    )
    .toBeGreaterThan(4);
});

test("every tile set has 42 different faces, sharp at twice the pixel ratio", async ({
  openBoard,
  home,
}) => {
  home.settle({ calm: true });
  const kinds = Array.from({ length: 42 }, (_, at) => at + 1);
  const rows = [0, 1, 2, 3, 4, 5].map((row) => kinds.slice(row * 7, row * 7 + 7));
  const game = await openBoard(rows.map((row) => [...row, ...row].join(" ")).join("\n"), {
    deviceScaleFactor: 2,
  });
  const cells = rows.flatMap((row, at) => row.map((_, col) => [at, col]));
  const seen = new Set();
  for (const set of ["Animals", "Food", "Mahjong", "Symbols"]) {
    for (const name of ["Pause", "Settings", set, "Close", "Resume"]) await game.press(name);
    await game.tap([[2, 2]]);
    await rest(game);
    for (const print of await prints(game, cells)) seen.add(print);
  }
  expect(seen.size).toBe(4 * 42);
  const ratio = await game.run(
    () =>
      document.querySelector(".board > canvas").width /
      document.querySelector(".board").clientWidth,
  );
  expect(ratio).toBe(2);
});
