// Peers that do not keep to the protocol.

import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "vitest";
import { until } from "../support/desktop.js";
import { test } from "./support/peers.js";

const presenceOf = (caller, name) =>
  caller.room.racers.find((racer) => racer.name === name)?.presence;

test("rubbish and silence at the door cost those connections, and a guest still gets in", async ({
  llk,
  call,
}) => {
  const host = llk("race --host 127.0.0.1:0 --name host --pace-ms 10");
  const address = await host.address();
  const rubbish = [
    "GET / HTTP/1.1\r\n\r\n",
    "\xff\0\n",
    "[".repeat(900) + "\n",
    "x".repeat(1 << 20),
    '{"type":"bye"}\n',
  ];
  for (const text of rubbish) {
    const caller = call(address);
    caller.socket.write(text, "latin1");
    expect(await caller.farewell(), text.slice(0, 20)).toBe("rubbish");
  }
  const silent = Array.from({ length: 60 }, () => call(address));
  await expect.poll(() => silent.filter(({ socket }) => !socket.closed).length).toBe(16);
  const guest = call(address).hello("guest");
  await until(() => guest.room);
  await Promise.all(silent.map(({ closed }) => closed));
  guest.ready();
  expect(await host.standings()).toEqual([
    ["host", 0],
    ["guest", 40],
  ]);
});

test("an illegal move, a flood and a reader who lags each lose their own connection", async ({
  llk,
  call,
}) => {
  const host = llk("race --host 127.0.0.1:0 --name host --players 6 --pace-ms 150");
  const address = await host.address();
  const [honest, cheat, flood, bossy] = ["honest", "cheat", "flood", "bossy"].map((name) =>
    call(address).hello(name).ready(),
  );
  const deaf = call(address, { deaf: true }).hello("deaf").ready();
  const chatter = setInterval(() => deaf.say({ type: "pong", stamp: 0 }), 200);
  await host.reaches(39);
  cheat.say({
    type: "act",
    round: 1,
    ms: 9,
    action: {
      match: [
        [0, 0],
        [-2147483648, 2147483647],
      ],
    },
  });
  flood.say(...Array(5000).fill({ type: "pong", stamp: 0 }));
  bossy.say({ type: "order", order: { type: "remove", seat: 1 } });
  const reasons = await Promise.all([cheat, flood, bossy].map((caller) => caller.farewell()));
  expect(reasons).toEqual(["illegal-move", "too-fast", "rubbish"]);
  await until(() => presenceOf(honest, "deaf") === "away").finally(() => clearInterval(chatter));

  const standings = await host.standings();
  await until(() => honest.room.phase === "lobby");
  expect(honest.room.standings.map(({ name, pairsLeft }) => [name, pairsLeft])).toEqual(standings);
  // The one who lagged was never heard from once the race had begun, and so is not ranked.
  expect(standings.map(([, left]) => left)).toEqual([0, 40, 40, 40, 40]);
});

test("guessing the code locks the guesser out, and nobody else", async ({ llk, call }) => {
  const address = await llk("race --host 127.0.0.1:0 --room-code 6").address();
  const reasons = [];
  for (const code of "123456")
    reasons.push(await call(address, { from: "127.0.0.2" }).hello("guesser", { code }).farewell());
  expect(reasons).toEqual([...Array(5).fill("wrong-code"), "too-many-guesses"]);
  const guest = call(address).hello("\x1b[2J<b>guest\n", { code: "6" });
  expect((await until(() => guest.room)).racers[1].name).toBe("[2J<b>guest");
});

test("a token takes its seat back, even before the old connection is missed", async ({
  llk,
  call,
}) => {
  const address = await llk("race --host 127.0.0.1:0 --room-code 6").address();
  const old = call(address).hello("guest", { code: "6" }).ready();
  await until(() => old.room?.phase === "racing");
  const { seat, token } = old.heard[0];
  const fresh = call(address).hello("", { token });
  expect(await old.farewell()).toBe("replaced");
  await until(() => fresh.room);
  expect([fresh.heard[0].seat, presenceOf(fresh, "guest")]).toEqual([seat, "here"]);
});

test("a host tells its version to a guest of any other", async ({ llk, call }) => {
  const address = await llk("race --host 127.0.0.1:0").address();
  const future = call(address).say({
    game: "lianliankan",
    protocol: 4,
    name: { of: "another shape" },
  });
  await future.closed;
  expect(future.heard).toEqual([{ type: "farewell", reason: "version", protocol: 3 }]);
});

test.for([
  ['{"type":"farewell","reason":"version","protocol":4}\n', /newer version.*Update yours/],
  ['{"type":"farewell","reason":"version","protocol":2}\n', /older version.*Ask the host/],
  ["SSH-2.0-OpenSSH\r\n", /not a Lianliankan room/],
  ["", /Nothing answers/],
])("a guest who is answered %j says why it cannot join", async ([answer, complaint], { llk }) => {
  const server = createServer((socket) =>
    socket
      .resume()
      .on("error", () => {})
      .write(answer),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const guest = llk(`race --join 127.0.0.1:${server.address().port}`);
  expect(await guest.complaint().finally(() => server.close())).toMatch(complaint);
});
