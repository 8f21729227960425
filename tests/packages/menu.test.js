// The page's half of the macOS menu bar. The bar itself needs a Mac.

import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT } from "../../scripts/shell.js";
import { startDesktop } from "../support/desktop.js";
import { Home, launch } from "../support/game.js";
import { PINNED } from "./support/artefacts.js";

const [{ code, grid }] = PINNED;
const home = new Home().settle();
let desktop, game;

const choose = (action) =>
  game.run((detail) => dispatchEvent(new CustomEvent("menu", { detail })), action);

beforeAll(async () => {
  desktop = await startDesktop();
  game = await launch(desktop, home, { args: ["--code", code] });
});

afterAll(async () => {
  await game?.stop();
  desktop?.stop();
  home.remove();
});

test("every item of the menu names an action of the page", () => {
  const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
  const items = [...read("src-tauri/src/desktop/menu.rs").matchAll(/item\(\s*"(\w+)"/g)];
  expect(items.length).toBeGreaterThan(10);
  for (const [, id] of items)
    expect(read("ui/src/app/shortcuts.ts")).toMatch(new RegExp(`^  ${id}: \\{[^}]*run:`, "m"));
});

test("Undo and Redo act on the board", async () => {
  await game.clear({ leave: 39 });
  await expect.poll(() => game.grid()).not.toEqual(grid);
  await choose("undo");
  await expect.poll(() => game.grid()).toEqual(grid);
  await choose("redo");
  await expect.poll(() => game.grid()).not.toEqual(grid);
});

test.each([
  ["settings", "Settings"],
  ["records", "Records"],
  ["newGame", "Classic"],
  ["help", "How to play"],
])("%s opens its sheet", async (action, title) => {
  await choose(action);
  await expect.poll(() => game.text("dialog[open] h2")).toBe(title);
});

test("in a text field, Undo acts on the text", async () => {
  await choose("newGame");
  await game.press("Open a board");
  await game.find("dialog[open] textarea");
  const value = () => game.run(() => document.activeElement.value);
  const before = await value();
  game.keys("q");
  await expect.poll(value).toContain("q");
  await choose("undo");
  await expect.poll(value).toBe(before);
});

test("the page leaves Cmd+H to the menu bar, and still stops Ctrl+H", async () => {
  const passes = (held) =>
    game.run((init) => dispatchEvent(new KeyboardEvent("keydown", init)), {
      key: "h",
      cancelable: true,
      ...held,
    });
  expect([await passes({ metaKey: true }), await passes({ ctrlKey: true })]).toEqual([true, false]);
});
