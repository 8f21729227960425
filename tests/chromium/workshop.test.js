// Own boards, pictures and words, by mouse, finger and keyboard.

import { expect } from "vitest";
import { sleep, until } from "../support/desktop.js";
import { solve } from "../support/game.js";
import { photograph, test } from "./support.js";
import { dropPictures } from "./tour.js";

const rows = async (game) => (await game.grid()).map((row) => row.join(" "));
const tiles = async (game) => (await game.grid()).flat().filter((kind) => kind > 0).length;

test("a board is painted, undone, tried, kept and raced on", async ({ open, home }) => {
  home.settle({ calm: true });
  const game = await open({ hasTouch: true });
  for (const name of ["Workshop", "Draw a board", "Across"]) await game.press(name);
  const [from, to, ...finger] = await game.points([
    [1, 1],
    [1, 4],
    [2, 2],
    [3, 2],
  ]);
  await game.page.mouse.move(...from);
  await game.page.mouse.down();
  await game.page.mouse.move(...to);
  await game.page.mouse.up();
  await expect.poll(() => tiles(game)).toBe(8);
  await game.touch(finger);
  await expect.poll(() => tiles(game)).toBe(12);
  await game.page.locator('[data-row="5"][data-col="3"]').focus();
  await game.keys("Space", "Shift+ArrowRight", "ArrowDown", "Space");
  await expect.poll(() => tiles(game)).toBe(18);
  await game.keys("Control+z");
  await expect.poll(() => tiles(game)).toBe(16);
  await game.find(".lamp.winnable");
  await game.page.getByLabel("Name").fill("<i>门</i>");

  const drawn = await rows(game);
  await game.page.reload();
  for (const name of ["Workshop", "Go on with the draft"]) await game.press(name);
  await expect.poll(() => rows(game)).toEqual(drawn);
  await game.press("Try it");
  await game.find(".play [data-kind]");
  await game.clear();
  for (const name of ["Back to the editor", "Keep"]) await game.press(name);
  await game.find(".things");
  for (const name of ["Close", "Home", "Versus", "More", "Shapes", "<i>门</i>", "Start"])
    await game.press(name);
  await game.find(".rival");
  await expect.poll(() => tiles(game)).toBe(16);
  expect(await game.text(".message")).toContain("<i>门</i>");
});

test("with own faces, the lamp follows each change", async ({ open, home }) => {
  const game = await open({
    args: [home.settle({ calm: true }).file("ones.txt", "1 1 1 1\n1 1 1 1")],
  });
  await game.press("Deal faces");
  await expect.poll(async () => new Set((await game.grid()).flat()).size).toBe(2);
  for (const name of ["Pause", "Home", "Workshop"]) await game.press(name);
  await game.find(".workshop");
  await game.paste("AB\nBA");
  await expect.poll(() => game.text(".things .chosen")).toContain("4 tiles, placed");
  await game.press("Edit");
  await game.find(".lamp.lost");
  await game.click([[0, 1]]);
  await until(
    async () => (await game.text(".sheet-foot"))?.includes("even number"),
    "the odd faces",
  );
  await game.click([[1, 0]]);
  await game.find(".lamp.winnable");
});

test("dropped pictures are cropped, and fill the first faces of a game", async ({ open, home }) => {
  home.settle({ calm: true });
  const game = await open();
  await dropPictures(game, home, 3);
  await game.find(".cropper");
  await game.page.getByLabel("Zoom").fill("50");
  await game.page.locator(".cropper").press("ArrowLeft");
  await game.press("Start");
  await game.find('[aria-label^="Picture 3"]');
  await photograph(game, "workshop", "pictures");
  const { ok: albums } = await game.invoke("list_albums");
  expect(albums.items[0].cover.pictures[0].crop).toEqual({ x: 98, y: 60, size: 180 });
  expect(await game.text('[aria-label^="Picture 4"]')).toBeNull();
  await game.clear();
  await until(async () => (await game.text(".result"))?.includes("set no record"), "the result");
});

test("a pasted list is previewed as text and played, and a slip comes back", async ({
  open,
  home,
}) => {
  home.settle({ calm: true });
  const game = await open();
  for (const name of ["Workshop", "Word pairs"]) await game.press(name);
  const lines = [
    "<b>猫</b>,māo,cat",
    "山,shān,hill",
    "سلام,salām,peace be upon you and upon all of your house",
    "女,nǚ,woman",
  ];
  await game.paste(`Word,Pinyin,Meaning\n${lines.join("\n")}`);
  await expect.poll(() => game.text(".pair-list li")).toBe("<b>猫</b> cat");
  // On a slow disk too, Start is not offered for another list in the meantime.
  await game.page.route("**/invoke", async (route) => {
    if (route.request().postDataJSON().command === "list_lists") await sleep(1000);
    await route.continue();
  });
  for (const name of ["Keep", "Start"]) await game.press(name);
  for (const word of ["山", "cat"]) await game.page.locator(`[aria-label^="${word},"]`).click();
  await until(async () => (await game.text(".message")).includes("do not belong"), "the slip");
  await photograph(game, "workshop", "words");
  const { width, height } = await game.page.locator("[data-kind]").first().boundingBox();
  expect(width / height).toBeGreaterThan(1.4);

  const clear = async () => {
    await game.find(".table:not(:has(.pause)) [data-kind='1']");
    await game.click(solve((await game.grid()).map((row) => row.map((face) => face % 42))).flat());
  };
  await clear();
  await game.press("Next board");
  await clear();
  await game.locate("Practise these");
  expect(await game.text(".result .pair-list")).toBe("<b>猫</b> cat山 hill");
});
