import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { binary } from "../../scripts/shell.js";
import { prints, rest, watch } from "../support/canvas.js";
import { sleep } from "../support/desktop.js";
import { test } from "../support/fixtures.js";
import { deal } from "../support/game.js";

const tiles = (grid) =>
  grid
    .flat()
    .filter((kind) => kind > 0)
    .sort();
const shape = (grid) => grid.map((row) => row.map(Math.sign));

test("--version and --help need no display", () => {
  const answer = (flag) =>
    execFileSync(binary("lianliankan"), [flag], { env: {}, encoding: "utf8" });
  expect(answer("--version")).toMatch(/^lianliankan \d+\.\d+\.\d+\n$/);
  expect(answer("--help")).toContain("--code");
});

test("a whole game with a hint and a reshuffle leaves a best time for the next launch", async ({
  open,
  home,
}) => {
  home.settle();
  let game = await open();
  await game.press("Play");
  await game.clear({ leave: 30 });
  await expect.poll(() => game.figure("pairs")).toBe("30");
  await game.press("Hint");
  await expect.poll(() => game.text("[role=status]")).toMatch(/^Hint: /);
  const before = await game.grid();
  await game.press("Reshuffle");
  await expect.poll(() => game.grid()).not.toEqual(before);
  const after = await game.grid();
  expect([tiles(after), shape(after)]).toEqual([tiles(before), shape(before)]);
  await game.clear();

  await game.find("dialog.result[open]");
  const [result] = home.results();
  expect(result).toMatchObject({ outcome: "won", help: { hints: 1, reshuffles: 1 } });
  expect(result.timeMs).toBeGreaterThan(15_000);
  expect(await game.text("dialog")).toMatch(/Board cleared!.*1 hint · 1 reshuffle/);
  const time = await game.headline();
  await game.quit();

  game = await open();
  await game.press("Records");
  await expect.poll(() => game.text(".ranking .time dd")).toBe(time);
  await game.press("Close");
  await game.press("Play");
  await expect.poll(() => game.figure("best")).toBe(time.slice(0, 5));
});

test("clicks 10 ms apart all count, against the settled board, while tiles still slide", async ({
  open,
}) => {
  const { code, solution } = deal("--rows 9 --cols 16 --kinds 36 --shift inward");
  const game = await open({ args: ["--code", code] });
  await game.click(solution.flat(), { gap: 10 });
  await game.find("dialog.result[open]");
  expect(await game.text("dialog")).toContain("No help");
});

test("hints and matches draw their line, and then the frames stop", async ({ openBoard }) => {
  const game = await openBoard("paths: inside\n1 . . 1\n2 # # #\n2 # # #");
  await game.click([
    [1, 0],
    [2, 0],
  ]);
  const [between] = await game.points([[0, 1]]);
  for (const act of [
    () => game.press("Hint"),
    () =>
      game.click([
        [0, 0],
        [0, 3],
      ]),
  ]) {
    expect(await rest(game)).toBe(true);
    const seen = await watch(game, between);
    await act();
    await expect.poll(async () => (await seen()).drawn).toBe(true);
  }
});

test("Countdown shows its bar, and at zero the score", async ({ open, home }) => {
  home.settle();
  let game = await open();
  for (const name of ["Classic", "Countdown", "Start"]) await game.press(name);
  await game.clear({ leave: 57 });
  await expect.poll(() => game.figure("pairs")).toBe("57");
  await game.find(".time-bar");
  const [grid, score] = [await game.grid(), await game.figure("score")];
  expect([grid.length, grid[0].length, new Set(tiles(grid)).size]).toEqual([10, 12, 8]);
  await game.quit();

  // Rather than wait two minutes, come back to the saved game two seconds from its end.
  const saved = home.read(home.savedGame());
  saved.recording.playedMs = 118_000;
  home.store(home.savedGame(), JSON.stringify(saved));
  game = await open();
  await game.press("Continue");
  await game.find("dialog.result[open]");
  expect([
    await game.text("dialog h2"),
    await game.headline(),
    await game.text(".time-bar b"),
  ]).toEqual(["Time’s up", score, "00:00"]);
});

test("minimising pauses, which hides the faces and stops the clock", async ({
  openBoard,
  desktop,
}) => {
  const game = await openBoard("1 2\n1 2");
  const distinct = async () =>
    new Set(
      await prints(game, [
        [0, 0],
        [0, 1],
        [1, 0],
      ]),
    ).size;
  await expect.poll(distinct).toBe(2);
  const window = await desktop.window("^Lianliankan");
  desktop.xdotool("windowminimize", "--sync", window);
  desktop.xdotool("windowactivate", "--sync", window);
  await game.find(".pause");
  await expect.poll(distinct).toBe(1);
  expect(await game.text("[data-kind]")).toBeNull();
  const elapsed = async () => (await game.invoke("start")).ok.update.sitting.game.elapsedMs;
  const paused = await elapsed();
  await sleep(300);
  expect(await elapsed()).toBe(paused);
  await game.press("Resume");
  await expect.poll(elapsed).toBeGreaterThan(paused);
});

test("losing the focus pauses", async ({ openBoard, desktop }) => {
  const game = await openBoard("1 2\n1 2");
  await expect.poll(desktop.activeTitle).toMatch(/^Lianliankan/);
  game.keys("ctrl+o");
  await expect.poll(() => game.text(".pause h2")).toBe("Paused");
});
