// The Journey, the daily board, replays, ghosts and players.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { binary } from "../../scripts/shell.js";
import { sleep, until } from "../support/desktop.js";
import { test } from "../support/fixtures.js";
import { deal, LEVELS, llk, results, won } from "../support/game.js";

const label = (game, selector) =>
  game.run((css) => document.querySelector(css)?.ariaLabel, selector);

test("by keyboard into the Journey: a win earns stars, and opens the next level for good", async ({
  open,
  home,
  desktop,
}) => {
  home.settle();
  const first = JSON.parse(
    execFileSync(binary("llk"), ["levels", "--json"], { encoding: "utf8" }).split("\n")[0],
  );
  let game = await open();
  await expect.poll(desktop.activeTitle).toMatch(/^Lianliankan/);
  await until(() => game.run(() => document.activeElement.matches(".play-button")));
  game.keys(...Array(5).fill("Tab"), "Return");
  await expect.poll(() => game.text(".level-card h3")).toMatch(/^Level 1/);
  game.keys("shift+Tab", "Right");
  await expect.poll(() => game.text(".level-card")).toMatch(/^Level 2.*Win the level before/);
  game.keys("Left", "Tab", "Return");
  await expect.poll(() => game.grid()).toEqual(first.grid);
  expect(await game.text(".tool:nth-child(2)")).toMatch(/^Hint ?\+\d+s$/);
  await game.press("Hint");
  await expect.poll(() => game.text("[role=status]")).toMatch(/^Hint: /);
  await game.click(first.solution.flat());
  await expect.poll(() => label(game, ".result .stars")).toBe("3 stars");
  const heightShare = () => document.querySelector(".result").offsetHeight / innerHeight;
  expect(await game.run(heightShare)).toBeLessThan(0.8);
  await game.press("Next level");
  await expect.poll(() => game.text(".message")).toContain("Level 2");
  await game.quit();

  game = await open();
  await game.press("Journey");
  await expect
    .poll(() => game.text(".sheet-foot"))
    .toMatch(/^3 stars.*5 more stars to unlock Toys/);
  expect(await label(game, ".stop.won input")).toBe("Level 1, 3 stars");
  await game.press("Start");
  await expect.poll(() => game.text(".message")).toContain("Level 2");
});

test("the daily board is that of the local date, extends the streak, and copies with its code", async ({
  open,
  home,
  desktop,
}) => {
  // A zone in which it is about noon, and whenever that can be, another date than in UTC.
  const hours =
    [12, 36, -12]
      .map((noon) => noon - new Date().getUTCHours())
      .find((ahead) => Math.abs(ahead) >= 12 && Math.abs(ahead) < 24) ?? 0;
  const [now, offset] = [Math.floor(Date.now() / 1000), hours * 3600];
  const date = (daysAgo) =>
    new Date((now + offset - daysAgo * 86_400) * 1000).toISOString().slice(0, 10);
  home.settle({}, [
    won({ mode: "daily", date: date(1) }, 0, {
      began: { at: now - 86_400, offset },
      finished: now - 86_000,
    }),
  ]);
  const game = await open({ env: { TZ: `ZONE${-hours}` } });
  await game.press("Daily");
  await expect.poll(() => game.text(".streak dd")).toBe("1");
  await game.press("Start");
  const { grid, code, solution } = llk(["deal", "--daily", date(0)]);
  await expect.poll(() => game.grid()).toEqual(grid);
  await game.click(solution.flat());
  await game.pressEach("Share", "Copy result");
  await game.find(".notice");
  const day = new Date(date(0)).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" });
  expect(desktop.clipboard()).toMatch(
    new RegExp(`^Lianliankan Daily ${day} · \\d\\d:\\d\\d\\.\\d · No help · ${code}$`),
  );
  await game.pressEach("Close", "Home", "Daily");
  await expect.poll(() => game.text(".streak dd")).toBe("2");
  expect(await label(game, ".today input")).toMatch(/won on the day$/);

  // A friend pastes the whole message, and gets the board.
  game.keys("ctrl+v");
  await expect.poll(() => game.grid()).toEqual(grid);
  expect(await game.text(".message")).toMatch(/^Daily.*Seen before$/);
});

test("a best time is watched, scrubbed, exported, and raced", async ({ open, home, desktop }) => {
  const { code, grid, solution } = deal("--rows 4 --cols 4 --kinds 4");
  const game = await open({ args: ["--code", code] });
  await game.click(solution.flat(), { gap: 500 });
  await game.pressEach("Home", "Records", "Replay");
  await game.press("4×");
  await expect.poll(() => game.figure("pairs")).toBe("0");
  await game.run(() => document.querySelector(".transport [type=range]").focus());
  game.keys("Home");
  await expect.poll(() => game.grid()).toEqual(grid);
  await sleep(500);
  expect(await game.figure("time")).toBe("00:00");
  await game.press("Play");
  await expect.poll(() => game.figure("pairs")).toBe("0");

  const file = path.join(home.root, "mine.llkr");
  await game.press("Save");
  await desktop.chooseFile(file);
  await expect.poll(() => game.text(".notice")).toBe("Replay saved.");
  expect(JSON.parse(readFileSync(file)).result).toEqual(home.results()[0]);

  await game.press("Race");
  await game.find(".race");
  await expect.poll(() => game.grid()).toEqual(grid);
  await expect.poll(() => game.text(".race b")).toMatch(/^behind \d+\.\d s$/);
  expect(await game.text(".race div + div dt")).toBe("Ghost");
  await game.click(solution.flat());
  await expect
    .poll(() => game.text("dialog"))
    .toMatch(/The best on this board!.*You beat that game by \d+\.\d s/);
});

test("each player has their own Journey and figures, and a new name keeps them", async ({
  open,
  home,
  desktop,
}) => {
  home.settle({}, [won({ mode: "journey", level: LEVELS[0].id }, 20), ...results(12)]);
  const game = await open();
  const enter = async (current, name, button) => {
    await game.press(current);
    await game.find(".players");
    desktop.xdotool("type", name);
    await expect.poll(() => game.run(() => document.activeElement.value)).toBe(name);
    await game.press(button);
    await expect.poll(() => game.text(".players .chosen")).toBe(name);
    await game.press("Close");
  };
  const look = async (sheet, selector, text) => {
    await game.press(sheet);
    await expect.poll(() => game.text(selector)).toMatch(text);
    await game.press("Close");
  };
  await enter("Player", "Nai", "Use as my name");
  await look("Journey", ".level-card h3", /^Level 2/);
  await look("Records", ".sheet-foot", /^13 games · 100% won · streak 13/);
  await enter("Nai", "Sun", "Add as a new player");
  await look("Journey", ".level-card h3", /^Level 1/);
  await look("Records", "tbody .name", /^Nai$/);
});
