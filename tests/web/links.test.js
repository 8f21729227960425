// Links and QR codes, between phones and the desktop game.

import jsQR from "jsqr";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect } from "vitest";
import { deal } from "../support/game.js";
import { test } from "./support.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const clipboard = (game) => game.run(() => navigator.clipboard.readText());
const permissions = ["clipboard-read", "clipboard-write"];
const SMALL = deal("--rows 4 --cols 6 --kinds 4");

function scan(png) {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

async function challengeFrom(game) {
  await game.dealt();
  await game.click(SMALL.solution.flat());
  await game.pressEach("Share", "Challenge a friend");
  await game.find(".notice");
  return clipboard(game);
}

test("a challenge is one tap away, its card scans, and the reply opens on the desktop", async ({
  visit,
  home,
  site,
  onDesktop,
}) => {
  home.settle({ player: "奶奶" });
  const sender = await visit({ link: `#${SMALL.code}`, permissions });
  const link = (await challengeFrom(sender)).split("\n").at(-1);
  expect(link.startsWith(`${site.address}#LLK1`)).toBe(true);
  const card = await sender.download("Save the picture");
  expect([card.name, scan(card.bytes)]).toEqual(["lianliankan.png", link]);

  home.settle({ player: "Sun" });
  const friend = await visit({
    link: `?from=singlemessage${link.slice(site.address.length)}`,
    permissions,
  });
  await friend.find(".challenge");
  await friend.reload();
  await expect.poll(() => friend.text(".challenge h2")).toContain("奶奶");
  expect(await friend.text(".challenge")).toContain("at most two turns");
  await friend.press("Start");
  await friend.dealt();
  await friend.click(SMALL.solution.flat());
  await friend.pressEach("Reply", "Reply with your time");
  await friend.find(".notice");
  expect(site.requests.filter((it) => it.includes("LLK"))).toEqual([]);

  const window = await onDesktop((it) => it.settle());
  window.desktop.copy(await clipboard(friend));
  window.keys("ctrl+v");
  await window.find(".challenge");
  expect(await window.texts(".challenge dt")).toEqual(["Sun", "奶奶"]);
});

test("with no address, messages stay as they were", async ({ visit, site }) => {
  site.hasLinks = false;
  const game = await visit({ link: `#${SMALL.code}`, permissions });
  expect(await challengeFrom(game)).toMatch(/into the game\.\nLLK1\w+$/);
  expect(scan((await game.download("Save the picture")).bytes)).toBeUndefined();
});

test("a class scans a list from the wall, its text stays text, and a long list says that it has no code", async ({
  visit,
  home,
}) => {
  home.settle();
  const teacher = await visit({
    viewport: { width: 1024, height: 768 },
    isMobile: false,
    hasTouch: false,
    permissions,
  });
  const keep = async (name, pairs) => {
    await teacher.paste(JSON.stringify({ ...JSON.parse(fixture("words-1.llkw")), name, pairs }));
    await expect.poll(() => teacher.text(".things .chosen")).toContain(name);
    await teacher.page.getByRole("button", { name: "Share" }).click();
    await teacher.find(".link-sheet");
  };
  const hostile = "<img src=x onerror=alert(1)>";
  await keep(hostile, [
    [hostile, "猫"],
    ["dog", "狗"],
  ]);
  const link = scan(await teacher.page.screenshot({ animations: "disabled" }));

  const pupil = await visit({ link: link.slice(link.indexOf("#")) });
  await expect.poll(() => pupil.text(".things .chosen")).toContain(hostile);
  await pupil.press("Start");
  await pupil.dealt();
  await pupil.clear();
  await expect.poll(() => pupil.text(".words-result .pair-list")).toContain(hostile);

  await keep(
    "Long",
    Array.from({ length: 600 }, (_, at) => [`${(at * 7919) ** 2}`, `词${at}`]),
  );
  expect(await teacher.text(".link-sheet .sheet-body")).toContain("too long for a QR code");
  await teacher.page.getByRole("button", { name: "Copy the link" }).click();
  await expect.poll(() => clipboard(teacher)).toContain("#pack1");
  await pupil.page.goto(await clipboard(teacher));
  await expect.poll(() => pupil.text(".things .chosen")).toContain("600 pairs");
});

test("a link asks before it replaces a game, is opened once, and says so if it is cut", async ({
  visit,
  site,
}) => {
  const game = await visit({ link: `#${SMALL.code}` });
  await game.dealt();
  await game.click(SMALL.solution[0]);
  await game.page.goto(`${site.address}#${deal().code}`);
  await game.press("Keep playing");
  await expect.poll(() => game.figure("pairs")).toContain("11");
  await game.reload();
  expect([game.page.url(), (await game.state()).replacing]).toEqual([site.address, null]);

  await game.page.goto(site.address + fixture("link-1.txt").match(/#.{100}/)[0]);
  await expect.poll(() => game.text(".notice.problem")).toContain("cut short");
  expect((await game.state()).unfinished.map((it) => it.pairsLeft)).toEqual([11]);
});

test("on a school's server without HTTPS, a game is won, kept and shared", async ({
  visit,
  site,
}) => {
  const address = site.address.replace("127.0.0.1", "school.test");
  const game = await visit({ address, link: `#${SMALL.code}` });
  expect(await game.run(() => isSecureContext)).toBe(false);
  await game.dealt();
  await game.click(SMALL.solution.flat());
  await game.pressEach("Share", "Challenge a friend");
  await expect.poll(() => game.text(".notice")).toContain("Copied");
  await game.reload();
  expect((await game.invoke("list_records")).ok.tally.played).toBe(1);
});
