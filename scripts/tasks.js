// What the npm scripts do. Each sets up what it needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { constants, setPriority } from "node:os";
import path from "node:path";
import {
  aptInstall,
  hasApt,
  NETWORK_PACKAGES,
  setUp,
  setUpBrowserTests,
  setUpRecording,
  setUpWindowTests,
} from "./setup.js";
import { ask, binary, fail, run, tool } from "./shell.js";

const [name, ...args] = process.argv.slice(2);

/** @returns {void} */
function buildUi() {
  setUp();
  run(process.execPath, ["scripts/build-ui.js"]);
}

/** @returns {void} */
function build() {
  buildUi();
  run("cargo", ["build", "--release", "--workspace", "--locked"]);
}

/** With the features that `cargo test` gives the crates, so that nothing is compiled twice. @returns {void} */
function buildForTests() {
  buildUi();
  process.env.LLK_BUILD = "debug";
  run("cargo", ["build", "--workspace", "--locked", "--bins", "--examples", "--tests"]);
}

/** @returns {void} */
function lintRust() {
  buildUi();
  for (const [command, component] of [
    ["fmt", "rustfmt"],
    ["clippy", "clippy"],
  ]) {
    if (ask("cargo", [command, "--version"]) === null)
      run("rustup", ["component", "add", component]);
  }
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["clippy", "--workspace", "--all-targets", "--locked", "--", "-D", "warnings"]);
}

/** @returns {void} */
function lintScripts() {
  tool("prettier", ["--check", "--log-level", "warn", "."]);
  tool("tsc", ["-p", "ui"]);
  tool("tsc", ["-p", "."]);
  tool("eslint", ["--max-warnings", "0", "."]);
}

/** @param {string} task @returns {Promise<boolean>} whether it has passed, in a process of its own */
async function beside(task) {
  const child = spawn(process.execPath, [import.meta.filename, task], { stdio: "inherit" });
  return (await once(child, "exit"))[0] === 0;
}

/** @type {Record<string, () => void | Promise<void>>} */
const TASKS = {
  build,
  "build-for-tests": buildForTests,
  lint() {
    lintRust();
    lintScripts();
  },
  start() {
    build();
    // npm has moved to the project's folder, and a file is named from where the player was.
    const cwd = process.env.INIT_CWD;
    run(binary("lianliankan"), args, cwd && existsSync(cwd) ? { cwd: path.resolve(cwd) } : {});
  },
  async test() {
    lintRust();
    buildForTests();
    // The network tests mostly wait, so the checks that mostly compute run meanwhile.
    const passed = await Promise.all([beside("network"), beside("logic")]);
    if (passed.includes(false)) fail("A check has failed. Its report is above.");
    await TASKS.chromium();
    await TASKS.e2e();
  },
  logic() {
    setPriority(constants.priority.PRIORITY_LOW);
    lintScripts();
    run("cargo", ["test", "--workspace", "--locked"]);
    tool("vitest", ["run", "--project", "ui"]);
  },
  chromium() {
    buildForTests();
    if (!setUpBrowserTests()) return;
    tool("vitest", ["run", "--project", "chromium", ...args]);
  },
  network() {
    buildForTests();
    if (!setUpWindowTests()) return;
    if (hasApt) aptInstall(NETWORK_PACKAGES);
    // With a network of their own, neither a room nor its announcement can reach the real one. The
    // X sockets are hidden too, or a new display would take the place of the desktop's.
    const prepare =
      'ip link set lo up && mkdir -p /tmp/.X11-unix && mount -t tmpfs none /tmp/.X11-unix && exec "$@"';
    const asRoot = process.getuid?.() === 0 ? [] : ["--map-root-user"];
    const vitest = [
      process.execPath,
      "node_modules/vitest/vitest.mjs",
      "run",
      "--project",
      "network",
    ];
    run("unshare", [...asRoot, "--net", "--mount", "sh", "-c", prepare, "sh", ...vitest, ...args], {
      env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` },
    });
  },
  e2e() {
    buildForTests();
    if (setUpWindowTests()) tool("vitest", ["run", "--project", "e2e", ...args]);
  },
  kill() {
    process.env.KILLS = "200";
    args.push("kill");
    return TASKS.e2e();
  },
  bench() {
    build();
    run("cargo", ["bench", "--locked", "-p", "llk-engine", "--bench", "engine", "--", ...args]);
    run("cargo", ["bench", "--locked", "-p", "llk-app", "--bench", "app", "--", ...args]);
    const inWindow = setUpWindowTests();
    if (inWindow)
      run("cargo", ["build", "--release", "--workspace", "--locked", "--example", "empty_window"]);
    if (inWindow) setUpRecording();
    setUpBrowserTests();
    run(process.execPath, ["scripts/web.js", "build"]);
    run(process.execPath, ["tests/bench/main.js", ...args]);
  },
  format() {
    setUp();
    run("cargo", ["fmt", "--all"]);
    tool("prettier", ["--write", "--log-level", "warn", "."]);
  },
  bindings() {
    setUp();
    run("cargo", ["test", "-p", "llk-app", "--lib", "the_bindings_are_fresh"], {
      env: { UPDATE_BINDINGS: "1" },
    });
    tool("vitest", ["run", "--project", "ui", "--update", "-t", "are fresh"]);
  },
};

await TASKS[name]();
