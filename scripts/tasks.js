// What the npm scripts do. Each sets up what it needs.

import { existsSync } from "node:fs";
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
import { ask, binary, run, tool } from "./shell.js";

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

/** @returns {void} */
function lint() {
  buildUi();
  for (const [command, component] of [
    ["fmt", "rustfmt"],
    ["clippy", "clippy"],
  ]) {
    if (ask("cargo", [command, "--version"]) === null)
      run("rustup", ["component", "add", component]);
  }
  run("cargo", ["fmt", "--all", "--check"]);
  tool("prettier", ["--check", "--log-level", "warn", "."]);
  tool("tsc", ["-p", "ui"]);
  tool("tsc", ["-p", "."]);
  tool("eslint", ["--max-warnings", "0", "."]);
  run("cargo", ["clippy", "--workspace", "--all-targets", "--locked", "--", "-D", "warnings"]);
}

/** @type {Record<string, () => void>} */
const TASKS = {
  build,
  lint,
  start() {
    build();
    // npm has moved to the project's folder, and a file is named from where the player was.
    const cwd = process.env.INIT_CWD;
    run(binary("lianliankan"), args, cwd && existsSync(cwd) ? { cwd: path.resolve(cwd) } : {});
  },
  test() {
    lint();
    run("cargo", ["test", "--workspace", "--locked"]);
    tool("vitest", ["run", "--project", "ui"]);
    TASKS.chromium();
    TASKS.e2e();
    TASKS.network();
  },
  chromium() {
    buildUi();
    if (!setUpBrowserTests()) return;
    run("cargo", ["build", "--workspace", "--locked", "--example", "piped_app"]);
    // The tests deal and solve with it.
    run("cargo", ["build", "--release", "--workspace", "--locked", "--bin", "llk"]);
    tool("vitest", ["run", "--project", "chromium", ...args]);
  },
  network() {
    build();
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
    build();
    if (setUpWindowTests()) tool("vitest", ["run", "--project", "e2e", ...args]);
  },
  kill() {
    process.env.KILLS = "200";
    args.push("kill");
    TASKS.e2e();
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

TASKS[name]();
