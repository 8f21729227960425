import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { binary } from "../../scripts/shell.js";
import { sleep, until } from "../support/desktop.js";
import { test } from "../support/fixtures.js";
import { deal, results } from "../support/game.js";
import { descendants, isAlive } from "../support/webdriver.js";

const TINY = "1 1\n2 2";

test("an unfinished game comes back after a kill, undo and all", async ({ open, home }) => {
  const { code, grid, solution } = deal("--shift down");
  let game = await open({ args: ["--code", code] });
  await game.click(solution[0]);
  await expect.poll(() => game.figure("pairs")).toBe("39");
  const played = await game.grid();
  await until(() => home.savedGame() && home.read(home.savedGame()).recording.playedMs > 2000);
  await game.stop();

  game = await open();
  await game.press("Continue");
  await expect.poll(() => game.grid()).toEqual(played);
  expect((await game.figure("time")) >= "00:02").toBe(true);
  await game.press("Undo");
  await expect.poll(() => game.grid()).toEqual(grid);
});

test("when the page's process dies, the game pauses and the page comes back", async ({
  desktop,
  home,
}) => {
  // Without the driver, whose session ends with the page.
  const env = { ...desktop.env, HOME: home.root };
  const child = spawn(binary("lianliankan"), ["--code", deal().code], { env, stdio: "ignore" });
  const played = () => home.savedGame() && home.read(home.savedGame()).recording.playedMs;
  const page = () =>
    descendants(child.pid).find(
      (pid) =>
        isAlive(pid) && readFileSync(`/proc/${pid}/comm`, "utf8").startsWith("WebKitWebProc"),
    );
  try {
    await until(() => played() > 500);
    const first = page();
    process.kill(first, "SIGKILL");
    await until(() => ![first, undefined].includes(page()), "another page");
    await sleep(1000);
    const paused = played();
    await sleep(1000);
    expect(played()).toBe(paused);
    // Enter presses Continue, on a page that works.
    await until(() => {
      desktop.xdotool("key", "Return");
      return played() > paused;
    });
  } finally {
    // It saves its clock into the home folder, which is about to be removed.
    const all = [child.pid, ...descendants(child.pid)];
    child.kill("SIGKILL");
    await until(() => !all.some(isAlive));
  }
});

test("reloading the page in mid-game loses nothing, not even half a move", async ({ open }) => {
  const { code, solution } = deal();
  const game = await open({ args: ["--code", code] });
  await game.click([...solution[0], solution[1][0]]);
  await game.find("[aria-selected=true]");
  await game.send("POST", "/refresh", {});
  await game.find("[aria-selected=true]");
  await game.click([solution[1][1]]);
  await expect.poll(() => game.figure("pairs")).toBe("38");
});

const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;

test.runIf(canMount)(
  "on a full disk the game plays on, says so, and saves when it can",
  async ({ openBoard, home, desktop }) => {
    mkdirSync(home.data, { recursive: true });
    const mount = 'mount -t tmpfs -o size=128k none "$0" && exec "$@"';
    const game = await openBoard(TINY, {
      prefix: ["unshare", "-rm", "sh", "-c", mount, home.data],
    });
    const inside = (name) => `/proc/${game.pid}/root${home.data}/${name}`;
    // Again and again, since each save of the clock frees the space of the one before.
    await expect
      .poll(() => {
        expect(() => writeFileSync(inside("filler"), Buffer.alloc(1 << 20), { flag: "a" })).toThrow(
          /ENOSPC/,
        );
        return game.text(".complaint");
      })
      .toContain("the disk is full");
    const again = [
      "-t",
      String(game.pid),
      "-U",
      "-m",
      "--preserve-credentials",
      binary("lianliankan"),
    ];
    const env = { ...desktop.env, HOME: home.root };
    expect(spawnSync("nsenter", again, { env }).status, "a second launch").toBe(0);
    await game.clear();
    await game.find("dialog.result[open]");
    rmSync(inside("filler"));
    await expect.poll(() => game.text(".complaint")).toBeNull();
    expect(readFileSync(inside("history.jsonl"), "utf8")).toContain('"outcome":"won"');
  },
);

test("a game that is won while nothing can be saved is there at the next launch", async ({
  openBoard,
  open,
  home,
}) => {
  // A file in the place of the data folder refuses every write, to root too.
  home.file(home.data, "");
  const game = await openBoard(TINY);
  await game.clear();
  await game.find("dialog.result[open]");
  await game.quit();
  rmSync(home.data);
  await open();
  await expect.poll(() => home.results().map(({ outcome }) => outcome)).toEqual(["won"]);
});

test("exported records import on another computer, and a second import changes nothing", async ({
  open,
  home,
  desktop,
}) => {
  const exported = path.join(home.root, "records.json");
  home.settle({}, results(3));
  let game = await open();
  await game.press("Records");
  await game.press("Export");
  await desktop.chooseFile(exported);
  await expect.poll(() => game.text(".notice")).toBe("Games exported: 3.");
  await game.quit();

  rmSync(home.data, { recursive: true });
  home.settle({}, results(4).slice(2));
  game = await open();
  await game.press("Records");
  for (const added of [2, 0]) {
    await game.press("Import");
    await desktop.chooseFile(exported);
    await expect.poll(() => game.text(".notices")).toContain(`New games imported: ${added}.`);
    await expect.poll(() => home.results()).toEqual([...results(4).slice(2), ...results(2)]);
  }
  await expect.poll(() => game.text(".ranking .played dd")).toBe("4 100% won");
});

test("a board opens from the menu, and a name is shown as it was typed", async ({
  open,
  home,
  desktop,
}) => {
  const name = '<img src=x onerror="alert(1)">王奶奶 &amp; مريم 🐼';
  const game = await open();
  await game.press("Player");
  await game.find(".players");
  desktop.copy(name);
  game.keys("ctrl+v");
  await game.press("Use as my name");
  await expect.poll(() => game.text(".players .chosen")).toBe(name);
  for (const control of ["Close", "Classic", "Open a board", "Choose a file"])
    await game.press(control);
  await desktop.chooseFile(home.file("棋盘.csv", "1;;1\r\n2;#;2\r\n"));
  await expect
    .poll(() => game.grid())
    .toEqual([
      [1, 0, 1],
      [2, -1, 2],
    ]);
  await game.clear();
  await game.find(".result");
  await expect.poll(() => home.read().settings.player).toBe(name);
  // Names are listed once there is a second player.
  await game.pressEach("Home", name);
  await game.find(".players");
  game.keys(..."Sun", "Return");
  await expect.poll(() => game.text(".players .chosen")).toBe("Sun");
  await game.pressEach("Close", "Records");
  await expect.poll(() => game.text(".ranking td.name")).toBe(name);
});

test("a failed start leaves a log and a message", async ({ home, desktop }) => {
  // With no display, the toolkit cannot start.
  const env = { ...desktop.env, HOME: home.root, DISPLAY: "" };
  const { status, stderr } = spawnSync(binary("lianliankan"), [], { env, encoding: "utf8" });
  const log = path.join(home.data, "lianliankan-crash.log");
  expect([status, stderr]).toEqual([1, expect.stringContaining(log)]);
  expect(readFileSync(log, "utf8")).toMatch(/gtk/i);
});

test("a window that is closed in full screen comes back at its own size", async ({
  open,
  desktop,
}) => {
  let game = await open();
  const size = () => game.run(() => [innerWidth, innerHeight]);
  desktop.xdotool("windowsize", await desktop.window("^Lianliankan"), 900, 600);
  await expect.poll(size).toEqual([900, 600]);
  game.keys("F11");
  await expect.poll(size).toEqual([1400, 1000]);
  await game.quit();
  game = await open();
  await expect.poll(size).toEqual([900, 600]);
});
