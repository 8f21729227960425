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

/**
 * One build serves Clippy, `cargo test` and the tests that run the game, so that nothing is compiled
 * twice. Clippy stands in for the compiler, on this project's crates alone.
 * @returns {void}
 */
function buildForTests() {
  buildUi();
  rustComponent("clippy", "clippy");
  process.env.LLK_BUILD = "debug";
  process.env.RUSTC_WORKSPACE_WRAPPER = "clippy-driver";
  process.env.CLIPPY_ARGS = "-Dwarnings";
  run("cargo", ["build", "--workspace", "--all-targets", "--locked"]);
}

/** @param {string} command @param {string} component @returns {void} */
function rustComponent(command, component) {
  if (ask("cargo", [command, "--version"]) === null) run("rustup", ["component", "add", component]);
}

/** @returns {void} */
function lint() {
  rustComponent("fmt", "rustfmt");
  run("cargo", ["fmt", "--all", "--check"]);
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
    buildForTests();
    lint();
  },
  start() {
    build();
    // npm has moved to the project's folder, and a file is named from where the player was.
    const cwd = process.env.INIT_CWD;
    run(binary("lianliankan"), args, cwd && existsSync(cwd) ? { cwd: path.resolve(cwd) } : {});
  },
  async test() {
    buildForTests();
    // Installed first, since apt serves one caller at a time.
    if (setUpWindowTests() && hasApt) aptInstall(NETWORK_PACKAGES);
    setUpBrowserTests();
    // The network tests mostly wait, so the checks that mostly compute run meanwhile.
    const passed = await Promise.all([beside("network"), beside("windowless")]);
    if (passed.includes(false)) fail("A check has failed. Its report is above.");
    await TASKS.e2e();
  },
  windowless() {
    setPriority(constants.priority.PRIORITY_LOW);
    lint();
    run("cargo", ["test", "--workspace", "--locked"]);
    tool("vitest", ["run", "--project", "ui"]);
    if (setUpBrowserTests()) tool("vitest", ["run", "--project", "chromium"]);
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
