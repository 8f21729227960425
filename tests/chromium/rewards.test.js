// What winning gives: pictures, the road, postcards, what stars open, and a Run's gifts.

import { expect } from "vitest";
import { until } from "../support/desktop.js";
import { classic, llkLines, solve, won } from "../support/game.js";
import { test } from "./support.js";
import { dropPictures } from "./tour.js";

const LEVELS = llkLines(["levels"]);

/** Three stars on each of the first `count` levels. */
const wins = (count) =>
  LEVELS.slice(0, count).map(({ id }, at) =>
    won({ mode: "journey", level: id }, at, { timeMs: 10_000 }),
  );

async function startLevel(game) {
  await game.pressEach("Journey", "Start");
  await game.dealt();
}

/** The pictures that can be seen under the tiles. */
const layers = (game) =>
  game.run(() =>
    [...document.querySelectorAll(".mat canvas")]
      .filter((it) => it.checkVisibility())
      .map((it) => it.className),
  );

/** Red, green and blue in the middle of one of them. */
const middle = (game, layer) =>
  game.run((name) => {
    const canvas = document.querySelector(`.mat .${name}`);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(canvas, -(canvas.width >> 1), -(canvas.height >> 1));
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, layer);

async function expectPicturedResult(game) {
  await game.find(".result.pictured .photo img");
  expect(await game.page.locator(".result :is(button, input)").count()).toBeLessThanOrEqual(5);
}

/** A small print of the scenery, once it is painted. */
const scenery = (game) =>
  until(
    () =>
      game.run(() => {
        const canvas = document.querySelector("#backdrop");
        const pen = new OffscreenCanvas(canvas.width, 1).getContext("2d");
        pen.drawImage(canvas, 0, -canvas.height / 2);
        const { data } = pen.getImageData(0, 0, canvas.width, 1);
        return canvas.width >= innerWidth && data.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
      }),
    "the scenery",
  );

test("a level's picture is quiet in play, whole after the win, and then in the collection", async ({
  open,
  home,
}) => {
  home.settle();
  const game = await open();
  await startLevel(game);
  await game.click(LEVELS[0].solution.slice(0, -1).flat());
  await expect.poll(() => game.figure("pairs")).toBe("1");
  await expect.poll(() => layers(game)).toEqual(["quiet"]);
  await game.click(LEVELS[0].solution.at(-1));
  await expect.poll(() => layers(game)).toEqual(["quiet", "whole"]);
  expect(await middle(game, "whole")).not.toEqual(await middle(game, "quiet"));
  await expectPicturedResult(game);
  await game.pressEach("Home", "Collection");
  await expect.poll(() => game.text(".shelf .chosen")).toBe("Hills and Rivers 1/60");
  await game.press("Gem");
  await expect
    .poll(() => game.page.locator(".large img").evaluate((it) => it.naturalWidth > 0 && it.src))
    .toMatch(/\/gem-1\.svg$/);
});

test("in a contrast theme, the picture shows only after the win", async ({ open, home }) => {
  home.settle();
  const game = await open({ forcedColors: "active" });
  await startLevel(game);
  await game.find(".mat .quiet");
  expect(await layers(game)).toEqual([]);
  await game.click(LEVELS[0].solution.flat());
  await expect.poll(() => layers(game)).toEqual(["whole"]);
});

test("with an album, Relaxed uncovers a photo", async ({ open, home }) => {
  const { recipe } = classic({ rows: 4, cols: 4, kinds: 4 });
  home.settle({ setup: { mode: "relaxed", recipe } });
  const game = await open();
  await dropPictures(game, home, 4);
  await game.find(".cropper");
  await game.press("Close");
  await game.find(".things .cropped");
  await game.pressEach("Close", "Settings", "Trip", "Close", "Play");
  await game.find(".mat .quiet");
  await game.clear();
  await expectPicturedResult(game);
  expect(await game.page.locator(".result .photo img").getAttribute("src")).toMatch(/^data:image/);
  // Each photograph has a white disc in its middle.
  expect(Math.min(...(await middle(game, "whole")))).toBeGreaterThan(245);
});

test("the walk ends in the next level, and a click skips it", async ({ open, home }) => {
  home.settle();
  const game = await open();
  await startLevel(game);
  await game.click(LEVELS[0].solution.flat());
  await game.press("Next level");
  await expect.poll(() => game.text(".road:has(.traveller) h2")).toMatch(/^Level 2 · /);
  await expect.poll(() => game.grid()).toEqual(LEVELS[1].grid);
  await expect.poll(() => game.text("dialog")).toBeNull();

  await game.click(LEVELS[1].solution.flat());
  await game.locate("Next level");
  // The walk's timer never fires now, so only the click can end it.
  await game.run(() => {
    const real = setTimeout;
    window.setTimeout = (then, ms, ...more) => (ms === 1100 ? 0 : real(then, ms, ...more));
  });
  await game.press("Next level");
  await game.page.locator(".road").click();
  await expect.poll(() => game.grid()).toEqual(LEVELS[2].grid);
  await expect.poll(() => game.text("dialog")).toBeNull();
});

test("a chapter ends on its postcard, which offers the tiles that it opened", async ({
  open,
  home,
}) => {
  home.settle({}, wins(9));
  const game = await open();
  await startLevel(game);
  await game.click(LEVELS[9].solution.flat());
  await expectPicturedResult(game);
  await game.press("Finish the chapter");
  await expect
    .poll(() => game.text(".postcard"))
    .toMatch(/is done!.*Greetings from.*30\/30.*Toys tiles.*The road to .* is open/);
  await game.press("Use it");
  await expect.poll(() => game.text(".postcard .opened button:disabled")).toBe("In use");
  await game.pressEach("Home", "Classic", "Start");
  await game.dealt();
  expect(await game.run(() => document.querySelector("[data-kind='1']").ariaLabel)).toMatch(
    /^balloon,/,
  );
});

test("a scenery can be chosen once stars have opened it, and not before", async ({
  open,
  home,
}) => {
  home.settle({}, wins(7));
  const game = await open();
  await game.press("Settings");
  await expect.poll(() => game.texts(".settings label:has(:disabled)")).toHaveLength(10);
  const before = await scenery(game);
  await game.press("Frost Lake");
  const { backdrop } = (await game.state()).settings;
  expect([backdrop, await scenery(game)]).toEqual(["lake", before]);
  await game.press("Bamboo Path");
  await expect.poll(() => scenery(game)).not.toBe(before);
  await expect.poll(() => home.read().settings.backdrop).toBe("bamboo-path");
});

test("in a Run, a firecracker clears three pairs, a gift is taken, and the look changes", async ({
  open,
  home,
}) => {
  home.settle();
  const game = await open();
  await game.pressEach("The Run", "Start");
  await game.dealt();
  const face = () =>
    game.run(() => document.querySelector("[data-kind='1']").ariaLabel.split(",")[0]);
  const [firstScenery, firstFace] = [await scenery(game), await face()];
  const moves = solve(await game.grid());
  await game.click(moves.slice(0, 8).flat());
  await expect.poll(() => game.figure("pairs")).toBe(String(moves.length - 8));
  await game.press("Firecracker");
  await expect.poll(() => game.figure("pairs")).toBe(String(moves.length - 11));
  await game.clear();

  await game.find(".stage-card");
  const { offers } = (await game.state()).sitting.game.stage;
  expect(await game.page.locator(".stage-card").getByRole("radio").count()).toBe(3);
  await game.page.locator(".stage-card .cards label").last().click();
  await game.press("Start stage 2");
  await expect.poll(() => game.figure("stage")).toBe("2 / 13");
  await game.dealt();
  expect((await game.state()).sitting.game.stage.gifts).toEqual([offers[2]]);
  await expect.poll(() => scenery(game)).not.toBe(firstScenery);
  await expect.poll(face).not.toBe(firstFace);
});
