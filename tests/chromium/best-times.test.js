// Playing again to beat a time: one's own, or a friend's.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { prints, rest } from "../support/canvas.js";
import { classic, llk, results, won } from "../support/game.js";
import { test } from "./support.js";

const SMALL = classic({ rows: 4, cols: 6, kinds: 6 });

async function play({ open, home }, stored = [], settings = {}) {
  home.settle({ setup: SMALL, ...settings }, stored);
  const game = await open();
  await game.press("Play");
  await game.dealt();
  return game;
}

async function leaveByF2(game) {
  await game.clear({ leave: 9 });
  await expect.poll(() => game.figure("pairs")).toBe("9");
  const left = await game.grid();
  await game.keys("F2");
  await expect.poll(() => game.figure("pairs")).toBe("12");
  expect(await game.text("dialog")).toBeNull();
  return left;
}

test("F2 deals at once, and the game that was left can be taken back", async ({ open, home }) => {
  const game = await play({ open, home });
  const left = await leaveByF2(game);
  await game.press("Go back to it");
  await expect.poll(() => game.grid()).toEqual(left);
  await game.clear();
  await expect.poll(() => home.results()).toMatchObject([{ outcome: "won" }]);
});

test("the first match on the new board gives up the game that was left", async ({ open, home }) => {
  const game = await play({ open, home });
  await leaveByF2(game);
  await game.locate("Go back to it");
  expect(home.results()).toEqual([]);
  await game.clear({ leave: 11 });
  await expect.poll(() => game.text(".message")).toMatch(/^Classic/);
  await expect.poll(() => home.results()).toMatchObject([{ outcome: "abandoned" }]);
});

test("F2 on a result deals another board of the same kind", async ({ open, home }) => {
  const game = await play({ open, home });
  const first = await game.grid();
  await game.clear();
  await game.find("dialog.result");
  await game.keys("F2");
  await expect.poll(() => game.figure("pairs")).toBe("12");
  expect(await game.grid()).not.toEqual(first);
  expect([await game.text("dialog"), await game.text(".message")]).toEqual([
    null,
    "Classic · 4×6 · 6 kinds · Normal",
  ]);
});

test("a fresh board shows its backs, and no time counts until its faces show", async ({
  open,
  home,
}) => {
  home.settle({ setup: SMALL });
  const game = await open();
  let held;
  await game.page.route("**/invoke", (route) =>
    route.request().postDataJSON().command === "start_clock" ? (held = route) : route.continue(),
  );
  await game.press("Play");
  await expect.poll(() => held).toBeDefined();
  await game.page.mouse.move(0, 0);
  const cells = (await game.grid()).flatMap((kinds, row) => kinds.map((_, col) => [row, col]));
  const pictures = async () => new Set(await prints(game, cells)).size;
  await rest(game);
  expect([await pictures(), await game.figure("time")]).toEqual([1, "00:00"]);
  const shownAt = Date.now();
  await held.continue();
  await expect.poll(pictures).toBe(6);
  const { elapsedMs } = (await game.state()).sitting.game;
  expect(elapsedMs).toBeGreaterThan(0);
  expect(elapsedMs).toBeLessThanOrEqual(Date.now() - shownAt);
});

test("the pace shows the lead over one's best until it is hidden, and the result has the difference", async ({
  open,
  home,
}) => {
  const game = await play({ open, home }, [won(SMALL, 0, { timeMs: 600_000 })]);
  await game.clear({ leave: 6 });
  await expect.poll(() => game.text(".hud .pace")).toMatch(/^Ahead2\d\d\.\d s$/);
  await game.pressEach("Pause", "Settings", "Show whether I am ahead", "Close", "Resume");
  await game.find(".table:not(:has(.pause)) [data-kind]");
  expect([await game.figure("pace"), await game.figure("best")]).toEqual([null, "10:00"]);
  await game.clear();
  await expect.poll(() => game.text(".result h2")).toBe("New best time!");
  expect(await game.text(".compared")).toMatch(
    /^5\d\d\.\d s quicker than your old best, 10:00\.0$/,
  );
});

test("a first game has no pace, and the next falls behind it while the player waits", async ({
  open,
  home,
}) => {
  const game = await play({ open, home });
  expect([await game.figure("pace"), await game.figure("best")]).toEqual([null, null]);
  await game.clear();
  await game.press("New board");
  await expect.poll(() => game.text(".hud .pace")).toMatch(/^Behind\d+\.\d s$/);
});

test("closing a replay returns to Review, to Records, and to Home", async ({ open, home }) => {
  const game = await play({ open, home });
  await game.clear();
  const closeTo = async (selector) => {
    await game.find("body:not(:has(dialog)) .transport");
    await game.press("Close");
    await game.find(`body:not(:has(.transport)) ${selector}`);
  };
  await game.pressEach("Review", "Replay");
  await closeTo(".review");
  await game.pressEach("Close", "Home", "Records", "My best", "Replay");
  await closeTo(".records .place");
  await game.press("Close");
  const replay = readFileSync(new URL("../fixtures/replay-1.llkr", import.meta.url));
  await game.invoke("drop", { paths: [home.file("friend.llkr", replay)] });
  await closeTo(".home");
  expect(await game.text("dialog")).toBeNull();
});

test("a challenge waits for Start, and its reply shows both times and starts no game", async ({
  open,
  home,
}) => {
  const challenge = readFileSync(new URL("../fixtures/challenge-1.txt", import.meta.url), "utf8");
  const { code } = llk(["challenge", "--read", "-"], challenge);
  home.settle({ player: "Mei" });
  const game = await open({ permissions: ["clipboard-read", "clipboard-write"] });
  await game.paste(challenge);
  await expect
    .poll(() => game.text(".challenge"))
    .toMatch(/^朋友 challenges you.*Time to beat01:08\.0/);
  expect((await game.state()).sitting).toBeNull();
  await game.press("Start");
  await game.dealt();
  await game.click(llk(["deal", "--code", code]).solution.flat());
  await game.find("dialog.result");
  const time = await game.headline();
  await game.pressEach("Reply", "Reply with your time");
  await game.find(".notice");
  const reply = await game.run(() => navigator.clipboard.readText());

  await game.pressEach("Close", "Home");
  await game.paste(`> ${challenge}\n${reply}`);
  await expect.poll(() => game.text(".challenge h2")).toMatch(/^Winner: Mei, by \d+\.\d s$/);
  expect(await game.texts(".challenge .figure")).toEqual([`Mei${time}`, "朋友01:08.0"]);
  await game.press("Close");
  await game.find("body:not(:has(dialog)) .home");
  expect((await game.state()).unfinished).toEqual([]);
});

test("records are started afresh, after a question, and brought back", async ({ open, home }) => {
  home.settle({}, results(5));
  const game = await open();
  const figures = () => game.texts(".ranking :is(.time, .average-5, .played) dd");
  const before = ["01:35.0", "01:50.8 Best: 01:50.8", "5 100% won"];
  await game.pressEach("Records", "Start afresh…", "Cancel");
  await expect.poll(figures).toEqual(before);
  await game.press("Start afresh…");
  await game.find(".afresh");
  await game.press("Start afresh");
  await expect.poll(() => game.text(".records")).toMatch(/Finish a game.*Since /);
  await game.press("Bring the old records back");
  await expect.poll(figures).toEqual(before);
});
