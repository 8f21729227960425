// What every installer is made from, and where it goes.

import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fail, ROOT, tool } from "../shell.js";

export const VERSION =
  /^version = "(.+)"$/m.exec(readFileSync(path.join(ROOT, "Cargo.toml"), "utf8"))?.[1] ??
  fail("Cargo.toml has no version.");

export const SOURCES = path.join(ROOT, "src-tauri/packaging");
export const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const DIST = path.join(ROOT, "dist");

/** Where the game is on the web, which its links lead to. @returns {string} empty if there is none */
export function webAddress() {
  const address = process.env.LLK_WEB_ADDRESS ?? "";
  if (address && !/^https?:\/\/[\w.:/~%-]+$/.test(address))
    fail(
      `LLK_WEB_ADDRESS must be a plain http or https address, with no ? or #. It is: ${address}`,
    );
  return address;
}

/** Toolchains and test systems. They are slow to make, and alike for every checkout. */
export const CACHE = path.join(
  process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"),
  "lianliankan-build",
);

/** @param {string} folder @returns {string} the same folder, there and empty */
export function emptied(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** @param {string} name @returns {string} an empty folder for an installer's parts */
export function workshop(name) {
  return emptied(path.join(TARGET, "packaging", name));
}

/**
 * Draws a square SVG as `SIZExSIZE.png` in `folder`, for each size.
 * @param {string} svg @param {number[]} sizes @param {string} folder @returns {void}
 */
export function rasterise(svg, sizes, folder) {
  tool("tauri", ["icon", svg, "--png", sizes.join(","), "--output", folder], { stdio: "ignore" });
}

/**
 * @param {string} file a finished installer @param {string} name its name in dist/
 * @param {number} limit in MB @returns {void}
 */
export function deliver(file, name, limit = 15) {
  const { size } = statSync(file);
  const megabytes = `${(size / 1e6).toFixed(1)} MB`;
  if (size > limit * 1e6) fail(`${file} is ${megabytes}: the limit is ${limit} MB.`);
  mkdirSync(DIST, { recursive: true });
  copyFileSync(file, path.join(DIST, name));
  console.log(`dist/${name}  ${megabytes}`);
}
