// Programs from conda-forge, for where neither Debian nor rustup can supply them.

import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { ask, fail, run } from "../shell.js";
import { CACHE } from "./project.js";

/**
 * Installs `packages`, each a name with an optional `=version`, unless that has been done.
 * @param {string} name a folder in the cache @param {string[]} packages
 * @param {string} need why they are wanted, for someone without micromamba
 * @returns {string} the folder
 */
export function condaInstall(name, packages, need) {
  const prefix = path.join(CACHE, name);
  const records = path.join(prefix, "conda-meta");
  const installed = existsSync(records) ? readdirSync(records) : [];
  const isThere = (/** @type {string} */ wanted) =>
    installed.some((record) => record.startsWith(`${wanted.replace("=", "-")}-`));
  if (packages.every(isThere)) return prefix;
  if (ask("micromamba", ["--version"]) === null) {
    fail(
      `${need}\nconda-forge can supply it, but micromamba is missing. Install that and try again:\n` +
        "  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    );
  }
  const from = ["--override-channels", "--channel", "conda-forge"];
  const verb = installed.length > 0 ? "install" : "create";
  run("micromamba", [verb, "--yes", "--quiet", "--prefix", prefix, ...from, ...packages]);
  return prefix;
}
