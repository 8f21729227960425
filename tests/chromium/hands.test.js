// Hands that click twice, hold a key down, or go on clicking when the game has ended.

import { expect } from "vitest";
import { prints, rest } from "../support/canvas.js";
import { sleep } from "../support/desktop.js";
import { classic, deal } from "../support/game.js";
import { test } from "./support.js";

/** Presses that are so far apart are two. */
const APART_MS = 520;

const state = async (game) => (await game.invoke("start")).ok.update;
const help = async (game) => (await state(game)).sitting.game.help;

test("someone who double-clicks every tile wins, even where tiles slide under the pointer", async ({
  open,
}) => {
  const { code, solution } = deal("--rows 4 --cols 6 --kinds 3 --shift down");
  const game = await open({ args: ["--code", code] });
  for (const cell of solution.flat()) {
    await game.click([cell], { count: 2 });
    // To the next tile, which may be in the same place.
    await sleep(APART_MS);
  }
  await expect.poll(() => game.text("dialog h2")).toBe("Board cleared!");
});

test("Reshuffle is paid once for a double click or a held Enter, and Space then picks a tile", async ({
  open,
}) => {
  const game = await open({ args: ["--code", deal().code] });
  await game.press("Reshuffle", { count: 2 });
  await game.keys("Space");
  await game.find("[aria-selected=true]");
  expect((await help(game)).reshuffles).toBe(1);

  await sleep(APART_MS);
  await game.page.getByRole("button", { name: "Reshuffle" }).focus();
  for (let repeat = 0; repeat < 6; repeat++) await game.page.keyboard.down("Enter");
  await game.page.keyboard.up("Enter");
  await expect.poll(() => game.text("[aria-selected=true]")).toBeNull();
  await expect.poll(() => game.run(() => document.activeElement.role)).toBe("gridcell");
  await game.keys("Space");
  await game.find("[aria-selected=true]");
  expect((await help(game)).reshuffles).toBe(2);
});

test("the second half of a double click does not press what has come under it", async ({
  open,
}) => {
  const game = await open({ args: ["--code", deal().code] });
  await game.press("Pause");
  await game.press("Home");
  const [x, y] = await game.locate("Continue");
  await game.page.mouse.move(x, y);
  await game.page.mouse.down({ clickCount: 2 });
  await game.page.mouse.up({ clickCount: 2 });
  await game.press("Settings");
  await game.press("Mute", { count: 2 });
  await game.press("Close");
  await game.find(".home");
  const { settings, sitting } = await state(game);
  expect([settings.muted, sitting.game.status]).toEqual([true, "paused"]);
});

/** Both at once, so that a slow computer cannot part them. */
const tapTwice = (game, letter) =>
  game.run((key) => {
    const init = { key, code: `Key${key.toUpperCase()}`, bubbles: true };
    for (let time = 0; time < 2; time++)
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
  }, letter);

test("two quick taps on R cost one life", async ({ open, home }) => {
  home.settle({ setup: { mode: "run", pace: "easy" } });
  const game = await open();
  await game.press("Play");
  await game.find("[data-kind]");
  await tapTwice(game, "r");
  await game.keys("p");
  await game.find(".pause");
  expect(await game.figure("lives")).toBe("4");
});

test.for([
  ["classic", "39"],
  ["relaxed", "40"],
])(
  "in a %s game, two quick taps on Z undo twice only if that is free",
  async ([mode, pairs], { open, home }) => {
    home.settle({ setup: mode === "classic" ? classic() : { mode, recipe: classic().recipe } });
    const game = await open();
    await game.press("Play");
    await game.clear({ leave: 38 });
    await tapTwice(game, "z");
    await game.keys("p");
    await game.find(".pause");
    expect(await game.figure("pairs")).toBe(pairs);
  },
);

test("a double click on a button that uncovers the board picks no tile", async ({ open, home }) => {
  home.settle();
  const game = await open();
  const click = async (timestamp, [x, y], clickCount) => {
    for (const type of ["mousePressed", "mouseReleased"])
      await game.devtools.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        clickCount,
        timestamp,
      });
  };
  for (const names of [["Play"], ["Resume"], ["Home", "Continue"]]) {
    if (names.length > 1) await game.press(names[0]);
    const [x, y] = await game.locate(names.at(-1));
    // The button's very middle lies between two columns.
    const [point, seconds] = [[x + 30, y], Date.now() / 1000];
    await click(seconds, point, 1);
    await game.find("[role=gridcell]:focus");
    expect(await game.run((...at) => document.elementFromPoint(...at).role, ...point)).toBe(
      "gridcell",
    );
    await click(seconds + 0.2, point, 2);
    // Commands keep their order, so a pick would have come before this.
    const { muted } = (await state(game)).settings;
    await game.keys("m");
    await expect.poll(async () => (await state(game)).settings.muted).toBe(!muted);
    expect((await state(game)).sitting.game.selected, names.at(-1)).toBeNull();
    await click(seconds + 1, point, 1);
    await game.find("[aria-selected=true]");
    await game.keys("p");
  }
});

test("a result that comes by itself takes no click and no Enter until they pause", async ({
  open,
  home,
}) => {
  home.settle({ setup: classic({}, 5) });
  const game = await open();
  await game.press("Play");
  await game.find("[data-kind]");
  const { id } = (await state(game)).sitting;
  await game.find("dialog.result");
  const button = await game.page.locator(".result .primary").boundingBox();
  for (let round = 0; round < 8; round++) {
    await game.tap([[button.x + 40, button.y + 20]]);
    await game.keys("Enter", "Escape", "Escape");
    await sleep(200);
  }
  expect([await game.text("dialog[open] h2"), (await state(game)).sitting.id]).toEqual([
    "Time’s up",
    id,
  ]);
  await expect.poll(() => game.run(() => document.activeElement.ariaLabel)).toBe("New board");
  await game.keys("Enter");
  await expect.poll(async () => (await state(game)).sitting.id).not.toBe(id);
});

test("each step of zoom that is on offer changes the size, and a hint is scrolled to and stays", async ({
  open,
  home,
}) => {
  home.settle({ calm: true });
  const game = await open({ args: ["--code", deal("--rows 30 --cols 44 --kinds 42").code] });
  const width = () => game.run(() => document.querySelector("[role=gridcell]").offsetWidth);
  for (const name of ["Zoom out", "Zoom in"]) {
    const widths = [await width()];
    while (await game.page.getByLabel(name).isEnabled()) {
      await game.press(name);
      widths.push(await width());
    }
    expect(new Set(widths).size).toBe(widths.length);
    expect(widths.length).toBeGreaterThan(1);
  }
  await game.press("Hint");
  await game.find("[role=status] span:not(:empty)");
  const [first] = (await state(game)).sitting.game.hint;
  const [[x, y]] = await game.points([first]);
  expect(
    await game.run((...at) => ({ ...document.elementFromPoint(...at).dataset }), x, y),
  ).toMatchObject({ row: String(first[0]), col: String(first[1]) });
});

test("a hint is still there when all has come to rest, and goes with the next move", async ({
  openBoard,
}) => {
  const game = await openBoard("paths: inside\n1 . . 1\n# # # #");
  await rest(game);
  const plain = await prints(game, [[0, 1]]);
  await game.press("Hint");
  await sleep(1600);
  await rest(game);
  expect(await prints(game, [[0, 1]])).not.toEqual(plain);
  await game.click([
    [0, 0],
    [0, 3],
  ]);
  await expect.poll(() => prints(game, [[0, 1]])).toEqual(plain);
});

test("a limit of 1.5 is ninety seconds, and a size of 1.5 is explained", async ({ open, home }) => {
  home.settle({ setup: classic({}, 60) });
  const game = await open();
  await game.pressEach("Classic", "More");
  await game.page.getByRole("textbox", { name: "Rows" }).fill("1.5");
  await expect.poll(() => game.text(".complaint")).toContain("whole numbers");
  await game.page.getByRole("textbox", { name: "Rows" }).fill("6");
  await game.page.getByRole("textbox", { name: "Limit" }).fill("");
  await game.page.keyboard.type("1.5");
  await game.press("Start");
  await expect.poll(() => game.text(".message")).toMatch(/6×10.*01:30 limit$/);
});

test("an error covers no tile, and goes with the next pick", async ({ open }) => {
  const game = await open({ args: ["--code", deal().code] });
  await game.run(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1 2\n2 x");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await game.locate("OK");
  const [notice, tile] = await Promise.all(
    [".notice", '[data-row="7"][data-col="5"]'].map((css) => game.page.locator(css).boundingBox()),
  );
  expect(notice.y).toBeGreaterThanOrEqual(tile.y + tile.height);
  await game.click([[0, 0]]);
  await expect.poll(() => game.text(".notice")).toBeNull();
});

test("Home and the pause panel have the focus before their first frame", async ({ open, home }) => {
  home.settle();
  const game = await open();
  await game.page.addInitScript(() => {
    window.focused = {};
    new MutationObserver(() => {
      for (const panel of [".home", ".pause"].filter((it) => document.querySelector(it)))
        window.focused[panel] ??= document.activeElement.matches(`${panel} [data-first]`);
    }).observe(document, { childList: true, subtree: true });
  });
  await game.page.reload();
  for (const name of ["Play", "Pause"]) await game.press(name);
  await game.find(".pause");
  expect(await game.run(() => window.focused)).toEqual({ ".home": true, ".pause": true });
});
