// Touch, input methods, screen scales, reduced motion, and the browser's own habits.

import { expect } from "vitest";
import { prints, rest } from "../support/canvas.js";
import { classic, deal, solve } from "../support/game.js";
import { test } from "./support.js";

const tapCells = async (game, cells) => {
  for (const point of await game.points(cells)) await game.touch([point]);
};

test("a whole game by touch, with a hint, a reshuffle and a long press", async ({ open, home }) => {
  home.settle({ setup: classic({ rows: 6, cols: 8, kinds: 10 }) });
  const game = await open({ hasTouch: true });
  const touch = async (name) => game.touch([await game.locate(name)]);
  await touch("Play");
  await touch("Hint");
  await touch("Reshuffle");
  await expect.poll(() => game.text("[role=status]")).toBe("Reshuffled.");
  await rest(game);
  const [[held, twin], ...moves] = solve(await game.grid());
  const plain = await prints(game, [twin]);
  await game.touch(await game.points([held]), 700);
  expect(await prints(game, [twin])).not.toEqual(plain);
  await tapCells(game, [twin, ...moves.flat()]);
  await expect.poll(() => game.text("dialog")).toMatch(/Board cleared!.*1 hint · 1 reshuffle/);
  await touch("New board");
  await expect.poll(() => game.figure("pairs")).toBe("24");
});

test("on the largest board a finger pans without picking, and a tap picks", async ({ open }) => {
  const { code, solution } = deal("--rows 40 --cols 60 --kinds 42");
  const game = await open({ args: ["--code", code], hasTouch: true });
  const scrolled = () => game.run(() => document.querySelector(".scroller").scrollLeft);
  const before = await scrolled();
  await game.touch(
    [600, 570, 520, 470, 440].map((x) => [x, 400]),
    200,
  );
  await expect.poll(scrolled).toBeGreaterThan(before + 50);
  await rest(game);
  for (const [row, col] of solution[0]) {
    await game.page.locator(`[data-row="${row}"][data-col="${col}"]`).scrollIntoViewIfNeeded();
    await tapCells(game, [[row, col]]);
  }
  await expect.poll(() => game.figure("pairs")).toBe("1199");
});

test("Pinyin is composed in every text field, and its keys reach neither the form nor the game", async ({
  open,
  home,
}) => {
  home.settle({ setup: classic({}, 60) });
  const game = await open();
  let seen = 0;
  for (const names of [
    ["Player"],
    ["Close", "Classic", "More"],
    ["Close", "Classic", "Open a board"],
    ["Close", "Versus", "Join a room"],
  ]) {
    for (const name of names) await game.press(name);
    await game.locate("Close");
    const title = await game.text("dialog h2");
    for (const field of await game.page.getByRole("textbox").all()) {
      await field.fill("");
      // M, N and F are shortcuts elsewhere.
      await game.compose("mnf", "１２", async () => {
        await game.imeKey("Enter", "Enter");
        expect(await field.inputValue()).toBe("mnf");
      });
      // WebKit on macOS sends the Enter that ends a composition after its end.
      await game.imeKey("Enter", "Enter");
      await game.compose("nai", "奶");
      await game.invoke("start");
      expect([await field.inputValue(), await game.text("dialog h2")]).toEqual(["１２奶", title]);
      seen++;
    }
  }
  expect(seen).toBe(9);
  const { settings, players } = (await game.invoke("start")).ok.update;
  expect([settings.muted, players]).toMatchObject([false, [{ name: "" }]]);
});

test("every shortcut and the board's keys work while an input method is on", async ({
  openBoard,
}) => {
  const game = await openBoard("1 2 3\n1 2 3");
  await expect.poll(() => game.run(() => document.activeElement.role)).toBe("gridcell");
  for (const [codes, css, text] of [
    ["KeyH", "[role=status]", /^Hint: /],
    ["Space KeyT Enter", "[role=status]", /^Matched: dog/],
    ["KeyZ", "[role=status]", /^Undone/],
    ["KeyY", "[role=status]", /^Redone/],
    ["ArrowRight Space ArrowUp Space", "[role=status]", /^Matched: cat/],
    ["KeyR", "[role=status]", /^Reshuffled/],
    ["Escape", ".pause h2", /Paused/],
    ["KeyN", "dialog h2", /Classic/],
  ]) {
    for (const code of codes.split(" ")) await game.imeKey(code);
    await expect.poll(() => game.text(css), codes).toMatch(text);
  }
});

test("no browser shows through", async ({ open }) => {
  const game = await open({ args: ["--code", deal().code] });
  await game.run(() => {
    window.allowed = [];
    for (const type of ["keydown", "contextmenu", "mouseup", "wheel"]) {
      const isHabit = ({ key, button }) =>
        !["Control", "Shift", "Alt"].includes(key) && (type !== "mouseup" || button > 2);
      addEventListener(
        type,
        (event) =>
          event.defaultPrevented || !isHabit(event) || window.allowed.push(event.key ?? type),
      );
    }
  });
  const letters = [..."rfgpsujh"].map((letter) => `Control+${letter}`);
  await game.keys(
    "F3",
    "F5",
    "F7",
    "F12",
    "Control+Shift+I",
    "Control+Shift+R",
    "Alt+ArrowLeft",
    ...letters,
    "Control+a",
  );
  await game.tap([[5, 5]], { button: 2 });
  for (const type of ["mousePressed", "mouseReleased"])
    await game.devtools.send("Input.dispatchMouseEvent", { type, x: 5, y: 5, button: "back" });
  expect(await game.run(() => [window.allowed, String(getSelection())])).toEqual([["a"], ""]);
});

test.for([1.25, 1.5, 2])(
  "at a scale of %f, twins are the same pixels and every click lands",
  async (deviceScaleFactor, { open }) => {
    const { code, grid, solution } = deal();
    const game = await open({
      args: ["--code", code],
      viewport: { width: 1090, height: 613 },
      deviceScaleFactor,
    });
    await rest(game);
    const { width, height, shown } = await game.run(() => {
      const canvas = document.querySelector(".board > canvas");
      return {
        width: canvas.width,
        height: canvas.height,
        shown: canvas.getBoundingClientRect().toJSON(),
      };
    });
    expect(shown.width * deviceScaleFactor).toBeCloseTo(width, 1);
    expect(shown.height * deviceScaleFactor).toBeCloseTo(height, 1);
    const cells = grid.flatMap((row, at) => row.map((_, col) => [at, col]));
    expect(new Set(await prints(game, cells)).size).toBe(15);
    await game.click(solution.flat());
    await expect.poll(() => game.text("dialog h2")).toBe("Board cleared!");
  },
);

test.for([
  ["reduce", false],
  ["no-preference", true],
])(
  "with the system's motion set to %s, moving is %s",
  async ([reducedMotion, moves], { open, home }) => {
    home.settle();
    const game = await open({ reducedMotion });
    await game.run(() => {
      addEventListener("animationstart", () => (window.animated = true), true);
      const { drawImage } = CanvasRenderingContext2D.prototype;
      window.places = new Set();
      CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, ...rest) {
        const { e, f } = this.getTransform();
        if (this.canvas.matches(".board > canvas")) window.places.add(`${x + e} ${y + f}`);
        drawImage.call(this, image, x, y, ...rest);
      };
    });
    for (const name of ["Classic", "Start"]) await game.press(name);
    await game.page.mouse.move(0, 0);
    await game.find("[data-kind]");
    await rest(game);
    // 80 tiles, and the one that the pointer has lifted.
    expect(await game.run(() => [!!window.animated, window.places.size > 81])).toEqual([
      moves,
      moves,
    ]);
  },
);
