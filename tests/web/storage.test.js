// No record is lost here either.

import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { randomBytes } from "node:crypto";
import path from "node:path";
import { chromium } from "playwright-core";
import { expect } from "vitest";
import { findChromium } from "../../scripts/setup.js";
import { ROOT } from "../../scripts/shell.js";
import { writeServiceWorker } from "../../scripts/web/build.js";
import { OFFLINE } from "../chromium/support.js";
import { deal } from "../support/game.js";
import { phone, PhoneGame } from "./phone.js";
import { test } from "./support.js";

const { code, solution } = deal("--rows 4 --cols 6 --kinds 4");
const link = `#${code}`;
const played = async (game) => (await game.invoke("list_records")).ok.tally.played;

async function play(game, from, to) {
  await game.dealt();
  await game.click(solution.slice(from, to).flat());
  if (to) await expect.poll(() => game.figure("pairs")).toContain(String(solution.length - to));
  else await game.find(".result");
}

async function kill(game, site) {
  const crashed = game.page.waitForEvent("crash");
  game.devtools.send("Page.crash").catch(() => {});
  await crashed;
  return PhoneGame.open(game.page.context(), site.address);
}

/** Holds a transaction on the store, as a slow disk would, until `window.release()`. */
function holdStorage() {
  return new Promise((holding) => {
    indexedDB.open("lianliankan").onsuccess = ({ target: { result } }) => {
      const about = result.transaction("about", "readwrite").objectStore("about");
      let isHeld = true;
      window.release = () => (isHeld = false);
      const spin = () => isHeld && (about.count().onsuccess = spin);
      spin();
      holding();
    };
  });
}

test("a game survives a reload and a killed tab, and its result is stored before its panel shows", async ({
  visit,
  site,
}) => {
  let game = await visit({ link, reducedMotion: "reduce" });
  await play(game, 0, 3);
  await game.reload();
  await game.press("Continue");
  await play(game, 3, 6);
  // The next save is on its way once the last has ended.
  await game.stored("history.jsonl");
  game = await kill(game, site);
  await game.press("Continue");

  await game.run(holdStorage);
  await play(game, 6, solution.length);
  await new Promise((later) => setTimeout(later, 1500));
  expect(await game.text(".result")).toBeNull();
  await game.run(() => window.release());
  await game.find(".result");
  expect(await played(await kill(game, site))).toBe(1);
});

test("the newest tab takes the game over, and the other can take it back", async ({
  visit,
  site,
}) => {
  const first = await visit({ link });
  await play(first, 0, 3);
  const second = await PhoneGame.open(first.page.context(), site.address);
  expect(await first.text(".halted h2")).toContain("another tab");
  await second.press("Continue");
  await play(second, 3);
  await first.page.bringToFront();
  await Promise.all([first.page.waitForEvent("load"), first.press("Go on here")]);
  await first.find(".home");
  await second.find(".halted");
  expect(await played(first)).toBe(1);
});

test("a tab that slept through another's game cannot write over it", async ({ visit, site }) => {
  const deaf = () => (BroadcastChannel.prototype.postMessage = () => {});
  const first = await visit();
  const second = await PhoneGame.open(first.page.context(), site.address + link, ({ page }) =>
    page.addInitScript(deaf),
  );
  await play(second, 0);
  await first.page.bringToFront();
  await first.paste("1 1\n2 2");
  await first.find(".halted");
  await first.reload();
  expect([await played(first), (await first.state()).unfinished]).toEqual([1, []]);
});

test("full storage is said plainly, play goes on, and all is stored once there is room", async ({
  visit,
  site,
}) => {
  const origin = new URL(site.address).origin;
  const setQuota = ({ devtools }, quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  const game = await visit({ link, serviceWorkers: "block", prepare: (it) => setQuota(it, 1) });
  const pairs = Array.from({ length: 5000 }, () =>
    [40, 39].map((it) => randomBytes(it).toString("hex")),
  );
  await game.paste(
    JSON.stringify({
      format: "lianliankan-words",
      version: 1,
      name: "Big",
      perBoard: 10,
      shuffled: false,
      clock: false,
      pairs,
    }),
  );
  await expect.poll(() => game.text("#app > .complaint")).toContain("storage is full");
  await game.pressEach("Close", "Resume");
  await play(game, 0);

  await setQuota(game, 100_000_000);
  await expect.poll(() => game.text("#app > .complaint")).toBeNull();
  await game.reload();
  expect([await played(game), (await game.invoke("list_lists")).ok.items[0].count]).toEqual([
    1, 5000,
  ]);
});

test("where storage is forbidden, the game says so, plays, and exports", async ({ home, site }) => {
  const profile = path.join(home.root, "chromium");
  mkdirSync(path.join(profile, "Default"), { recursive: true });
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(path.join(profile, "Default/Preferences"), JSON.stringify(blocked));
  const options = { ...phone(), executablePath: findChromium(), args: OFFLINE };
  const context = await chromium.launchPersistentContext(profile, options);
  try {
    const game = await PhoneGame.open(context, site.address + link);
    await expect.poll(() => game.text("#app > .complaint")).toContain("store nothing");
    await play(game, 0);
    await game.pressEach("Home", "Keep your records");
    expect(JSON.parse((await game.download("Export")).bytes).results).toHaveLength(1);
  } finally {
    await context.close();
  }
});

test("only a player with something to lose is offered ways to keep it, and storage is asked to persist", async ({
  visit,
}) => {
  const watch = () => (StorageManager.prototype.persist = async () => (window.wasAsked = true));
  const game = await visit({ prepare: ({ page }) => page.addInitScript(watch) });
  const offers = async () => [
    (await game.text(".home")).includes("Keep your records"),
    await game.run(() => !!window.wasAsked),
  ];
  expect(await offers()).toEqual([false, false]);
  await game.paste(code);
  await play(game, 0);
  await game.press("Home");
  await game.find(".home");
  expect(await offers()).toEqual([true, true]);
  await game.press("Keep your records");
  expect(await game.violations(".safekeeping")).toEqual([]);
  expect(await game.text(".safekeeping")).toContain("Add to the home screen");
  await game.reload();
  expect(await offers()).toEqual([false, true]);
  const { installabilityErrors } = await game.devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an export goes from the desktop to a phone, and back with the phone's game", async ({
  visit,
  onDesktop,
}) => {
  const release = path.join(ROOT, "tests/fixtures/release-2/data");
  const pc = await onDesktop(({ data }) => cpSync(release, data, { recursive: true }));
  const [file, atHome] = [path.join(pc.home.root, "all.json"), pc.home.results().length];
  await Promise.all([
    pc.run(() => void window.__TAURI_INTERNALS__.invoke("export_profile")),
    pc.desktop.chooseFile(file),
  ]);
  await expect.poll(() => existsSync(file)).toBe(true);

  const game = await visit({ link });
  await play(game, 0);
  await game.pressEach("Home", "Keep your records");
  await game.pick("Import", file);
  const { results } = JSON.parse(readFileSync(file, "utf8"));
  await expect.poll(async () => (await game.results()).length).toBe(results.length + 1);
  for (const name of ["list_boards", "list_albums", "list_lists"])
    expect(await game.invoke(name)).toEqual(await pc.invoke(name));

  // The desktop's language has come with its records.
  const back = pc.home.file("back.json", (await game.download("导出")).bytes);
  await Promise.all([
    pc.run(() => void window.__TAURI_INTERNALS__.invoke("import_profile")),
    pc.desktop.chooseFile(back),
  ]);
  await expect.poll(() => pc.home.results().length).toBe(atHome + 1);
});

test("after one visit it works offline, and a new version arrives without losing the game in play", async ({
  visit,
  home,
  site,
}) => {
  const game = await visit({ link });
  await play(game, 0, 3);
  await game.run(() => navigator.serviceWorker.ready.then(() => null));
  const built = site.folder;
  site.folder = home.root;
  await game.reload();
  await game.press("Continue");
  await play(game, 3, 5);
  expect(await game.run(() => fetch("pictures/relaxed-12.svg").then((it) => it.ok))).toBe(true);

  const next = path.join(home.root, "next");
  cpSync(built, next, { recursive: true });
  const page = path.join(next, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<title>", "<title>New "));
  await writeServiceWorker(next);
  site.folder = next;
  await game.setHidden(true);
  await game.setHidden(false);
  await expect
    .poll(() =>
      game.run(() => navigator.serviceWorker.getRegistration().then((it) => !!it.waiting)),
    )
    .toBe(true);
  await game.press("Resume");
  await play(game, 5, 7);
  expect(await game.page.title()).not.toContain("New");

  await game.page.reload();
  await expect.poll(() => game.page.title().catch(() => "")).toContain("New");
  await game.press("Continue");
  await play(game, 7);
});
