// What comes in from outside: pasted text, other launches, and commands.

import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect } from "vitest";
import { binary, ROOT } from "../../scripts/shell.js";
import { test } from "../support/fixtures.js";
import { deal } from "../support/game.js";

test("a pasted board or code opens; a faulty one is explained in Chinese, and the game stays", async ({
  openBoard,
  home,
  desktop,
}) => {
  home.settle({ language: "zh-Hans" });
  const game = await openBoard("1 1\n2 2");
  const paste = (text) => {
    desktop.copy(text);
    game.keys("ctrl+v");
  };
  await expect.poll(desktop.activeTitle).toMatch(/^Lianliankan/);
  paste("标题\n１，２，<b>\n1,2,3");
  await expect.poll(() => game.text(".notice p")).toContain("第 2 行：“<b>”不是有效的格子");
  expect(await game.grid()).toEqual([
    [1, 1],
    [2, 2],
  ]);
  paste("[[1, 2, 3], [2, 1, 3]]");
  await expect.poll(() => game.text(".message")).toContain("照原样是赢不了的");
  expect(await game.grid()).toEqual([
    [1, 2, 3],
    [2, 1, 3],
  ]);
  const { code, grid } = deal();
  paste(code.toLowerCase());
  await expect.poll(() => game.grid()).toEqual(grid);
  desktop.copy("something else");
  game.keys("ctrl+c");
  await expect.poll(() => game.text(".notices")).toContain(code);
  expect(desktop.clipboard()).toBe(code);
});

test("a second launch raises the first window and hands over its code or file", async ({
  open,
  home,
  desktop,
}) => {
  const game = await open();
  const again = (...args) =>
    spawnSync(binary("lianliankan"), args, {
      env: { ...desktop.env, HOME: home.root },
      cwd: home.root,
    }).status;
  desktop.xdotool("windowminimize", "--sync", await desktop.window("^Lianliankan"));
  const { code, grid } = deal();
  expect(again("--code", code)).toBe(0);
  await expect.poll(desktop.activeTitle).toMatch(/^Lianliankan/);
  await expect.poll(() => game.grid()).toEqual(grid);

  expect(again("/dev/zero")).toBe(0);
  await expect.poll(() => game.text(".notice p")).toContain("larger than 1 MiB");
  home.file("near.llk", "3 3\n4 4");
  expect(again("near.llk")).toBe(0);
  await expect
    .poll(() => game.grid())
    .toEqual([
      [3, 3],
      [4, 4],
    ]);

  desktop.xdotool("windowminimize", "--sync", await desktop.window("^Lianliankan"));
  expect(again(path.join(ROOT, "tests/fixtures/replay-1.llkr"))).toBe(0);
  await expect.poll(desktop.activeTitle).toMatch(/^Lianliankan/);
  await expect.poll(() => game.text(".caption")).toMatch(/^朋友/);
});

test("a page whose command numbers another program has used still loses no click", async ({
  openBoard,
}) => {
  const game = await openBoard("1 1\n. .");
  const { seq } = (await game.invoke("start")).ok;
  await game.invoke("pause", { seq });
  await game.invoke("resume", { seq: seq + 1 });
  await game.click([
    [0, 0],
    [0, 1],
  ]);
  await expect.poll(() => game.text("dialog h2")).toBe("Board cleared!");
});

test("the page can reach no store, file or window, and runs no inline script", async ({ open }) => {
  const game = await open();
  for (const command of [
    "store|load",
    "dialog|open",
    "window|close",
    "event|emit",
    "window-state|filename",
  ]) {
    expect((await game.invoke(`plugin:${command}`)).error).toMatch(/not allowed/);
  }
  const ran = await game.run(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
    return "ran" in window;
  });
  expect(ran).toBe(false);
});
