// The keyboard in WebKit, and what the system says about language and size.

import { expect } from "vitest";
import { sleep } from "../support/desktop.js";
import { test } from "../support/fixtures.js";

const focused = (game) =>
  game.run(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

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
  await after("Tab Return", "panda, row 2, column 4");
});

test("a window that was left on a larger monitor fits the one that is there now", async ({
  open,
  home,
  desktop,
}) => {
  const main = {
    width: 3000,
    height: 1800,
    x: 700,
    y: 500,
    prev_x: 0,
    prev_y: 0,
    maximized: false,
    visible: true,
    decorated: true,
    fullscreen: false,
  };
  home.file(".config/org.lianliankan.game/.window-state.json", JSON.stringify({ main }));
  const game = await open();
  const size = () =>
    game.run(() => [innerWidth, innerHeight].map((length) => Math.ceil(length / 100)));
  await expect.poll(size).toEqual([14, 10]);
  expect(desktop.xdotool("getwindowgeometry", await desktop.window("^Lianliankan"))).toMatch(
    /Position: \d,\d\d? /,
  );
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
  for (const name of ["繁體中文", "简体中文"]) await game.press(name);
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
