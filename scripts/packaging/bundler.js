// Tauri's bundler, on programs that are built already.

import { copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fail, tool } from "../shell.js";

/**
 * @typedef {object} Order
 * @property {string[]} formats
 * @property {string} programs the folder with `lianliankan` and `llk`
 * @property {string} target the Rust target that they are for
 * @property {string} folder where the other parts are
 * @property {object} settings added to "bundle" in tauri.conf.json, which cannot name a generated
 *   file: every `cargo build` would need it
 * @property {string[]} [args]
 */

/** @param {Order} order @returns {string[]} an installer for each format */
export function bundle({ formats, programs, target, folder, settings, args = [] }) {
  // A secret that a workflow lacks arrives as an empty variable, which Tauri would try to sign with.
  for (const [name, value] of Object.entries(process.env))
    if (/^(APPLE|TAURI_SIGNING)_/.test(name) && !value) delete process.env[name];

  const llk = path.join(folder, "llk");
  copyFileSync(path.join(programs, "llk"), `${llk}-${target}`);
  const config = path.join(folder, "bundle.json");
  writeFileSync(config, JSON.stringify({ bundle: { ...settings, externalBin: [llk] } }));
  const output = path.join(programs, "bundle");
  rmSync(output, { recursive: true, force: true });
  // Patching serves only Tauri's updater, and rewrites the program that Cargo built.
  const options = ["--ci", "--no-binary-patching", "--config", config, ...args];
  tool("tauri", ["bundle", ...options, "--bundles", formats.join(",")]);

  return formats.map((format) => {
    const file = readdirSync(path.join(output, format)).find((name) => name.endsWith(`.${format}`));
    return path.join(output, format, file ?? fail(`Tauri made no ${format}.`));
  });
}
