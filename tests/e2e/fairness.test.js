import { expect } from "vitest";
import { prints, rest, watch } from "../support/canvas.js";
import { test } from "../support/fixtures.js";
import { classic } from "../support/game.js";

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
  expect(await game.text(".tools")).toBe("HintSolutionUndoRedoPause");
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
