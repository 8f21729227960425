// Versus play in the real window.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "vitest";
import { until } from "../support/desktop.js";
import { classic, deal, solve } from "../support/game.js";
import { FAR, openSockets } from "./support/lan.js";
import { test } from "./support/peers.js";

const choice = ({ items = false, opponents = 1, strength = "beginner", ...recipe } = {}) => ({
  versus: { terms: { recipe: classic(recipe).recipe, items }, opponents, strength },
});
const SMALL = { rows: 4, cols: 6, kinds: 6 };

const texts = (game, selector) =>
  game.run((css) => [...document.querySelectorAll(css)].map((it) => it.textContent), selector);
const outcomes = (home) => home.results().map(({ outcome }) => outcome);
const started = (game) =>
  until(
    () =>
      game.run(
        () => !!document.querySelector(".rival") && !document.querySelector(".countdown, dialog"),
      ),
    "the start",
  );

async function standings(game) {
  await game.find(".standings");
  const [names, marks] = [await texts(game, ".standings bdi"), await texts(game, ".standings b")];
  return names.map((name, at) => [name, marks[at].includes(":") ? 0 : parseInt(marks[at])]);
}

async function join(game, { address, room, code = "" }) {
  await game.press("Versus");
  await game.press("Join a room");
  await game.press(room ?? "Address");
  if (address) game.desktop.xdotool("type", `${address}\t`);
  game.keys(...code, "Return");
}

test("a race against the computer opens no socket, never pauses, and leaves the solo game alone", async ({
  open,
  home,
  desktop,
}) => {
  home.settle({ player: "Mei", ...choice(SMALL) });
  const { code, grid } = deal();
  const game = await open({ args: ["--code", code] });
  await game.press("Pause");
  await game.press("Home");
  await game.press("Versus");
  await game.pressEach("More", "5");
  await game.press("Start");
  await game.find(".countdown");
  expect(
    (await game.grid()).flat().every((kind) => kind === null),
    "face down",
  ).toBe(true);
  await started(game);
  expect(openSockets()).toEqual([]);

  const id = desktop.xdotool("getactivewindow");
  desktop.xdotool("windowminimize", "--sync", id);
  const state = async () => (await game.invoke("start")).ok.update;
  await until(async () => (await state()).sitting.game.elapsedMs > 2500, "the clock to run on");
  desktop.xdotool("windowactivate", "--sync", id);
  await until(
    async () => (await texts(game, ".rival .left b")).some((left) => left < 12),
    "a rival's move",
  );
  desktop.copy(code);
  game.keys("ctrl+v");
  await expect.poll(() => game.text(".notice")).toMatch("Leave the race first");
  await game.press("OK");
  game.keys("n");

  await game.clear();
  await expect.poll(() => game.text(".race-result h2")).toBe("You win!");
  expect((await standings(game)).map(([name]) => name).sort()).toEqual([
    "Dolphin",
    "Mei",
    "Monkey",
    "Panda",
    "Parrot",
    "Tiger",
  ]);
  expect(outcomes(home)).toEqual(["won"]);

  await game.press("Rematch");
  await started(game);
  game.keys("Escape");
  await game.press("Leave");
  await game.press("Records");
  await expect.poll(() => game.text(".ranking .played dd")).toBe("2 50% won");
  await game.press("Replay");
  await game.find(".transport");
  game.keys("Escape");
  await game.find(".records");
  await game.press("Close");
  await game.press("Continue");
  await expect.poll(() => game.grid()).toEqual(grid);
});

test("a race is entered, played and left by keyboard", async ({ open, home, desktop }) => {
  home.settle(choice({ rows: 2, cols: 8, kinds: 1 }));
  const game = await open();
  const focusIs = (css) =>
    until(() => game.run((it) => document.activeElement.matches(it), css), css);
  await expect.poll(desktop.activeTitle).toMatch(/^Lianliankan/);
  for (const [focus, ...keys] of [
    [".play-button", ...Array(8).fill("Tab"), "Return"],
    [".versus .primary", "Return"],
    ["[role=gridcell]", "Return", "Right", "Return", "Escape"],
    [".leave .primary", "Escape"],
    ["[role=gridcell]", "Right", "Return", "Right", "Return"],
  ]) {
    await focusIs(focus);
    game.keys(...keys);
  }
  await expect.poll(() => game.figure("pairs")).toBe("6");
  await focusIs(".race-result .primary");
  game.keys("Escape");
  await focusIs(".play-button");
  expect(outcomes(home)).toEqual(["lost"]);
});

test("closing the window in a race saves the loss on the way out", async ({ open, home }) => {
  home.settle(choice());
  const game = await open();
  await game.press("Versus");
  await game.press("Start");
  await started(game);
  await game.quit();
  const next = await open();
  await next.press("Records");
  await expect.poll(() => next.text(".ranking .played dd")).toBe("1 0% won");
});

test("the window hosts llk, listens only meanwhile, and shows a name as text", async ({
  open,
  home,
  llk,
}) => {
  home.settle(choice(SMALL));
  const game = await open();
  await game.press("Versus");
  await game.press("Host a room");
  await game.press("Your name");
  expect(openSockets()).toEqual([]);
  game.keys(..."Mei", "Return");
  await game.find(".lobby");
  expect(openSockets().join()).toMatch("0.0.0.0:26110");
  const [address, code] = [await game.text(".address dd"), await game.text(".code dd")];
  const name = "<img src=x>奶奶";
  const guest = (pace) =>
    llk(["race", "--join", address, "--room-code", code, "--name", name, "--pace-ms", pace]);

  const removed = guest("1");
  await game.press(`Remove ${name}`);
  expect(await removed.complaint()).toMatch(/^1 .*taken you out/);
  await expect.poll(() => texts(game, ".seat bdi")).toEqual(["Mei"]);
  const quick = guest("100");
  await expect.poll(() => texts(game, ".seat.ready bdi")).toEqual([name]);
  await game.press("Beginner");
  await expect.poll(() => texts(game, ".seat bdi")).toEqual(["Mei", name, "Panda"]);
  await game.press("I’m ready");
  expect(await standings(game)).toEqual(await quick.standings());
  expect([await game.text(".race-result h2"), outcomes(home)]).toEqual([`${name} wins`, ["lost"]]);

  await quick.status;
  await game.find(".race-result .primary:enabled");
  game.keys("Escape");
  await game.press("Stay");
  await game.press("Back to the room");
  await expect.poll(() => texts(game, ".seat bdi")).toEqual(["Mei", "Panda"]);
  const slow = guest("60000");
  await expect.poll(() => texts(game, ".seat bdi")).toEqual(["Mei", "Panda", name]);
  await game.press("I’m ready");
  await started(game);
  await game.clear();
  expect(await standings(game)).toEqual(await slow.standings());
  expect(outcomes(home)).toEqual(["lost", "won"]);
  await game.press("Leave");
  await game.find(".home");
  await expect.poll(openSockets).toEqual([]);
});

test("items are earned and thrown by combos, and each attack shows on the board", async ({
  open,
  home,
  llk,
  call,
}) => {
  home.settle({ player: "Mei" });
  const game = await open();
  const address = await llk(
    "race --host 127.0.0.1:0 --name idle --players 3 --items --seed 1 --pace-ms 600000",
  ).address();
  const rival = call(address).hello("Tiger").ready();
  await join(game, { address });
  await game.press("I’m ready");
  await started(game);
  const { solution } = deal();
  await game.click(solution.slice(0, 20).flat());
  await expect.poll(() => texts(game, ".tool small")).toEqual(Array(5).fill("×1"));
  await game.press("Aim attacks at Tiger");
  game.keys("2");
  const blows = () =>
    rival.room.racers.map((racer) => racer.blows.map(({ attack }) => attack).join());
  await expect.poll(blows).toEqual(["", "fog", ""]);

  const act = (action) => rival.say({ type: "act", round: 1, ms: 0, action });
  for (const match of solution.slice(0, 20)) act({ match });
  const before = await game.grid();
  act({ throw: "mirror" });
  await expect.poll(() => game.grid()).toEqual(before.map((row) => row.toReversed()));
  expect(await game.text(".message")).toBe("Tiger mirrored your board!");
  act({ throw: "pairs" });
  await expect.poll(() => game.figure("pairs")).toBe("22");
  const [next, ...rest] = solve(await game.grid());
  act({ throw: "fog" });
  await until(async () => (await game.grid()).flat().includes(null), "fog");
  await game.click(next);
  await expect.poll(() => game.figure("pairs")).toBe("21");
  await until(async () => !(await game.grid()).flat().includes(null), "the fog to lift");
  await game.click(rest.flat());
  expect(await standings(game)).toEqual([
    ["Mei", 0],
    ["Tiger", 20],
    ["idle", 40],
  ]);
});

test("a room is found over a slow wire, and clicks made while that is cut all count", async ({
  open,
  home,
  llk,
  computer,
}) => {
  home.settle({ player: "Mei" });
  const wire = await computer(100);
  const host = llk(`race --host ${FAR}:0 --name 爷爷 --room-code 2468 --pace-ms 600000`, wire.far);
  const game = await open();
  await join(game, { room: "爷爷’s room", code: "1" });
  await expect.poll(() => game.text(".notice")).toMatch("not the room's code");
  game.keys("BackSpace", ..."2468", "Return");
  await game.press("I’m ready");
  await started(game);
  await expect.poll(openSockets, "the search has stopped").toEqual([]);

  const solution = solve(await game.grid());
  await game.click(solution.slice(0, 10).flat());
  wire.cut();
  await game.click(solution.slice(10, 20).flat());
  await expect.poll(() => game.figure("pairs")).toBe("20");
  await expect.poll(() => game.text(".message")).toMatch("Reconnecting");
  await game.click(solution.slice(20).flat());
  await expect.poll(() => game.figure("pairs")).toBe("0");
  expect(outcomes(home), "only the host decides").toEqual([]);
  await game.press("Leave");
  await expect.poll(() => game.text(".leave")).toMatch("yet to confirm");
  wire.mend();
  expect(await standings(game)).toEqual([
    ["Mei", 0],
    ["爷爷", 40],
  ]);
  expect(await host.standings()).toEqual(await standings(game));
});

test("being ready while the wire is cut counts once it is mended", async ({
  open,
  home,
  llk,
  computer,
}) => {
  home.settle({ player: "Mei" });
  const wire = await computer(0);
  const host = llk(`race --host ${FAR}:0 --rows 2 --cols 2 --kinds 1 --pace-ms 600000`, wire.far);
  const game = await open();
  await join(game, { address: await host.address() });
  await game.find(".lobby");
  wire.cut();
  await expect.poll(() => game.text(".lobby [role=status]")).toMatch("Reconnecting");
  await game.press("I’m ready");
  wire.mend();
  await started(game);
  expect(await game.figure("pairs")).toBe("2");
});

test("the host is told whom the result waits for", async ({ open, home, call }) => {
  home.settle({ player: "Mei", ...choice(SMALL) });
  const game = await open();
  for (const name of ["Versus", "Host a room", "Shapes", "Open the room"]) await game.press(name);
  await expect.poll(() => game.text(".lobby .terms")).toMatch(/^Surprise me/);
  await game.press("I’m ready");
  const guest = call("127.0.0.1:26110")
    .hello("Tiger", { code: await game.text(".code dd") })
    .ready();
  await started(game);
  expect(guest.room.terms.recipe.shape).not.toBeNull();
  await game.clear({ leave: 1 });
  guest.socket.destroy();
  await game.clear();
  await expect.poll(() => game.text(".message")).toMatch("Waiting for Tiger");
  expect(outcomes(home)).toEqual([]);
  call("127.0.0.1:26110").hello("", { token: guest.heard[0].token });
  await expect.poll(() => game.text(".race-result h2")).toBe("You win!");
});

test("a guest sees a drop after a race, and goes Home if the host leaves before the rematch", async ({
  open,
  home,
  onTestFinished,
}) => {
  // A host that seats its guest at the end of the recorded race.
  const recorded = readFileSync(new URL("../fixtures/protocol.jsonl", import.meta.url), "utf8");
  const messages = recorded
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const welcome = { ...messages[1], room: messages.findLast(({ room }) => room).room };
  let [socket, isAnswering] = [undefined, true];
  const say = (message) => socket.write(`${JSON.stringify(message)}\n`);
  const host = createServer((next) => {
    socket = next.resume().on("error", () => {});
    if (isAnswering) say(welcome);
    else socket.destroy();
  });
  const pings = setInterval(() => socket?.writable && say({ type: "ping", stamp: 0 }), 1000);
  onTestFinished(() => {
    clearInterval(pings);
    host.close();
  });
  await once(host.listen(0, "127.0.0.1"), "listening");

  home.settle({ player: "Mei" });
  const game = await open();
  await join(game, { address: `127.0.0.1:${host.address().port}` });
  await game.find(".race-result");
  isAnswering = false;
  socket.destroy();
  await expect.poll(() => game.text(".race-result [role=status]")).toMatch("Reconnecting");
  await game.press("Rematch");
  await expect.poll(() => texts(game, ".seat .mark")).toContain("Reconnecting");
  isAnswering = true;
  await expect.poll(() => texts(game, ".seat .mark")).toEqual(["Not ready", "Not ready"]);
  say(messages.at(-1));
  await game.find(".home");
  expect([await game.text(".notice"), await game.text(".race-result")]).toEqual([
    expect.stringContaining("The host has gone"),
    null,
  ]);
});

test("the last racer leaves without a loss, and Join remembers the room", async ({
  open,
  home,
  call,
}) => {
  home.settle({ player: "Mei", ...choice() });
  const game = await open();
  for (const name of ["Versus", "Host a room", "Open the room", "I’m ready"])
    await game.press(name);
  const guest = call("127.0.0.1:26110")
    .hello("Tiger", { code: await game.text(".code dd") })
    .ready();
  await started(game);
  guest.say({ type: "bye" });
  await expect.poll(() => game.text(".rival .gone")).toBe("Left");
  await game.press("Leave");
  await expect.poll(() => outcomes(home)).toEqual(["undecided"]);

  await join(game, { address: "127.0.0.1:9", code: "12" });
  await game.find(".notice");
  for (const name of ["Close", "Versus", "Join a room"]) await game.press(name);
  const typed = () =>
    game.run(() => [...document.querySelectorAll("[type=text]")].map((it) => it.value));
  await expect.poll(typed).toEqual(["127.0.0.1:9", "12"]);
});

test("a killed window comes back to its board, and finishes alone when the host is killed", async ({
  open,
  home,
  llk,
}) => {
  home.settle({ player: "Mei" });
  const host = llk("race --host 127.0.0.1:0 --pace-ms 600000");
  const address = await host.address();
  let game = await open();
  await join(game, { address });
  await game.press("I’m ready");
  await started(game);
  await game.clear({ leave: 30 });
  await expect.poll(() => game.figure("pairs")).toBe("30");
  const grid = await game.grid();
  await game.stop();

  game = await open();
  await join(game, { address });
  await expect.poll(() => game.grid()).toEqual(grid);
  await host.kill();
  await expect.poll(() => game.text(".message")).toBe("The host has gone. You can finish alone.");
  await game.clear();
  await expect.poll(() => game.text(".race-result")).toMatch("neither a win nor a loss");
  expect(outcomes(home)).toEqual(["undecided"]);
});

test.for(["light", "dark"])(
  "axe-core finds nothing on a versus screen in the %s theme",
  async (theme, { open, home }) => {
    home.settle({ theme, calm: true, ...choice({ ...SMALL, items: true }) });
    const game = await open();
    for (const [names, selector] of [
      [["Versus"], ".versus"],
      [["More"], ".versus.expanded"],
      [["Back", "Join a room"], ".seeking"],
      [["Host a room", "Open the room", "Beginner", "Beginner"], ".seat.ready"],
      [["I’m ready"], ".countdown"],
      [[], "[data-kind='1']"],
      [["Leave"], ".leave"],
      [["Stay"], ".rival"],
    ]) {
      for (const name of names) await game.press(name);
      expect(await game.violations(selector), selector).toEqual([]);
    }
    // Rivals may mirror the board meanwhile, and then one of them wins.
    await game.clear();
    expect(await game.violations(".standings")).toEqual([]);
  },
);
