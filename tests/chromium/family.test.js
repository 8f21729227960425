// Several players on one computer.

import { expect } from "vitest";
import { classic, LEVELS, results, won } from "../support/game.js";
import { test } from "./support.js";

const SMALL = classic({ rows: 4, cols: 4, kinds: 4 });
const texts = (game, css) => game.page.locator(css).allTextContents();

test("Home switches players in one click, shows each their games, and asks before one is replaced", async ({
  open,
  home,
}) => {
  home.settle({ player: "Nai", players: ["Nai", "Sun"], setup: SMALL }, [
    won(classic(), 0, { player: "Nai" }),
    won(classic(), 1, { player: "Sun" }),
  ]);
  const game = await open();
  const presses = async (...names) => {
    for (const name of names) await game.press(name);
  };
  await presses("Play");
  await game.clear({ leave: 5 });
  await presses("Pause", "Start over");
  await expect
    .poll(() => game.run(() => document.activeElement.textContent))
    .toBe("Keep playing it");
  await game.keys("Enter");
  await presses("Pause", "Home", "Daily", "Start", "Pause", "Home");
  expect(await game.text(".play-button")).toMatch(/^ContinueDaily/);
  await presses("Unfinished games");
  await expect
    .poll(() => texts(game, ".unfinished .sheet-body button"))
    .toEqual([expect.stringMatching(/^Daily/), "Classic · 5 pairs left"]);

  await presses("Close", "Sun");
  await expect.poll(() => game.text(".play-button")).toMatch(/^PlayClassic/);
  expect(await game.text(".home")).not.toContain("Unfinished games");
  await presses("Play", "Pause", "Home", "Nai", "Unfinished games", "Classic · 5");
  await expect.poll(() => game.figure("pairs")).toBe("5");
  await presses("Pause", "Choose a game…", "Start", "Give it up");
  await expect.poll(() => game.figure("pairs")).toBe("8");
  await expect
    .poll(() => home.results().slice(2))
    .toMatchObject([{ player: "Nai", outcome: "abandoned" }]);
});

test("players are added with Enter, given a picture, merged, deleted and brought back", async ({
  open,
  home,
}) => {
  home.settle({}, results(3));
  const game = await open();
  const listed = () => texts(game, ".players .choice label");
  await game.press("Player");
  const close = await game.locate("Close");
  for (const name of ["Nai", "Sun ", "Ye"]) {
    await game.page.getByRole("textbox").fill(name);
    await game.keys("Enter");
    await expect.poll(() => game.text(".players .chosen")).toBe(name.trim());
    if (name === "Nai") expect(await game.locate("Close")).toEqual(close);
  }
  for (const name of ["Picture", "panda"]) await game.press(name);
  await game.press("Delete…");
  await game.locate("Cancel");
  await game.keys("Enter");
  await expect.poll(listed).toEqual(["Nai", "Sun", "Ye"]);
  for (const name of ["Delete…", "Delete"]) await game.press(name);
  await expect.poll(listed).toEqual(["Nai", "Sun"]);
  for (const name of ["Merge…", "Merge"]) await game.press(name);
  await expect.poll(() => texts(game, ".former p")).toEqual(["Nai merged into Sun", "Ye deleted"]);
  await game.press("Bring back");
  await expect.poll(listed).toEqual(["Nai", "Sun"]);
});

test("the records group days and levels, and show a slow player their own place", async ({
  open,
  home,
}) => {
  const days = ["2026-01-01", "2026-01-02", "2026-01-03"].map((date, at) =>
    won({ mode: "daily", date }, at + 20),
  );
  const levels = LEVELS.slice(0, 2).map(({ id }, at) =>
    won({ mode: "journey", level: id }, at + 30),
  );
  const slow = [200_000, 250_000].map((timeMs, at) =>
    won(classic(), at + 40, { player: "Nai", timeMs }),
  );
  home.settle({ player: "Nai" }, [...results(12), ...days, ...levels, ...slow]);
  const game = await open();
  await game.press("Records");
  await expect
    .poll(() => texts(game, ".records .list small"))
    .toEqual(["8×10 · 15 kinds · Normal", "2 boards", "3 boards"]);
  await game.press("Everyone’s best");
  await game.find("tbody .own");
  expect([await game.text(".ranking .time dd"), await game.text("tbody .own .place")]).toEqual([
    "03:20.0",
    "13",
  ]);
  expect(await game.text(".trend figcaption")).toContain("best 03:20.0, latest 04:10.0");
  await game.press("My best");
  await expect.poll(() => texts(game, "tbody .place")).toEqual(["13", "14"]);
  await game.page.locator(".records .list").getByText("Daily").click({ force: true });
  await expect
    .poll(() => texts(game, "option"))
    .toEqual(["Jan 3, 2026", "Jan 2, 2026", "Jan 1, 2026"]);
});

test("a replay has one clock, and closing it brings no old result back", async ({ open, home }) => {
  home.settle({ setup: SMALL });
  const game = await open();
  await game.press("Play");
  await game.press("Reshuffle");
  await expect.poll(() => game.text("[role=status]")).toBe("Reshuffled.");
  await game.clear();
  for (const name of ["Home", "Records", "Replay"]) await game.press(name);
  await game.find(".transport");
  expect((await game.text("main")).match(/\d\d:\d\d/g)).toHaveLength(1);
  await game.press("Close");
  await game.find(".records");
  await game.pressEach("Close", "Journey");
  await game.find(".map");
});
