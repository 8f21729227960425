// Playing by touch.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { deal, LEVELS, won } from "../support/game.js";
import { phone } from "./phone.js";
import { test } from "./support.js";

const boxOf = (game, selector) => game.page.locator(selector).first().boundingBox();
const cell = (row, col) => `[data-row="${row}"][data-col="${col}"]`;

test("a newcomer is guided, with tools under the thumb, and no room on the network is offered", async ({
  visit,
}) => {
  const game = await visit({ locale: "zh-CN" });
  await game.press("对战");
  expect(await game.texts(".versus .cards:first-child label span")).toEqual([
    "人机对战",
    "同屏双人",
  ]);
  await game.pressEach("关闭", "开始游戏");
  await game.dealt();
  const { path } = (await game.state()).sitting.guide;
  await game.click([path[0], path.at(-1)]);
  await expect.poll(() => game.text(".message b")).toBe("2/3");
  const [tools, board] = [await boxOf(game, ".tools"), await boxOf(game, ".board")];
  expect(tools.y).toBeGreaterThan(board.y + board.height);
  expect(tools.height).toBeGreaterThanOrEqual(44);
});

test("8x10 turns a quarter with its shift, keeps its own rows, and is won", async ({ visit }) => {
  const { code, grid, solution } = deal("--shift down");
  const game = await visit({ link: `#${code}` });
  await game.dealt();
  expect(await game.grid()).toEqual(grid);
  const [first, below, beside] = await Promise.all(
    [cell(0, 0), cell(1, 0), cell(0, 1)].map((it) => boxOf(game, it)),
  );
  expect(Math.min(first.width, first.height)).toBeGreaterThanOrEqual(40);
  expect([below.x < first.x, below.y, beside.x, beside.y > first.y]).toEqual([
    true,
    first.y,
    first.x,
    true,
  ]);
  expect(await game.text(".strip .message")).toContain("Slide left");
  expect(await game.page.getAttribute(".message path", "transform")).toContain("rotate(180)");

  // What is painted is where its cell is: a matched tile's place is bare, and its neighbour's is not.
  await game.click(solution.slice(0, 20).flat());
  const painted = (points) => {
    const canvas = document.querySelector(".board > canvas");
    const [box, pen] = [canvas.getBoundingClientRect(), canvas.getContext("2d")];
    return points.map(([x, y]) => pen.getImageData(x - box.x, y - box.y, 1, 1).data[3] > 0);
  };
  await expect.poll(() => game.figure("pairs")).toContain("20");
  const cells = grid.flatMap((line, row) => line.map((_, col) => [row, col]));
  const [points, tiles] = [
    await game.points(cells),
    (await game.grid()).flat().map((it) => it > 0),
  ];
  await expect.poll(() => game.run(painted, points)).toEqual(tiles);

  await game.page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => game.text(".strip .message")).toContain("Fall down");
  await game.click(solution.slice(20).flat());
  await game.find(".result");
});

test.for([
  [390, 844],
  [360, 640],
  [640, 360],
])("9x16 needs no scrolling at %ix%i", async ([width, height], { visit }) => {
  const { code } = deal("--rows 9 --cols 16 --kinds 36");
  const game = await visit({ ...phone(width, height), link: `#${code}` });
  await game.dealt();
  expect(await game.page.locator(".scroller.scrolls").count()).toBe(0);
  for (const corner of [cell(0, 0), cell(8, 15)]) {
    const box = await boxOf(game, corner);
    expect([box.x >= 0, box.x + box.width <= width, box.y + box.height <= height]).not.toContain(
      false,
    );
    expect(box.width).toBeGreaterThanOrEqual(26);
  }
});

test("a double tap, a pull and a long press move and select nothing of the page", async ({
  visit,
}) => {
  const game = await visit({ link: `#${deal().code}` });
  await game.dealt();
  const { x, y } = await boxOf(game, ".hud .pairs");
  await game.devtools.send("Input.synthesizeTapGesture", {
    x: x + 9,
    y: y + 9,
    tapCount: 2,
    gestureSourceType: "touch",
  });
  await game.touch([[x + 20, y + 30]], 700);
  await game.touch([
    [100, 20],
    [100, 200],
    [100, 500],
  ]);
  const page = () => [
    visualViewport.scale,
    scrollY,
    String(getSelection()),
    getComputedStyle(document.documentElement).overscrollBehaviorY,
    ...new Set(
      [...document.querySelectorAll("main *")].map((it) =>
        /auto|pinch|manip/.test(getComputedStyle(it).touchAction),
      ),
    ),
  ];
  expect(await game.run(page)).toEqual([1, 0, "", "none", false]);
});

test("Back closes a sheet, pauses, leads Home, and only then leaves", async ({
  visit,
  home,
  site,
}) => {
  home.settle();
  const game = await visit({ prepare: ({ page }) => page.goto(`${site.address}LICENSE.txt`) });
  const back = async () => {
    await expect.poll(() => game.run(() => history.state)).toBe("guard");
    await game.run(() => history.back());
  };
  await game.press("Play");
  await game.dealt();
  await game.pressEach("Pause", "Settings");
  await back();
  await game.find("#app:not(:has(dialog)) .pause");
  await game.press("Resume");
  await game.find(".table:not(:has(.pause))");
  await back();
  await game.find(".pause");
  await back();
  await game.find(".home");
  await game.page.goBack();
  expect(game.page.url()).toContain("LICENSE");
});

test("two fingers zoom a board that scrolls, and pick no tile", async ({ visit }) => {
  const game = await visit({ link: `#${deal("--rows 16 --cols 30 --kinds 42").code}` });
  await game.dealt();
  const before = (await boxOf(game, cell(0, 0))).width;
  const fingers = (type, gap) =>
    game.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: gap ? [-gap, gap].map((it, id) => ({ x: 195 + it, y: 400, id })) : [],
    });
  await fingers("touchStart", 40);
  for (const gap of [60, 80, 110, 150]) await fingers("touchMove", gap);
  await fingers("touchEnd");
  await expect
    .poll(async () => (await boxOf(game, cell(0, 0))).width)
    .toBeGreaterThan(1.2 * before);
  expect((await game.state()).sitting.game.selected).toBeNull();
});

test("a hidden tab pauses", async ({ visit }) => {
  const game = await visit({ link: `#${deal().code}` });
  await game.dealt();
  await game.setHidden(true);
  await game.find(".pause");
  await game.setHidden(false);
  expect((await game.state()).sitting.game.status).toBe("paused");
});

test("a click is answered while a search runs, and a hint and a review come from that search", async ({
  visit,
  home,
}) => {
  home.settle();
  const game = await visit();
  await game.paste(readFileSync(new URL("../fixtures/unproved-hint.llk", import.meta.url), "utf8"));
  await game.dealt();
  await expect.poll(() => game.page.workers().length).toBe(2);
  await game.click([[0, 3]]);
  await game.find("[aria-selected]");
  expect((await game.state()).sitting.game.outlook).not.toBe("winnable");

  await game.paste("1 2 3\n1 2 3");
  await game.find("[role=row]:nth-child(2):last-child");
  await game.press("Hint");
  await expect.poll(async () => (await game.state()).sitting.game.hint).toBeTruthy();
  await game.clear();
  await game.press("Review");
  await expect.poll(async () => (await game.state()).review.percent).toBeNull();
});

test("effects and music are the synthesiser's, and Mute stops both", async ({ visit, home }) => {
  home.settle();
  const listen = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (at) {
      const loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
      window.heard.push({ at, seconds: this.buffer.duration, loudest });
      start.call(this, at);
    };
  };
  const game = await visit({ prepare: ({ page }) => page.addInitScript(listen) });
  const heard = (isMusic) =>
    game.run((it) => window.heard.filter(({ at }) => at > 0 === it), isMusic);
  await game.press("Play");
  await game.dealt();
  await expect
    .poll(async () => (await heard(true)).some(({ loudest }) => loudest > 0.01))
    .toBe(true);
  await game.clear({ leave: 38 });
  await expect.poll(async () => (await heard(false)).length).toBeGreaterThan(0);
  for (const { loudest } of await heard(false)) expect(loudest).toBeGreaterThan(0.01);

  await game.press("Mute");
  await expect.poll(async () => (await game.state()).settings.muted).toBe(true);
  const before = (await heard(false)).length;
  await game.clear({ leave: 34 });
  await expect.poll(() => game.figure("pairs")).toContain("34");
  expect(await heard(false)).toHaveLength(before);
});

test("photos and a list come through the phone's picker", async ({ visit, home }) => {
  home.settle({}, [won({ mode: "journey", level: LEVELS[0].id }, 0)]);
  const game = await visit();
  const photo = {
    name: "IMG_0001.JPG",
    mimeType: "image/jpeg",
    buffer: await game.page.screenshot({ type: "jpeg" }),
  };
  await game.pressEach("Workshop", "Pictures");
  expect(await game.pick("Add pictures", [photo])).toContain("image/jpeg");
  await game.find(".cropper");
  await game.pressEach("Close", "Word pairs");
  expect(await game.pick("Choose a file", home.file("第三课.csv", "cat,猫\ndog,狗"))).toBe("");
  await game.find(".reading li");
  await game.press("Keep");
  await game.find(".list-settings");
  await game.reload();
  const [albums, lists] = [await game.invoke("list_albums"), await game.invoke("list_lists")];
  expect([albums.ok.items[0].count, lists.ok.items[0].name]).toEqual([1, "第三课"]);
});
