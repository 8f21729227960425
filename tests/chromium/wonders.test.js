// Special tiles, the second Journey, and the shelf.

import { expect } from "vitest";
import { prints, rest } from "../support/canvas.js";
import { classic, LEVELS, llk, llkLines, results, won } from "../support/game.js";
import { photograph, test } from "./support.js";

const WONDERS = llkLines(["levels", "--journey", "wonder"]);
const wins = (ids) => ids.map((level, at) => won({ mode: "journey", level }, at));

const cells = (game, ...places) =>
  game.run(
    (all) =>
      all.map(([row, col]) => {
        const { dataset, ariaLabel } = document.querySelector(
          `[data-row="${row}"][data-col="${col}"]`,
        );
        return [dataset.mark, dataset.kind, ariaLabel.replace(/, row.*/, "")].join();
      }),
    places,
  );

test("each mark has its picture and its label, and says why it cannot be picked", async ({
  openBoard,
  home,
}) => {
  home.settle();
  const game = await openBoard("1i 1k 1l 1d 1g 1f9 1 1\n2 2 % # 3 3 . .");
  const row = [0, 1, 2, 3, 4, 5, 6].map((col) => [0, col]);
  await game.find("[data-mark]");
  expect(await cells(game, ...row, [1, 2])).toEqual([
    "ice,1,dog, Ice",
    "key,1,dog, Key",
    "lock,1,dog, Lock",
    "face-down,,face down",
    "gold,1,dog, Gold",
    "fuse,1,dog, bomb, 9 moves left",
    ",1,dog",
    "crate,-1,Crate",
  ]);
  await rest(game);
  expect(new Set((await prints(game, [...row, [1, 2], [1, 3]])).map(String)).size).toBe(9);
  for (const [cell, why] of [
    [[0, 0], "Ice melts"],
    [[0, 2], "Locks open"],
    [[1, 2], "A crate blocks"],
  ]) {
    await game.click([cell]);
    await expect.poll(() => game.text(".message")).toContain(why);
  }
  await game.click([
    [1, 0],
    [1, 1],
  ]);
  await expect
    .poll(() => game.text("[role=status]"))
    .toMatch(/Ice melted.*A crate broke|A crate broke.*Ice melted/);
  expect(await cells(game, [0, 0], [0, 5])).toEqual([",1,dog", "fuse,1,dog, bomb, 8 moves left"]);
  await game.click([
    [0, 4],
    [0, 5],
  ]);
  await expect.poll(() => game.text("dialog")).toContain("You got all the gold!");
});

test("a face-down tile shows only while it is selected, and no twin or hint gives it away", async ({
  openBoard,
  home,
}) => {
  home.settle();
  const game = await openBoard("1d . 2d 2\n. . . .\n1d . . .");
  await game.find("[data-mark]");
  await rest(game);
  const [one, two] = await prints(game, [
    [0, 0],
    [0, 2],
  ]);
  expect(one).toEqual(two);
  await game.click([[0, 0]]);
  await expect.poll(() => cells(game, [0, 0])).toEqual(["face-down,1,dog, Face down"]);
  await game.click([[0, 3]]);
  await expect.poll(() => cells(game, [0, 0])).toEqual(["face-down,,face down"]);
  await game.keys("t");
  expect(await game.run(() => ({ ...document.activeElement.dataset }))).toMatchObject({
    row: "0",
    col: "3",
  });
  await game.click([[0, 2]]);
  await game.keys("h");
  await expect.poll(() => game.text("[role=status]")).toMatch(/^Hint: face down/);
});

test("a bomb that went off offers the way back at its price, after Redo and a new launch too", async ({
  openBoard,
  home,
}) => {
  home.settle();
  const game = await openBoard("1f1 1\n2 2");
  await game.find("[data-mark]");
  await game.click([
    [1, 0],
    [1, 1],
  ]);
  await expect.poll(() => game.text(".message")).toContain("A bomb has gone off");
  await game.press("Back to last winnable");
  await expect.poll(() => game.figure("pairs")).toBe("2");
  expect(await game.text(".message")).not.toContain("gone off");
  await game.press("Redo");
  await expect.poll(() => game.text(".message")).toMatch(/gone off.*Back to last winnable \+3s/);
  await game.press("Pause");
  await game.find(".pause");
  await game.page.reload();
  await game.press("Continue");
  await expect.poll(() => game.text(".message")).toContain("A bomb has gone off");
  expect(await game.text("[role=status]")).toContain("A bomb has gone off");
});

test.for(["animals", "food", "mahjong", "symbols"])(
  "every special tile can be chosen, on %s",
  async (tiles, { open, home }) => {
    home.settle({ tiles });
    const game = await open();
    for (const name of ["Classic", "More", "Ice", "Crate", "Lock", "Face down", "Gold", "Bomb"])
      await game.press(name);
    await photograph(game, "marks", "choice");
    await game.press("Start");
    await expect.poll(() => game.text(".message")).toMatch(/gold.*Ice/i);
    await rest(game);
    await photograph(game, "marks", tiles);
    const marks = await game.run(() =>
      [...document.querySelectorAll("[data-mark]")].map((it) => it.dataset.mark),
    );
    expect(new Set(marks).size).toBe(7);
    await game.click(llk(["deal", "--code", (await game.state()).sitting.game.code]).solution[0]);
    await expect.poll(() => game.text(".message")).toContain("All special tiles");
  },
);

test("a level has its chapter's faces, and Next level starts the next one, after showing what is new", async ({
  open,
  home,
}) => {
  const frost = WONDERS.slice(0, 9).map(({ id }) => id);
  home.settle({}, wins([...LEVELS.slice(0, 10).map(({ id }) => id), ...frost]));
  const game = await open();
  await expect.poll(() => game.text(".home-menu")).toMatch(/Journey.* \d+ stars/);
  for (const name of ["Journey", "Frost Lake"]) await game.press(name);
  await photograph(game, "marks", "map");
  await game.press("Start");
  await expect.poll(() => game.text(".message")).toContain("Wonders, level 10 · Ice Palace");
  expect(await game.run(() => document.querySelector("[data-kind='1']").ariaLabel)).toMatch(
    /^penguin/,
  );
  await rest(game);
  await photograph(game, "marks", "level");
  await game.click(WONDERS[9].solution.flat());
  await expect
    .poll(() => game.text("dialog"))
    .toMatch(/New! A crate blocks.*For your collection: .*The Thaw/);
  expect(await game.text(".result.best")).toBeNull();
  await game.locate("Finish the chapter");
  await photograph(game, "marks", "result");
  await game.pressEach("Finish the chapter", "Next level");
  await expect.poll(() => game.text(".message")).toContain("Wonders, level 11 · First Cargo");
});

test("the last level leads to an ending, and to the collection", async ({ open, home }) => {
  home.settle({ calm: true }, wins([...LEVELS, ...WONDERS.slice(0, 59)].map(({ id }) => id)));
  const game = await open();
  for (const name of ["Journey", "Start"]) await game.press(name);
  await game.find("[data-mark]");
  await photograph(game, "marks", "last");
  await game.click(WONDERS[59].solution.flat());
  await game.find(".result.best");
  await game.pressEach("Finish the chapter", "The end of the road");
  await expect.poll(() => game.text(".ending")).toMatch(/Happy New Year!.*Frost Lake/);
  expect(await game.violations(".album")).toEqual([]);
  await photograph(game, "marks", "ending");
  await game.pressEach("Collection", "Badges");
  await expect.poll(() => game.text(".shelf")).toMatch(/Home for the Feast Earned/);
  await photograph(game, "marks", "shelf");
});

test("the trophy is for beating a mark, not for being the first", async ({ open, home }) => {
  const setup = classic({ rows: 2, cols: 3, kinds: 2 });
  home.settle({ setup }, [{ ...results(1)[0], setup }]);
  const game = await open();
  await game.press("Play");
  await game.clear();
  await expect.poll(() => game.text(".result.best")).toContain("New best time!");
});
