// Two at one screen, with their hands on it at the same moment.

import { expect } from "vitest";
import { classic, duo, solve } from "../support/game.js";
import { photograph, test } from "./support.js";

const [LEFT, RIGHT] = [".holder:nth-child(1)", ".holder:nth-child(2)"];
const KEYS = {
  left: ["KeyW", "KeyS", "KeyA", "KeyD", "Space"],
  right: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter"],
};

async function seat({ open, home }, { items = false, ...recipe }, ...choices) {
  const terms = { recipe: classic(recipe).recipe, items };
  home.settle({ duo: duo(terms, { together: false }) });
  // A screen with no mouse is played by touch, and offers no other choice.
  const game = await open({ hasTouch: choices.includes("Touch") });
  for (const name of ["Versus", "One screen"]) await game.press(name);
  for (const name of choices.filter((it) => it !== "Touch")) {
    if (name === "More") await game.press(name);
    else await game.page.getByLabel(name, { exact: true }).last().check();
  }
  await game.press("Start");
  await game.find(".duo [data-kind='1']");
  return game;
}

/** The keys that take a cursor from cell to cell, and pick each. */
function strokes(side, cells, from = [0, 0]) {
  const [up, down, left, right, pick] = KEYS[side];
  const go = (steps, less, more) => Array(Math.abs(steps)).fill(steps < 0 ? less : more);
  return cells.flatMap(([row, col], at) => {
    const last = cells[at - 1] ?? from;
    return [...go(row - last[0], up, down), ...go(col - last[1], left, right), pick];
  });
}

const state = async (game) => (await game.invoke("start")).ok.update.duo;

test("two race by keyboard, stroke for stroke, and a head start decides it", async ({
  open,
  home,
}) => {
  const game = await seat({ open, home }, { rows: 4, cols: 4, kinds: 4 }, "Keys", "More", "50%");
  const [left, right] = [solve(await game.grid(LEFT)), solve(await game.grid(RIGHT))];
  expect([left.length, right.length]).toEqual([8, 4]);
  const [own, other] = [strokes("left", left.slice(0, 2).flat()), strokes("right", right.flat())];
  const last = other.pop();
  // The letters that would mute the game, or open a sheet.
  await game.keys("m", "n");
  while (own.length + other.length > 0) await game.keys(...own.splice(0, 1), ...other.splice(0, 1));
  await photograph(game, "duo", "race");
  await game.keys(last);
  await expect.poll(() => game.text(".result h2")).toBe("Player 2 wins");
  expect(await game.text(".banner.left")).toContain("6 pairs left");
  await game.press("Rematch");
  await game.find(".countdown");
  expect(home.results()).toEqual([]);
});

test("a key that is held goes on moving while the other player types", async ({ open, home }) => {
  const game = await seat({ open, home }, {}, "Keys");
  // What is picked may match and go, so the commands tell where the cursor was.
  let picked;
  game.page.on("request", (request) => (picked = request.postDataJSON()?.cell ?? picked));
  await game.page.keyboard.down("KeyD");
  await expect.poll(() => game.keys("ArrowDown", "Space").then(() => picked)).toEqual([0, 9]);
});

test("two fingers at the same moment each count on their own board", async ({ open, home }) => {
  const game = await seat({ open, home }, { rows: 4, cols: 6, kinds: 4 }, "Touch");
  const cells = solve(await game.grid(LEFT)).flat();
  const [left, right] = [await game.points(cells, LEFT), await game.points(cells, RIGHT)];
  const send = (type, ...points) =>
    game.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  for (let at = 0; at < cells.length - 2; at++) {
    await send("touchStart", left[at], right[at]);
    await send("touchEnd");
  }
  await expect.poll(() => game.text(".banners")).toMatch(/1 pair left.*1 pair left/);
  await game.touch([left.at(-2)]);
  await game.touch([left.at(-1)]);
  await expect.poll(() => game.text(".result h2")).toBe("Player 1 wins");
});

test("on one board, the mouse and the keys each keep their own selection", async ({
  open,
  home,
}) => {
  const game = await seat({ open, home }, { rows: 2, cols: 4, kinds: 1 }, "Together");
  await game.keys("Space");
  await game.click([[1, 2]]);
  const selections = async () => (await state(game)).hands.map(({ selected }) => String(selected));
  await expect.poll(selections).toEqual(["0,0", "1,2"]);
  await photograph(game, "duo", "together");
  await game.click([[1, 3]]);
  await game.keys("ArrowRight", "Space", "Escape");
  await game.press("Resume");
  await game.find("[data-kind='1']");
  await game.clear();
  await expect.poll(() => game.text(".result .figures")).toBe("Player 11 foundPlayer 23 found");
});

test("a double click or a double tap spends one item, and a right click none", async ({
  open,
  home,
}) => {
  const game = await seat({ open, home }, { items: true });
  const cells = solve(await game.grid(RIGHT))
    .slice(0, 12)
    .flat();
  await game.tap(await game.points(cells, RIGHT));
  await game.keys(...strokes("left", cells));
  const held = async () => (await state(game)).games.map(({ items }) => items.length);
  await expect.poll(held).toEqual([3, 3]);

  const sent = [];
  game.page.on("request", (request) => {
    const { command, side } = request.postDataJSON() ?? {};
    if (command === "use_in_duo" || command === "pause") sent.push(side ?? command);
  });
  // The page's clock stands still, so that a busy computer cannot pull a double click apart.
  const setClock = (ms) => game.run((now) => void (performance.now = () => now), ms);
  const item = game.page.locator(".banner.right button").nth(1);
  await setClock(1e6);
  await item.click({ button: "right" });
  await setClock(2e6);
  await item.dblclick();
  await game.keys("KeyQ", "KeyQ");
  await setClock(3e6);
  await game.keys("KeyQ", "Escape");
  await expect.poll(() => sent).toEqual(["right", "left", "left", "pause"]);
});

test("the mouse lights nothing up on the other player's board", async ({ open, home }) => {
  const game = await seat({ open, home }, { rows: 4, cols: 4, kinds: 2 });
  const picture = (board) =>
    game.runAsync(async (css) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return document.querySelector(`${css} canvas`).toDataURL();
    }, board);
  // Until the deal has been shown.
  await expect.poll(async () => (await picture(LEFT)) === (await picture(LEFT))).toBe(true);
  const changes = [];
  for (const board of [LEFT, RIGHT]) {
    const before = await picture(board);
    await game.tap(await game.points([[1, 1]], board), { button: 2 });
    changes.push((await picture(board)) !== before);
  }
  expect(changes).toEqual([false, true]);
});

test("a surprise is another shape in each round, and in the next race that is set up", async ({
  open,
  home,
}) => {
  home.settle();
  const game = await open();
  const shapes = [];
  const noteShape = async () => {
    await game.find(".countdown");
    const { duo, versus } = (await game.invoke("start")).ok.update;
    const { terms, surprise } = duo?.choice ?? versus.room;
    expect([surprise, terms.recipe.shape]).toEqual([true, expect.any(String)]);
    expect(terms.recipe.shape).not.toBe(shapes.at(-1));
    shapes.push(terms.recipe.shape);
  };
  for (const name of ["Versus", "One screen", "Race", "More", "Shapes", "Start"])
    await game.press(name);
  await noteShape();
  await game.press("Pause");
  await game.page.locator(".pause button").nth(1).click();
  await noteShape();
  for (const name of ["Pause", "Leave", "Versus", "Computer", "More", "Shapes", "Start"])
    await game.press(name);
  await noteShape();
});

test("beside a board that is played by keys, the mouse's board is not turned", async ({
  open,
  home,
}) => {
  const game = await seat({ open, home }, { rows: 6, cols: 8, kinds: 10 });
  const [left, right] = [
    await game.points(
      [
        [0, 0],
        [5, 7],
      ],
      LEFT,
    ),
    await game.points(
      [
        [0, 0],
        [5, 7],
      ],
      RIGHT,
    ),
  ];
  expect(right.map(([, y]) => y)).toEqual(left.map(([, y]) => y));
});
