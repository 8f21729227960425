// The first release's own installers, for the proofs that an upgrade keeps a player's data.

import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { ROOT, run } from "../shell.js";
import { CACHE, TARGET } from "./project.js";

const COMMIT = "f23cb29";
const FOLDER = path.join(CACHE, "first-release");

export const FIRST_DEB = path.join(FOLDER, "lianliankan_0.1.0_amd64.deb");
export const FIRST_SETUP = path.join(FOLDER, "lianliankan-0.1.0-x64-setup.exe");

/** Builds them once, by that release's scripts. @returns {void} */
export function packageFirstRelease() {
  if (existsSync(FOLDER)) return;
  const cwd = `${FOLDER}-source`;
  if (!existsSync(cwd)) {
    run("git", ["clone", "--quiet", "--no-checkout", ROOT, cwd]);
    // Most of the compiled dependencies serve again.
    cpSync(path.join(TARGET, "release"), path.join(cwd, "target/release"), {
      recursive: true,
      preserveTimestamps: true,
    });
  }
  run("git", ["checkout", "--quiet", COMMIT], { cwd });
  for (const task of ["package", "package:windows"])
    run("npm", ["run", task], { cwd, env: { CARGO_TARGET_DIR: path.join(cwd, "target") } });
  renameSync(path.join(cwd, "dist"), FOLDER);
  rmSync(cwd, { recursive: true });
}
