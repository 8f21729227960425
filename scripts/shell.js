// Running other programs, the same way from any shell.

import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

// A rustup install that this terminal has not heard of yet.
process.env.PATH += path.delimiter + path.join(homedir(), ".cargo", "bin");

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the project's folder, and exits if it fails.
 * @param {string} program @param {string[]} args @param {Options} [options] @returns {void}
 */
export function run(program, args, options = {}) {
  const env = { ...process.env, ...options.env };
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: "inherit",
    ...options,
    env,
  });
  if (status !== 0)
    fail(`Failed: ${[program, ...args].join(" ")}${error ? `\n${error.message}` : ""}`);
}

/**
 * What a program prints, or null if it is missing or fails.
 * @param {string} program @param {string[]} args @param {Options} [options] @returns {string | null}
 */
export function ask(program, args, options = {}) {
  const env = { ...process.env, ...options.env };
  const { status, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    maxBuffer: 1 << 28,
    ...options,
    env,
  });
  return status === 0 ? stdout.toString().trim() : null;
}

const TOOLS = {
  eslint: "eslint/bin/eslint.js",
  prettier: "prettier/bin/prettier.cjs",
  tauri: "@tauri-apps/cli/tauri.js",
  tsc: "typescript/bin/tsc",
  vite: "vite/bin/vite.js",
  vitest: "vitest/vitest.mjs",
};

/**
 * Runs an npm package's program through Node, since its `.cmd` wrapper on Windows would need a shell.
 * @param {keyof typeof TOOLS} name @param {string[]} args @param {Options} [options] @returns {void}
 */
export function tool(name, args, options) {
  run(process.execPath, [path.join(ROOT, "node_modules", TOOLS[name]), ...args], options);
}

/**
 * The tests' tasks set LLK_BUILD to `debug`, since `cargo test` has compiled all of that already.
 * @param {string} name @returns {string} the path of a built program
 */
export function binary(name) {
  const target = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
  return path.join(
    target,
    process.env.LLK_BUILD ?? "release",
    process.platform === "win32" ? `${name}.exe` : name,
  );
}
