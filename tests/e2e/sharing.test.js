// What leaves the window by the system's clipboard and dialogs, and two players on its real keyboard.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { test } from "../support/fixtures.js";
import { classic, deal, duo, llk } from "../support/game.js";

test("a win is reviewed, and goes out as a challenge and as a picture", async ({
  open,
  home,
  desktop,
}) => {
  const { code, grid, solution } = deal("--rows 4 --cols 4 --kinds 4");
  const game = await open({ args: ["--code", code] });
  await game.click(solution.flat());
  await game.press("Review");
  await expect.poll(() => game.text("p.finding")).toBe("Every move kept the board winnable.");
  for (const name of ["Close", "Share", "Copy the picture"]) await game.press(name);
  await expect.poll(() => game.text(".notice")).toBe("The picture is copied.");
  const copied = execFileSync("xclip", ["-selection", "clipboard", "-t", "image/png", "-o"], {
    env: desktop.env,
    maxBuffer: 1 << 24,
  });
  const file = path.join(home.root, "card.png");
  await game.press("Save");
  await desktop.chooseFile(file);
  await expect.poll(() => game.text(".notice:last-child")).toBe("The file is saved.");
  for (const png of [copied, readFileSync(file)]) expect(png.readUInt32BE(16)).toBe(1200);

  await game.press("Challenge a friend");
  await expect.poll(() => game.text(".notice:last-child")).toMatch(/^Copied/);
  const { timeMs } = home.results()[0];
  expect(llk(["challenge", "--read", "-"], desktop.clipboard())).toMatchObject({ code, timeMs });
  game.keys("ctrl+v");
  await game.find(".challenge");
  await game.press("Start");
  await game.find(".race");
  expect(await game.grid()).toEqual(grid);
});

test("a list of words is pasted, kept and played", async ({ open, home, desktop }) => {
  home.settle();
  const game = await open();
  for (const name of ["Workshop", "Word pairs"]) await game.press(name);
  await game.find(".workshop .things");
  desktop.copy("apple = 苹果");
  game.keys("ctrl+v");
  for (const name of ["Keep", "Start"]) await game.press(name);
  await game.find('[aria-label^="苹果"]');
  // prettier-ignore
  await game.click([[0, 0], [0, 1]]);
  await expect.poll(() => game.text(".result h2")).toBe("List finished!");
});

test("two share the keyboard and one board", async ({ open, home }) => {
  const terms = { recipe: classic({ rows: 2, cols: 2, kinds: 1 }).recipe, items: false };
  home.settle({ duo: duo(terms) });
  const game = await open();
  for (const name of ["Versus", "One screen", "Together"]) await game.press(name);
  await game.run(() =>
    [...document.querySelectorAll("label")].find((it) => it.textContent === "Keys").click(),
  );
  await game.press("Start");
  await game.find(".duo [data-kind]");
  game.keys("space", "Return", "s", "Down", "space", "Return");
  await expect.poll(() => game.text(".result .figures")).toBe("Player 11 foundPlayer 21 found");
});
