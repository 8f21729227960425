// The Run, a Relaxed game, shapes, and the settings for tired eyes.

import { expect } from "vitest";
import { sleep } from "../support/desktop.js";
import { classic, solve } from "../support/game.js";
import { test } from "./support.js";

async function expectBonusForTheBar(game) {
  const [minutes, seconds] = (await game.text(".time-bar b")).split(":").map(Number);
  await expect.poll(() => game.text("dialog .bonus dd")).toBe(`+${10 * (60 * minutes + seconds)}`);
}

test("a Run by keyboard: a life for a reshuffle, the card between stages, and the next shift", async ({
  open,
  home,
}) => {
  home.settle({ setup: { mode: "run", pace: "normal" } });
  const game = await open();
  await game.keys("Enter");
  await expect.poll(() => game.figure("stage")).toBe("1 / 13");
  expect(await game.text(".tools")).not.toContain("Undo");
  await game.keys("r");
  await expect.poll(() => game.figure("lives")).toBe("2");
  await game.clear();
  await expect.poll(() => game.text("dialog")).toMatch(/Stage 1 cleared!.*\+\d+.*Next: Fall down/);
  const score = await game.figure("score");
  // A key that was meant for the last tile takes no gift.
  await game.keys("Enter");
  expect(await game.text(".stage-card .chosen")).toBeNull();
  await game.keys("ArrowRight");
  const lives = (await game.text(".stage-card .chosen")).startsWith("A life") ? "3" : "2";
  await game.keys("Enter");
  await expect.poll(() => game.figure("stage")).toBe("2 / 13");
  expect([await game.figure("lives"), await game.figure("score")]).toEqual([lives, score]);
  expect((await game.grid()).flat()).toHaveLength(48);
  await game.clear({ shift: "down" });
  await expect.poll(() => game.text("dialog")).toContain("Stage 2 cleared!");
});

test("only the card's button starts the next stage, and its bonus is for the time on the bar", async ({
  open,
  home,
}) => {
  home.settle({ setup: { mode: "run", pace: "easy" } });
  const game = await open();
  await game.press("Play");
  await game.clear();
  await expect.poll(() => game.figure("pairs")).toBe("0");
  await game.keys("p");
  await game.run(() => document.querySelector(".tools > :first-child").click());
  await game.find(".stage-card");
  await expectBonusForTheBar(game);
  await game.keys("p", "Escape");
  await game.press("Continue");
  await game.find(".stage-card");
  expect(await game.figure("stage")).toBe("1 / 13");
  await game.page.locator(".stage-card .cards label").first().click();
  await game.press("Start stage 2");
  await expect.poll(() => game.figure("stage")).toBe("2 / 13");
});

test("Home and the calendar follow Rust into another day", async ({ open, home }) => {
  home.settle();
  const game = await open();
  let [today, dailyStreak] = ["2026-03-02", 4];
  await game.page.route("**/invoke", async (route) => {
    const { command } = route.request().postDataJSON();
    if (!["list_shelf", "list_days"].includes(command)) return route.continue();
    const { ok } = await (await route.fetch()).json();
    const news = command === "list_days" ? { today } : { headway: { ...ok.headway, dailyStreak } };
    return route.fulfill({ json: { ok: { ...ok, ...news } } });
  });
  // Midnight sends an update, and so does Mute.
  await game.keys("m");
  await expect.poll(() => game.text(".home-menu")).toContain("4");
  dailyStreak = 0;
  await game.keys("m");
  await expect.poll(() => game.text(".home-menu")).not.toContain("4");
  await game.press("Daily");
  await expect.poll(() => game.text(".today.chosen")).toBe("2");
  today = "2026-03-03";
  await game.keys("m");
  await expect.poll(() => game.text(".today.chosen")).toBe("3");
  await game.page.unrouteAll({ behavior: "wait" });
});

test("the bar turns urgent near its end, and the last life ends the Run", async ({
  open,
  home,
}) => {
  home.settle({ setup: { mode: "run", pace: "hard" } });
  const game = await open();
  await game.press("Play");
  await game.clear({ leave: 15 });
  for (const lives of ["2", "1"]) {
    await game.keys("r");
    await expect.poll(() => game.figure("lives")).toBe(lives);
    // Any sooner would be a double tap.
    await sleep(520);
  }
  await expect
    .poll(() => game.text(".time-bar.urgent b"), { timeout: 25_000 })
    .toMatch(/00:1[0-5]/);
  await expect
    .poll(() => game.text("dialog"), { timeout: 25_000 })
    .toMatch(/No lives left.*1 \/ 13/);
  await game.pressEach("Home", "Records");
  await expect.poll(() => game.text(".ranking .stage dd")).toBe("1");
});

test("a newcomer gets large tiles and no clock before Play, and the next board in one click", async ({
  open,
}) => {
  const game = await open({ viewport: { width: 1366, height: 700 } });
  const rem = () => game.run(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const usual = await rem();
  await game.press("Large text and tiles");
  await expect.poll(rem).toBeCloseTo(1.5 * usual);
  await game.press("No clock");
  await game.press("Play");
  await expect.poll(() => game.text(".message")).toContain("1/3");
  expect(await game.texts(".hud, .tool")).toEqual(["Pairs13Boards cleared0", "Pause"]);
  await game.press("Skip");
  await expect
    .poll(() => game.texts(".hud, .tool"))
    .toEqual(["Pairs13Boards cleared0", "Pause", "Hint", "Reshuffle", "Undo"]);
  await game.clear();
  await expect.poll(() => game.text("dialog")).toContain("1 board so far");
  await game.press("Next board");
  await expect.poll(() => game.text(".hud")).toMatch(/^Pairs\d+Boards cleared1$/);
});

test("large tiles are larger, and a hidden clock stays where there is a limit", async ({
  open,
  home,
}) => {
  home.settle({ hideClock: true });
  const game = await open({ viewport: { width: 900, height: 600 } });
  const height = () => game.run(() => document.querySelector("[role=gridcell]").offsetHeight);
  await game.press("Play");
  await game.find("[data-kind]");
  const usual = await height();
  expect(await game.figure("time")).toBeNull();
  for (const name of ["Pause", "Settings", "Large tiles", "Close"]) await game.press(name);
  await expect.poll(height).toBeGreaterThan(usual * 1.1);
  for (const name of ["Choose a game…", "Countdown", "Start"]) await game.press(name);
  await expect.poll(() => game.text(".time-bar b")).toMatch(/^0[12]:/);
});

test("a chosen shape is dealt, and a surprise is another one each time", async ({ open, home }) => {
  home.settle();
  const game = await open();
  const outline = async () => String((await game.grid()).map((row) => row.map(Math.sign)));
  for (const name of ["Classic", "More", "Shapes", "Heart", "Start"]) await game.press(name);
  await expect.poll(() => game.text(".message")).toMatch(/^Classic · Heart · /);
  expect((await game.grid())[0]).toContain(0);
  for (const name of ["Pause", "Home", "Relaxed", "Shapes", "Start"]) await game.press(name);
  await game.find(".hud .cleared");
  const first = await outline();
  await game.clear();
  await game.press("Next board");
  await expect.poll(() => game.text("dialog")).toBeNull();
  expect(await outline()).not.toBe(first);
});

test("computer players race on a shape, with faces, and say when they lead", async ({
  open,
  home,
}) => {
  home.settle();
  const game = await open();
  for (const name of ["Versus", "Master", "More", "Shapes", "Crown", "Start"])
    await game.press(name);
  await game.find(".rival .portrait canvas");
  await expect.poll(() => game.text(".rival q")).toBe("Catch me!");
  expect((await game.grid()).flat()).toContain(-1);
});

test("a combo fills its meter and is called out at ten, and a limit pays a bonus", async ({
  open,
  home,
}) => {
  home.settle({ setup: classic({ rows: 4, cols: 6, kinds: 6 }, 100) });
  const game = await open();
  await game.press("Play");
  await game.find("[data-kind]");
  const moves = solve(await game.grid());
  await game.click(moves.slice(0, 10).flat());
  await expect.poll(() => game.text("[role=status]")).toMatch(/^10 in a row!/);
  expect(await game.text(".combo dt")).toBe("Combo 10");
  await game.click(moves.slice(10).flat());
  await expect.poll(() => game.text("dialog .bonus dd")).toMatch(/^\+9\d0$/);
  await expectBonusForTheBar(game);
});
