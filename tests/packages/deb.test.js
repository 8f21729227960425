// The deb's life on a system that has nothing else. Each test goes on from the one before.

import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { FIRST_DEB } from "../../scripts/packaging/first-release.js";
import { VERSION } from "../../scripts/packaging/project.js";
import { startDesktop } from "../support/desktop.js";
import { Home, launch } from "../support/game.js";
import { descendants } from "../support/webdriver.js";
import { asRoot, cleanRoot, PLAYER } from "./support/root.js";
import { DEB, output, photograph, PINNED } from "./support/artefacts.js";

let root, desktop, home, game;

const asPlayer = (...command) => output([...root.asPlayer({ LANG: "C.UTF-8" }), ...command]);

async function start(args = [], LANG = "C.UTF-8") {
  const prefix = root.asPlayer({ ...desktop.env, LANG, TAURI_WEBVIEW_AUTOMATION: "true" });
  game = await launch(desktop, home, { binary: "/usr/bin/lianliankan", args, prefix });
  // Under sudo, the first process is not the game.
  game.pid = descendants(process.pid).find(
    (pid) =>
      existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/comm`, "utf8") === "lianliankan\n",
  );
}

beforeAll(async () => {
  [root, desktop] = await Promise.all([cleanRoot(), startDesktop()]);
  home = new Home(root.path("/home/player"));
  copyFileSync(DEB, root.path("/tmp/game.deb"));
  await root.apt("install", "/tmp/game.deb");
  // Only the driver's program is added: its dependencies could hide one that the game forgot.
  await root.run(
    "sh",
    "-ec",
    `cd /tmp; apt-get download webkit2gtk-driver; dpkg-deb -x webkit2gtk-driver*.deb driver
     cp driver/usr/bin/WebKitWebDriver /usr/local/bin`,
  );
});

afterEach(() => game?.stop());

afterAll(async () => {
  desktop?.stop();
  await root?.remove();
});

test("both programs run with no more than the package asks for", async () => {
  expect(await asPlayer("lianliankan", "--version")).toBe(`lianliankan ${VERSION}`);
  const [{ code, grid }] = PINNED;
  expect(JSON.parse(await asPlayer("llk", "deal", "--code", code, "--json")).grid).toEqual(grid);
});

test("the desktop knows the game, its icon and its files", async () => {
  const read = (file) => readFileSync(root.path(`/usr/share/${file}`), "utf8");
  const [board, replay] = ["board", "replay"].map((kind) => `application/x-lianliankan-${kind}`);
  expect(read("mime/globs2")).toContain(`${board}:*.llk\n`);
  expect(read("mime/globs2")).toContain(`${replay}:*.llkr\n`);
  expect(read("mime/globs2")).toContain("application/x-lianliankan-words:*.llkw\n");
  expect(read("applications/Lianliankan.desktop")).toContain(`MimeType=${board};${replay};`);
  expect(read("icons/hicolor/icon-theme.cache")).toContain("lianliankan");
});

test("an ordinary user wins a game, and it is recorded", async () => {
  const [{ code, grid }] = PINNED;
  await start(["--code", code]);
  expect(readFileSync(`/proc/${game.pid}/status`, "utf8")).toMatch(`Uid:\t${PLAYER}\t${PLAYER}`);
  await expect.poll(() => game.grid()).toEqual(grid);
  await game.clear();
  await expect.poll(() => game.text("dialog[open]")).toContain("Board cleared!");
  await game.quit();
  expect(home.results()).toHaveLength(1);
});

test.each([
  ["zh_CN.UTF-8", ["设置", "玩法"], "zh-Hans"],
  ["zh_TW.UTF-8", ["設定", "玩法"], "zh-Hant"],
])("under %s, every character has a shape of its own", async (locale, help, language) => {
  await start([], locale);
  await game.pressEach(...help);
  await game.find("dialog.help[open]");
  expect(await game.run(() => document.documentElement.lang)).toBe(language);
  // With no font for them, all would be the same box.
  const shapes = await game.run(() => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `32px ${getComputedStyle(document.body).fontFamily}`;
    const characters = new Set(document.body.textContent.match(/\p{Script=Han}/gu));
    return [...characters, "\u{10FFFD}"].map((character) => {
      pen.clearRect(0, 0, 50, 50);
      pen.fillText(character, 5, 40);
      return pen.canvas.toDataURL();
    });
  });
  expect(shapes.length).toBeGreaterThan(100);
  expect(new Set(shapes).size).toBe(shapes.length);
  await photograph(desktop, `linux-${language}`);
});

test("an upgrade over the first release keeps its results, settings, replays and unfinished game", async () => {
  await root.run("rm", "-r", "/home/player/.local/share/org.lianliankan.game");
  copyFileSync(FIRST_DEB, root.path("/tmp/first.deb"));
  await root.apt("install", "--allow-downgrades", "/tmp/first.deb");
  expect(await asPlayer("lianliankan", "--version")).toBe("lianliankan 0.1.0");
  await start(["--code", PINNED[0].code]);
  await game.clear();
  for (const name of ["Home", "Settings", "Food", "Close", "Play"]) await game.press(name);
  await game.clear({ leave: 30 });
  await expect.poll(() => game.figure("pairs")).toBe("30");
  const [grid, { ok: records }] = [await game.grid(), await game.invoke("list_records")];
  // The players are no longer part of that answer.
  delete records.players;
  await game.quit();

  await root.apt("install", "/tmp/game.deb");
  expect(await asPlayer("lianliankan", "--version")).toBe(`lianliankan ${VERSION}`);
  await start();
  expect(await game.recordsLike(records)).toMatchObject(records);
  for (const name of ["Records", "Replay"]) await game.press(name);
  await game.find(".transport");
  await game.press("Close");
  await game.find(".records");
  for (const name of ["Close", "Continue"]) await game.press(name);
  await expect.poll(() => game.grid()).toEqual(grid);
  await game.quit();
  expect(home.read().settings.tiles).toBe("food");
});

test("purging removes every file of the game, and keeps the records", async () => {
  const before = home.read();
  await root.apt("purge", "lianliankan");
  expect(
    await asRoot("find", root.path("/usr"), "-iname", "*lianliankan*", "-o", "-name", "llk"),
  ).toBe("");
  expect(home.read()).toEqual(before);
  expect(before.results).toHaveLength(1);
});
