// Word lists on their way in, and in the grid.

import { expect } from "vitest";
import { photograph, test } from "./support.js";

const cells = (game) =>
  game.run(() =>
    [...document.querySelectorAll(".pair-grid input")].map((it) => it.value).filter(Boolean),
  );
const pairs = (game) => game.page.locator(".pair-list li").allTextContents();
const kept = async (game) => {
  const { items } = (await game.invoke("list_lists")).ok;
  const own = items.filter(({ shipped }) => !shipped).sort((a, b) => a.name.localeCompare(b.name));
  return Promise.all(own.map(async ({ id }) => (await game.invoke("read_list", { id })).ok));
};

test("pairs are typed and pasted, and come through Edit and Keep as they were", async ({
  open,
  home,
}) => {
  home.settle({ calm: true });
  const game = await open();
  for (const name of ["Workshop", "Word pairs", "Type or paste"]) await game.press(name);
  await game.find(".pair-grid input:focus");
  for (const [text, key] of [
    ["Front", "Tab"],
    ["Back", "Tab"],
    ["1. Januar", "Enter"],
    ["nǚ, lǜ", "Enter"],
  ]) {
    await game.page.keyboard.type(text);
    await game.keys(key);
  }
  await game.find("[data-row='2'] input:focus");
  await game.paste("表\t裏\r\n- 3 + 5\t\r\n");
  await expect.poll(() => cells(game)).toHaveLength(7);
  await game.press("Keep");
  await expect.poll(() => game.text(".sheet-foot .complaint")).toBe("Row 4 has only one side.");
  await game.page.keyboard.type("2");
  await game.keys("ArrowUp", "Shift+Tab");
  await game.paste("1\tpear\t梨\n2\tfig\t无花果");
  await expect
    .poll(async () => (await cells(game)).slice(4))
    .toEqual(["pear", "梨", "fig", "无花果"]);
  await game.keys("Control+z");
  await photograph(game, "workshop", "grid");
  for (const name of ["Keep", "Edit", "Swap sides", "Swap sides", "Keep"]) await game.press(name);
  await game.find(".list-settings");
  expect((await kept(game))[0].pairs.flat()).toEqual([
    "Front",
    "Back",
    "1. Januar",
    "nǚ, lǜ",
    "表",
    "裏",
    "- 3 + 5",
    "2",
  ]);
});

test("each guess about a dropped file can be changed, and is still there after a reload", async ({
  open,
  home,
}) => {
  home.settle({ calm: true });
  const game = await open();
  // In Big5, and too short to tell.
  const file = home.file(
    "Week 3.csv",
    Buffer.from("Ours;Theirs;More\nhill;\xa4\x73;shan", "latin1"),
  );
  await game.invoke("drop", { paths: [file] });
  await game.page.getByLabel("Encoding").selectOption({ label: "Traditional Chinese (Big5)" });
  await game.page.getByLabel("The first row is a heading").check();
  await expect.poll(() => pairs(game)).toEqual(["hill 山"]);
  await game.page.getByLabel("Front").selectOption({ label: "3. More" });
  await expect.poll(() => pairs(game)).toEqual(["shan 山"]);
  expect(await game.text(".reading .sheet-body .note")).toContain(
    "Line 1 was taken as the headings.",
  );
  await photograph(game, "workshop", "guesses");
  await game.page.reload();
  for (const name of ["Workshop", "Word pairs", "Go on with the draft", "Keep"])
    await game.press(name);
  await expect.poll(() => kept(game)).toMatchObject([{ name: "Week 3", pairs: [["shan", "山"]] }]);
});

test("a long list is kept in parts, and a full part is edited to its last row", async ({
  open,
  home,
}) => {
  home.settle({ calm: true });
  const game = await open();
  const rows = Array.from({ length: 5002 }, (_, at) => `w${at},字${at}\n`);
  await game.invoke("drop", { paths: [home.file("All.csv", rows.join(""))] });
  await game.press("Keep");
  await expect.poll(() => pairs(game)).toHaveLength(2);
  await game.press("Keep");
  await game.find(".list-settings");
  expect((await kept(game)).map(({ name, pairs }) => [name, pairs.length])).toEqual([
    ["All (1)", 5000],
    ["All (2)", 2],
  ]);
  await game.page.getByLabel("All (1)").check();
  await game.press("Edit");
  await game.page.locator(".pair-grid").evaluate((grid) => grid.scrollTo(0, 1e7));
  await expect.poll(async () => (await cells(game)).at(-1)).toBe("字4999");
  expect((await cells(game)).length).toBeLessThan(100);
});

test("matched pairs stay beside the board, the result lists them, and Home names the list", async ({
  open,
  home,
}) => {
  home.settle({ calm: true });
  const game = await open();
  await game.paste("Colours\nred = 红\nblue = 蓝");
  for (const name of ["Keep", "Start"]) await game.press(name);
  await game.clear({ leave: 1 });
  await expect.poll(() => pairs(game)).toHaveLength(1);
  await photograph(game, "workshop", "matched");
  for (const name of ["Pause", "Home"]) await game.press(name);
  await expect.poll(() => game.text(".home .primary")).toContain("Colours · 1 of 2 known");
  await game.press("Continue");
  await game.find(".table:not(:has(.pause)) [data-kind]").then(() => game.clear());
  await game.find(".words-result");
  expect((await game.page.locator(".result li").allTextContents()).sort()).toEqual([
    "blue 蓝",
    "red 红",
  ]);
});
