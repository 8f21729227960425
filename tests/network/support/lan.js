// A second computer: a network namespace, wired to the one that the tests run in.

import { execFileSync, spawn } from "node:child_process";
import { accessSync, constants, existsSync, mkdtempSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { until } from "../../support/desktop.js";

export const [NEAR, FAR] = ["192.168.77.1", "192.168.77.2"];

const sh = (...[program, ...words]) => execFileSync(program, words, { encoding: "utf8" });
const ip = (words, prefix = []) => sh(...prefix, "ip", ...words.split(" "));

/** The wire holds each packet for `delayMs`, in either direction. Not every kernel has netem. */
export async function connectComputer(delayMs) {
  // VDE would fail without a word.
  accessSync("/dev/net/tun", constants.R_OK | constants.W_OK);
  const folder = mkdtempSync(path.join(tmpdir(), "lianliankan-wire-"));
  const hub = path.join(folder, "hub");
  const parts = [];
  // Each ends with its standard input, should the tests be killed.
  const start = (program, ...words) => {
    parts.push(spawn(program, words, { stdio: ["pipe", "ignore", "ignore"] }));
    return parts.at(-1);
  };
  const has = (name) => ip("-brief link").includes(name);

  const { pid } = start("unshare", "--net", "cat");
  await until(() => readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync("/proc/self/ns/net"));
  const far = ["nsenter", "--target", String(pid), "--net"];
  start("vde_switch", "--hub", "--tap", "near", "--sock", hub);
  await until(() => has("near") && existsSync(path.join(hub, "ctl")), "the hub");
  start("wirefilter", "-v", `${hub}:tap://far`, "-d", String(delayMs));
  await until(() => has("far"), "the wire");
  ip(`link set far netns ${pid}`);
  for (const [name, address, prefix] of [
    ["near", NEAR, []],
    ["far", FAR, far],
  ]) {
    ip(`address add ${address}/24 dev ${name}`, prefix);
    for (const device of ["lo", name]) ip(`link set ${device} up`, prefix);
  }
  return {
    /** A command's prefix, to run it on that computer. */
    far,
    /** Packets vanish while the wire is cut, and neither end is told. */
    cut: () => ip(`route add blackhole ${NEAR}`, far),
    mend: () => ip(`route delete blackhole ${NEAR}`, far),
    async remove() {
      for (const part of parts) part.kill("SIGKILL");
      await until(() => !has("near"), "the wire to go");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The UDP sockets of this network, and what listens for TCP beyond loopback. */
export const openSockets = () =>
  sh("ss", "-Hnltu")
    .split("\n")
    .filter((line) => line && !/^tcp.* (127\.|\[::1\])/.test(line));
