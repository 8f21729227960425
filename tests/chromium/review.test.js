// Reviews, drills, challenges and the picture card.

import { expect } from "vitest";
import { boardText, classic, llk, results } from "../support/game.js";
import { photograph, test } from "./support.js";

const TRAP = "1 1 2 . 3 3\n. 2 1 . . .\n. . 1 . . .";

test("a review names the move that lost the board, and practice goes on from it", async ({
  openBoard,
  home,
}) => {
  home.settle({ calm: true });
  const game = await openBoard(TRAP);
  await game.find("[data-kind]");
  // prettier-ignore
  await game.click([[0, 4], [0, 5], [0, 0], [2, 2]]);
  await expect.poll(() => game.text(".message")).toContain("reshuffled");
  await game.clear();
  await game.press("Review");
  await expect.poll(() => game.text(".finding.turn")).toMatch(/^Pair 2 lost the board.*no pair/);
  expect(await game.text(".inks.lines")).toMatch(/Played: row 1, column 1.*would have kept it/);
  await photograph(game, "review", "turn");

  const { x, y, width } = await game.page.locator(".plot").boundingBox();
  await game.tap([[x + width / 5, y + 20]]);
  await expect.poll(async () => (await game.grid(".study"))[0]).toEqual([1, 1, 2, 0, 3, 3]);
  expect(await game.text(".step")).toMatch(/^Pair 1 of 4/);
  await game.keys("ArrowRight");
  await expect.poll(async () => (await game.grid(".study"))[0]).toEqual([1, 1, 2, 0, 0, 0]);
  await game.press("Try from here");
  await game.find(".play .lamp.winnable");
  expect(await game.text(".message")).toBe("Practice");
  await game.clear();
  await game.find(".result");
  expect(await game.text(".result .compared")).toBeNull();
  expect(await game.text(".result.best")).toBeNull();
});

test("a race against the computer is reviewed from its result and from the records", async ({
  open,
  home,
}) => {
  const terms = { recipe: classic({ rows: 4, cols: 4, kinds: 4 }).recipe, items: false };
  home.settle({ calm: true, versus: { terms, opponents: 1, strength: "beginner" } });
  const game = await open();
  for (const name of ["Versus", "Start"]) await game.press(name);
  await game.find("[data-kind='1']");
  await game.clear();
  for (const name of ["Review", "Try from here"]) await game.press(name);
  await expect.poll(() => game.text(".message")).toBe("Practice");
  for (const name of ["Pause", "Home", "Records", "Replay", "Review"]) await game.press(name);
  await expect.poll(() => game.text(".step")).toContain("of 8");
  await game.press("Close");
  await game.find("body:not(:has(dialog)) .transport");
  await game.press("Close");
  await game.find(".records");
});

test("a drill counts the pairs that were found unaided, for a minute", async ({ open, home }) => {
  home.settle({ calm: true }, results(1));
  const game = await open();
  await game.page.clock.install();
  for (const name of ["Records", "Train your eye", "Drill for a minute"]) await game.press(name);
  await game.find(".study [data-kind]");
  for (const isHinted of [false, true, false]) {
    const grid = await game.grid(".study");
    const { path } = llk(["moves", "-"], boardText(grid)).moves[0];
    expect(path).toHaveLength(4);
    if (isHinted) await game.press("Hint");
    await game.click([path[0], path[3]]);
    await expect.poll(() => game.grid(".study")).not.toEqual(grid);
  }
  await game.page.clock.fastForward(60_000);
  await expect.poll(() => game.text(".outcome b")).toBe("2 found");
});

test("a challenge goes out by the clipboard and comes back from a chat, with a card", async ({
  open,
  home,
}) => {
  home.settle({ player: "<b>奶奶</b>", setup: classic({ rows: 4, cols: 4, kinds: 4 }) });
  const game = await open({ permissions: ["clipboard-read", "clipboard-write"] });
  await game.press("Play");
  await game.find("[data-kind]");
  const dealt = await game.grid();
  await game.clear();
  await game.pressEach("Share", "Challenge a friend");
  await game.find(".notice");
  const text = await game.run(() => navigator.clipboard.readText());

  await game.press("Copy the picture");
  await expect
    .poll(() => game.run(async () => (await navigator.clipboard.read())[0].types))
    .toEqual(["image/png"]);
  const { code } = home.results()[0];
  expect(await game.run(() => document.querySelector("dialog canvas").ariaLabel)).not.toContain(
    code,
  );
  await game.press("Close");

  await game.paste(`你好！\n“${text.replace(/.{30}/g, "$&\n> ")}”`);
  await expect.poll(() => game.text(".challenge h2")).toBe("<b>奶奶</b> challenges you");
  await game.press("Start");
  await game.find(".race");
  expect(await game.text(".race div + div dt")).toBe("<b>奶奶</b>");
  expect(await game.grid()).toEqual(dealt);
  await game.clear();
  await game.locate("Reply");
  expect(await game.text("#result-figures")).toContain("<b>奶奶</b>");
  await game.press("Reply");
  await game.locate("Reply with your time");
});
