// Attaching the installers that have been proved to a tag's release.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ask, run } from "../shell.js";

const SYSTEMS = {
  Linux: [".deb", ".rpm"],
  Windows: ["-setup.exe"],
  macOS: [".dmg"],
  Web: ["-web.zip"],
};

/**
 * Publishes each system whose installers are all in `folder`.
 * @param {string} folder @param {string} tag @returns {string[]} the other systems
 */
export function publish(folder, tag) {
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const [names, missing] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [system, endings] of Object.entries(SYSTEMS)) {
    const own = endings.flatMap((ending) => present.find((name) => name.endsWith(ending)) ?? []);
    if (own.length === endings.length) names.push(...own);
    else missing.push(system);
  }
  if (names.length === 0) return missing;

  const sumOf = (/** @type {string} */ name) =>
    createHash("sha256")
      .update(readFileSync(path.join(folder, name)))
      .digest("hex");
  const sums = names.map((name) => `${sumOf(name)}  ${name}\n`);
  writeFileSync(path.join(folder, "SHA256SUMS"), sums.join(""));
  const files = [...names, "SHA256SUMS"].map((name) => path.join(folder, name));
  // A repository may lock a release once it is public, so a new one is made with its files.
  if (ask("gh", ["release", "view", tag]) === null)
    run("gh", ["release", "create", tag, ...files, "--verify-tag", "--generate-notes"]);
  else run("gh", ["release", "upload", tag, ...files, "--clobber"]);
  return missing;
}
