// The licences that travel with the game: its own, and those of all that is built into it.

import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ask, fail, ROOT } from "../shell.js";
import { SOURCES } from "./project.js";

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string} licence an SPDX expression
 * @property {string} authors
 * @property {string} source where to get it
 * @property {string[]} texts the licence files that it comes with
 */

/**
 * How to know the licences whose text names no holder, so that another part's copy serves.
 * @type {Record<string, RegExp>}
 */
const SAME_FOR_ALL = {
  "MPL-2.0": /^Mozilla Public License Version 2\.0/,
  "Apache-2.0": /^Apache License\s+Version 2\.0[^]*END OF TERMS AND CONDITIONS$/,
};

/** @param {string} file @returns {string} */
const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();

/** @param {string} folder @returns {string[]} */
function licenceTexts(folder) {
  return readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying|copyright|notice)/i.test(name))
    .filter((name) => !name.endsWith(".spdx"))
    .map((name) => path.join(folder, name))
    .flatMap((file) =>
      statSync(file).isFile() ? file : readdirSync(file).map((name) => path.join(file, name)),
    )
    .map(read);
}

/** @param {string[]} args @returns {string} */
function cargo(args) {
  return (
    ask("cargo", [...args, "--locked"], { stdio: ["ignore", "pipe", "inherit"] }) ??
    fail(`Failed: cargo ${args.join(" ")}`)
  );
}

/** @param {string} target @returns {Part[]} */
function crates(target) {
  // Build scripts, macros and tests leave no code of their own in the programs.
  const programs = target.startsWith("wasm") ? ["-p", "llk-web"] : ["--workspace"];
  const tree = ["tree", ...programs, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const linked = new Set(cargo([...tree, "--target", target]).match(/^\S+ v\S+/gm));
  /** @type {{name: string, version: string, source: string | null, license: string, authors: string[], manifest_path: string}[]} */
  const packages = JSON.parse(
    cargo(["metadata", "--format-version", "1", "--filter-platform", target]),
  ).packages;
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => ({
      name: `${name} ${version}`,
      licence: license,
      authors: authors.map((author) => author.replace(/\s*<.*/, "")).join(", "),
      source: `https://crates.io/crates/${name}/${version}`,
      texts: licenceTexts(path.dirname(manifest_path)),
    }));
}

/** @returns {Part[]} */
function npmPackages() {
  /** @type {Record<string, {dev?: boolean}>} */
  const packages = JSON.parse(read(path.join(ROOT, "package-lock.json"))).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder]) => {
      const { name, version, license, author } = JSON.parse(
        read(path.join(ROOT, folder, "package.json")),
      );
      return {
        name: `${name} ${version}`,
        licence: license,
        authors: author?.name ?? author ?? "",
        source: `https://www.npmjs.com/package/${name}/v/${version}`,
        texts: licenceTexts(path.join(ROOT, folder)),
      };
    });
}

/** @param {string} target @returns {Part[]} what no package manager lists under its maker's name */
function unlisted(target) {
  const microsoft = "Microsoft Corporation";
  const parts = [
    ["Fluent Emoji", "MIT", microsoft, "https://github.com/microsoft/fluentui-emoji"],
    ["Rust standard library", "MIT", "The Rust Project Contributors", "https://www.rust-lang.org"],
  ];
  if (target.includes("windows")) {
    const source = "https://www.nuget.org/packages/Microsoft.Web.WebView2";
    parts.push(["WebView2 loader", "BSD-3-Clause", microsoft, source]);
  }
  return parts.map(([name, licence, authors, source]) => ({
    name,
    licence,
    authors,
    source,
    texts: [],
  }));
}

/**
 * The standard text of the licence of a part that comes without one.
 * @param {Part} part @param {Part[]} all @returns {string}
 */
function standardText({ name, licence }, all) {
  const choices = String(licence).split(/ OR |\//);
  const folder = path.join(SOURCES, "licences");
  const file = readdirSync(folder).find((file) => choices.includes(path.basename(file, ".txt")));
  if (file) return `Copyright (c) the authors named above\n\n${read(path.join(folder, file))}`;
  const whole = SAME_FOR_ALL[licence];
  const copy = whole && all.flatMap(({ texts }) => texts).find((text) => whole.test(text));
  return copy || fail(`${name} has no licence file. Add the text of ${licence} to ${folder}.`);
}

/** @param {string} target @returns {string} */
function notices(target) {
  const parts = [...unlisted(target), ...npmPackages(), ...crates(target)];
  /** @type {Map<string, {text: string, users: Set<string>}>} */
  const byWords = new Map();
  for (const part of parts) {
    const by = part.authors && `, by ${part.authors}`;
    for (const text of part.texts.length > 0 ? part.texts : [standardText(part, parts)]) {
      const words = text.replace(/\s+/g, " ");
      const entry = byWords.get(words) ?? { text, users: new Set() };
      entry.users.add(`${part.name} (${part.licence})${by}\n    ${part.source}`);
      byWords.set(words, entry);
    }
  }
  const preface =
    "Lianliankan contains the following work of others. CREDITS.md says what has been changed.\n" +
    "Each licence follows the list of what it covers. The source code is at the addresses given.";
  const sections = [...byWords.values()].map(
    ({ text, users }) => `${[...users].join("\n")}\n\n${text}`,
  );
  return `${[preface, ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}

/**
 * Writes the licence, the credits and the notices for a Rust target into `folder`.
 * @param {string} target @param {string} folder @returns {string[]} the files' names
 */
export function writeLicences(target, folder) {
  const names = ["LICENSE.txt", "CREDITS.md", "THIRD-PARTY-NOTICES.txt"];
  const [licence, credits, others] = names.map((name) => path.join(folder, name));
  copyFileSync(path.join(ROOT, "LICENSE"), licence);
  copyFileSync(path.join(ROOT, "assets/CREDITS.md"), credits);
  writeFileSync(others, notices(target));
  return names;
}
