// What `npm run test:packages` has built before these tests start.

import { execFile } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { DIST, TARGET, VERSION } from "../../../scripts/packaging/project.js";
import { ROOT } from "../../../scripts/shell.js";
import { sleep } from "../../support/desktop.js";

export const DEB = path.join(DIST, `lianliankan_${VERSION}_amd64.deb`);
export const RPM = path.join(DIST, `lianliankan-${VERSION}-1.x86_64.rpm`);
export const SETUP = path.join(DIST, `lianliankan-${VERSION}-x64-setup.exe`);

/** A data folder that the first release wrote. */
export const FIRST_DATA = path.join(ROOT, "tests/fixtures/release-1/data");

/** Codes with the boards that they must always give. */
export const PINNED = readFileSync(path.join(ROOT, "tests/fixtures/generator-1.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ code }) => code);

/** Leaves a picture of the desktop for a person to look at. */
export async function photograph({ env }, name) {
  const folder = path.join(TARGET, "packaging/screenshots");
  mkdirSync(folder, { recursive: true });
  // Time for what has just opened to be drawn.
  await sleep(700);
  await output(["import", "-window", "root", "-trim", path.join(folder, `${name}.png`)], { env });
}

/** What a program prints. Rejects, with its exit status as `code`, if it fails. */
export async function output([program, ...args], options) {
  const settings = { cwd: ROOT, maxBuffer: 1 << 28, ...options };
  const { stdout } = await promisify(execFile)(program, args, settings).catch((error) => {
    error.message += `${error.stdout?.slice(-3000) ?? ""}\nIt ended with ${error.signal ?? error.code}.`;
    throw error;
  });
  return stdout.replaceAll("\r\n", "\n").trim();
}
