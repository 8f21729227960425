// Races between `llk` processes.

import { once } from "node:events";
import { connect } from "node:net";
import { expect } from "vitest";
import { until } from "../support/desktop.js";
import { FAR, openSockets } from "./support/lan.js";
import { test } from "./support/peers.js";

const HOST = "race --host 127.0.0.1:0 --name host";

async function agreed(...racers) {
  const [first, ...others] = await Promise.all(racers.map((racer) => racer.standings()));
  for (const other of others) expect(other).toEqual(first);
  expect(first[0][1]).toBe(0);
  return first;
}

test("the host starts when one guest is in, and announces nothing on loopback", async ({ llk }) => {
  const early = llk("race --join 127.0.0.1:26111 --name 奶奶 --pace-ms 10");
  const host = llk("race --host 127.0.0.1:26111 --name host --pace-ms 200");
  await host.address();
  expect(openSockets()).toEqual([]);
  const [winner, loser] = await agreed(host, early);
  expect([winner[0], loser[0], loser[1] > 0]).toEqual(["奶奶", "host", true]);
  expect([await host.status, await early.status]).toEqual([0, 0]);
});

test("six race with items on falling tiles, and a seventh is told why not", async ({ llk }) => {
  const host = llk(`${HOST} --players 6 --items --shift down --pace-ms 60`);
  const join = `race --join ${await host.address()} --name twin --pace-ms`;
  const guests = [40, 50, 60, 70, 80].map((pace) => llk(`${join} ${pace}`));
  await host.reaches(40);
  expect(await llk(`${join} 1`).complaint()).toMatch(/^1 llk: A race is on/);
  const standings = await agreed(host, ...guests);
  const names = standings.map(([name]) => name);
  expect(names.sort()).toEqual(["host", "twin", "twin 2", "twin 3", "twin 4", "twin 5"]);
  const pairs = standings.map(([, left]) => left);
  expect(pairs).toEqual(pairs.toSorted((a, b) => a - b));
});

test("one guest is killed for good, and another comes back, carries on and wins", async ({
  llk,
}) => {
  const host = llk(`${HOST} --players 3 --pace-ms 2000`);
  const join = `race --join ${await host.address()} --pace-ms 80 --name`;
  const [gone, first] = [llk(`${join} gone`), llk(`${join} back`)];
  await gone.reaches(30).then(() => gone.kill());
  await first.reaches(20).then(() => first.kill());
  const again = llk(`${join} back`);
  expect((await again.reaches(40)).pairs_left).toBeLessThanOrEqual(20);
  const standings = await agreed(host, again);
  // The result waits for the guest who is gone, and the host plays on meanwhile.
  expect(standings.map(([name]) => name)).toEqual(["back", "host", "gone"]);
  // It may have been killed between making a match and printing it.
  expect([0, 1]).toContain(gone.lines.at(-1).pairs_left - standings[2][1]);
  expect(await host.status, "the seat is given up in the end").toBe(0);
});

test("the result waits for a guest who has missed the finish", async ({ llk }) => {
  const host = llk(`${HOST} --pace-ms 50`);
  const join = `race --join ${await host.address()} --pace-ms 300`;
  const guest = llk(join);
  await guest.reaches(39).then(() => guest.kill());
  await host.reaches(1);
  const [[winner]] = await agreed(host, llk(join));
  expect([winner, await host.status]).toEqual(["host", 0]);
});

test("clearing alone is no result when the only rival left in the countdown", async ({
  llk,
  call,
}) => {
  const host = llk(`${HOST} --pace-ms 10`);
  const guest = call(await host.address())
    .hello("guest")
    .ready();
  await until(() => guest.room?.phase === "racing");
  guest.say({ type: "bye" });
  expect(await host.standings()).toEqual([["host", 0]]);
  expect(host.lines.at(-1).decided).toBe(false);
});

test("when the host is killed, the guests are told and finish alone", async ({ llk }) => {
  const host = llk(`${HOST} --players 3 --pace-ms 5000`);
  const address = await host.address();
  const guests = ["a", "b"].map((name) =>
    llk(`race --join ${address} --pace-ms 80 --name ${name}`),
  );
  await guests[0].reaches(35).then(() => host.kill());
  for (const guest of guests) {
    expect(await guest.complaint()).toBe("0 llk: The host has gone.\n");
    expect(guest.lines.at(-1)).toMatchObject({ decided: false, standings: [{ pairs_left: 0 }] });
  }
});

test("a room asks for its code, and wrong usage or a wrong address says what is wrong", async ({
  llk,
}) => {
  const host = llk(`${HOST} --room-code 2468 --pace-ms 10`);
  const address = await host.address();
  for (const [args, complaint] of [
    [`--join ${address}`, /^1 .*not the room's code/],
    [`--host ${address}`, /^1 .*cannot listen at/],
    ["--join 127.0.0.1:9", /^1 .*No room is open/],
    ["--join 127.0.1", /^1 .*not an address/],
    ["--host 127.0.0.1:0 --rows 40 --cols 60", /^1 .*at most 600 cells/],
    [`--join ${address} --items`, /^2 /],
    ["--name nobody", /^2 /],
  ])
    expect(await llk(`race ${args}`).complaint()).toMatch(complaint);
  await agreed(host, llk(`race --join ${address} --room-code 2468`));
});

test("a room on another computer is found, and raced with 100 ms of delay each way", async ({
  llk,
  computer,
}) => {
  const { far } = await computer(100);
  const host = llk("race --host 0.0.0.0:0 --name 爷爷 --room-code 1 --items --pace-ms 50", far);
  const address = await host.address();
  expect(address).toMatch(FAR);
  const finder = llk("rooms --wait-ms 5000");
  await finder.status;
  expect(finder.lines).toEqual([{ name: "爷爷", address, needs_code: true }]);

  const [dialled, probe] = [performance.now(), connect(address.split(":")[1], FAR)];
  await once(probe, "connect");
  expect(performance.now() - dialled, "the wire does delay").toBeGreaterThan(190);
  probe.destroy();
  await agreed(host, llk(`race --join ${address} --room-code 1 --pace-ms 50`));
});
