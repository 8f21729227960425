// The guide, the keyboard, touch, languages, sizes and screen readers.

import { expect } from "vitest";
import { prints, rest } from "../support/canvas.js";
import { sleep, until } from "../support/desktop.js";
import { test } from "../support/fixtures.js";
import { classic, deal, results } from "../support/game.js";

const focused = (game) =>
  game.run(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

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

test("a whole game by keyboard, with the focus where it should be", async ({
  openBoard,
  desktop,
}) => {
  const game = await openBoard("1 2 . 1\n3 # 2 3");
  const after = async (keys, label) => {
    game.keys(...keys.split(" "));
    await expect.poll(() => focused(game)).toBe(label);
  };
  await expect.poll(desktop.activeTitle).toMatch(/^Lianliankan/);
  await expect.poll(() => focused(game)).toBe("dog, row 1, column 1");
  await after("Return t space", "empty, row 1, column 4");
  expect(await game.text("[role=status]")).toBe("Matched: dog. 2 pairs left.");
  await after("z", "dog, row 1, column 4");
  await after("y p", "Resume");
  await after("Escape", "empty, row 1, column 4");
  await after("n", "Start");
  await after("Escape", "Resume");
  await after("Return", "empty, row 1, column 4");
  await after("Down Left Left", "wall, row 2, column 2");
  await after("Up Return t Return Home Return shift+Right Return", "New board");
  await after("Tab Return", "mouse, row 2, column 4");
});

test("shortcuts work through an input method, and browser habits do not", async ({ open }) => {
  const game = await open({ args: ["--code", deal().code] });
  const allowed = (init) =>
    game.run(
      (event) => dispatchEvent(new KeyboardEvent("keydown", { ...event, cancelable: true })),
      init,
    );
  // With an input method on, this is all that a page learns of a key.
  await allowed({ key: "Process", code: "KeyH", keyCode: 229 });
  await expect.poll(() => game.text("[role=status]")).toMatch(/^Hint: /);
  for (const key of ["r", "f", "p"]) expect(await allowed({ key, ctrlKey: true })).toBe(false);
  expect([await allowed({ key: "F5" }), await allowed({ key: "Tab" })]).toEqual([false, true]);
  expect(
    await game.run(() => dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }))),
  ).toBe(false);
  game.keys("ctrl+a");
  await sleep(200);
  expect(await game.run(() => String(getSelection()))).toBe("");
});

test("the largest board keeps its tiles large enough, and zooms and pans", async ({ open }) => {
  const { code, solution } = deal("--rows 40 --cols 60 --kinds 42");
  const game = await open({ args: ["--code", code] });
  const width = () =>
    game.run(() => document.querySelector("[role=gridcell]").getBoundingClientRect().width);
  const usual = await width();
  expect(usual).toBeGreaterThanOrEqual(28);
  await game.press("Zoom in");
  await expect.poll(width).toBeGreaterThan(usual);

  // WebKitWebDriver has no finger, so these events are made in the page.
  const touch = (cell, slide) =>
    game.run(
      ([row, col], by) => {
        const target = document.querySelector(`[data-row="${row}"][data-col="${col}"]`);
        target.scrollIntoView({ block: "center", inline: "center" });
        const { x, y } = target.getBoundingClientRect();
        ["pointerdown", "pointermove", "pointerup"].forEach((type, step) => {
          target.dispatchEvent(
            new PointerEvent(type, {
              pointerType: "touch",
              bubbles: true,
              clientX: x + 9 + step * by,
              clientY: y + 9,
            }),
          );
        });
      },
      cell,
      slide,
    );
  await touch(solution[0][0], 40);
  for (const cell of solution[0]) await touch(cell, 0);
  await expect.poll(() => game.figure("pairs")).toBe("1199");
});

test("every tile set has 42 different faces, sharp at twice the pixel ratio", async ({
  openBoard,
  home,
}) => {
  home.settle({ calm: true });
  const kinds = Array.from({ length: 42 }, (_, at) => at + 1);
  const rows = [0, 1, 2, 3, 4, 5].map((row) => kinds.slice(row * 7, row * 7 + 7));
  const game = await openBoard(rows.map((row) => [...row, ...row].join(" ")).join("\n"), {
    env: { GDK_SCALE: "2" },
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
      document.querySelector(".board canvas").width / document.querySelector(".board").clientWidth,
  );
  expect(ratio).toBe(2);
});

test("the language follows the system until one is chosen, and the window stays as it was left", async ({
  open,
  desktop,
}) => {
  const env = { LANGUAGE: "zh_TW" };
  const geometry = async () =>
    desktop.xdotool("getwindowgeometry", await desktop.window("^Lianliankan")).replace(/.*\n/, "");
  let game = await open({ env });
  expect(await game.text(".play-button")).toMatch(/^開始遊戲/);
  await game.press("简体中文");
  await expect.poll(() => game.text(".play-button")).toMatch(/^开始游戏/);
  desktop.xdotool("windowsize", "--sync", await desktop.window("^Lianliankan"), 900, 640);
  desktop.xdotool("windowmove", "--sync", await desktop.window("^Lianliankan"), 130, 70);
  await sleep(500);
  const left = await geometry();
  await game.quit();
  game = await open({ env });
  expect(await game.text(".play-button")).toMatch(/^开始游戏/);
  await expect.poll(geometry).toBe(left);
});

test.for(["light", "dark"])(
  "axe-core finds nothing on any screen in the %s theme",
  async (theme, { open, home }) => {
    home.settle(
      {
        theme,
        calm: true,
        lamp: true,
        player: "玩家",
        setup: classic({ rows: 4, cols: 4, kinds: 4 }, 600),
      },
      results(12).map((result) => ({ ...result, player: "玩家" })),
    );
    const game = await open();
    const check = async (selector) => expect(await game.violations(selector), selector).toEqual([]);
    await check(".home");
    for (const [name, selector] of [
      ["玩家", ".players .chosen"],
      ["Journey", ".map"],
      ["Daily", ".days"],
      ["Records", ".trend"],
      ["How to play", ".help"],
      ["Settings", ".settings"],
      ["New game", ".custom"],
    ]) {
      await game.press(name);
      await check(selector);
      if (name !== "New game") await game.press("Close");
    }
    await game.press("Open a board");
    await check(".open");
    await game.press("Close");
    await game.press("Play");
    await check("[data-kind]");
    await game.press("Pause");
    await check(".pause");
    await game.press("Resume");
    await until(async () => !(await game.text(".pause")));
    await game.clear();
    await check(".result");
    await game.press("Watch");
    await check(".transport");
    await game.press("Race");
    await check(".race");
  },
);
