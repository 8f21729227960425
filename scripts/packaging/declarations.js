// What the installers tell each system, made from the file types in tauri.conf.json and the words in
// installer.ftl. macOS reads tauri.conf.json by itself.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../shell.js";
import { SOURCES, VERSION } from "./project.js";

/** Each language's name in NSIS, and its locales on Linux. NSIS falls back on the first. */
const LANGUAGES = {
  en: { nsis: "English", locales: [] },
  "zh-Hans": { nsis: "SimpChinese", locales: ["zh_CN", "zh_SG"] },
  "zh-Hant": { nsis: "TradChinese", locales: ["zh_TW", "zh_HK"] },
  ja: { nsis: "Japanese", locales: ["ja"] },
  ko: { nsis: "Korean", locales: ["ko"] },
  vi: { nsis: "Vietnamese", locales: ["vi"] },
  id: { nsis: "Indonesian", locales: ["id"] },
};

/** @param {string[]} parts @returns {string} */
const read = (...parts) => readFileSync(path.resolve(ROOT, ...parts), "utf8");

/** @type {{ext: string[], mimeType: string, exportedType: {conformsTo: string[]}}[]} */
const FILE_TYPES = JSON.parse(read("src-tauri/tauri.conf.json")).bundle.fileAssociations;

/** @param {string} language @returns {Record<string, string>} by id. Two variables are left for NSIS. */
function wordsOf(language) {
  const resource = new FluentResource(read("assets/locales", language, "installer.ftl"));
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(resource);
  const variables = { version: VERSION, installed: "$0", address: "${WEBVIEW2_DOWNLOAD}" };
  return Object.fromEntries(
    resource.body.map(({ id, value }) => [id, bundle.formatPattern(value ?? "", variables)]),
  );
}

/** @param {string} id @returns {[string, string][]} each locale on Linux, with its text */
function translations(id) {
  return Object.entries(LANGUAGES).flatMap(([language, { locales }]) =>
    locales.map((locale) => /** @type {[string, string]} */ ([locale, wordsOf(language)[id]])),
  );
}

/** @returns {string} the file that installer.nsi includes */
export function nsisWords() {
  const languages = Object.entries(LANGUAGES).flatMap(([language, { nsis }]) => [
    `!insertmacro MUI_LANGUAGE ${nsis}`,
    ...Object.entries(wordsOf(language)).map(([id, text]) => {
      const escaped = text.replaceAll('"', '$\\"').replaceAll("\n", "$\\n");
      return `LangString ${id} \${LANG_${nsis.toUpperCase()}} "${escaped}"`;
    }),
  ]);
  const types = FILE_TYPES.map(({ ext: [ending], mimeType }) => {
    const name = mimeType.replace(/.*-(\w)/, (_, first) => first.toUpperCase());
    return `  !insertmacro \${action} .${ending} Lianliankan.${name} "$(file-${ending})"`;
  });
  return [...languages, "!macro EachFileType action", ...types, "!macroend", ""].join("\n");
}

/** @returns {string} for shared-mime-info */
export function mimeTypes() {
  const types = FILE_TYPES.flatMap(({ ext: [ending], mimeType, exportedType }) => [
    `  <mime-type type="${mimeType}">`,
    `    <comment>${wordsOf("en")[`file-${ending}`]}</comment>`,
    ...translations(`file-${ending}`).map(
      ([locale, text]) => `    <comment xml:lang="${locale}">${text}</comment>`,
    ),
    `    <sub-class-of type="${exportedType.conformsTo.includes("public.json") ? "application/json" : "text/plain"}"/>`,
    '    <icon name="lianliankan"/>',
    `    <glob pattern="*.${ending}"/>`,
    "  </mime-type>",
  ]);
  const head = '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">';
  return ['<?xml version="1.0" encoding="UTF-8"?>', head, ...types, "</mime-info>", ""].join("\n");
}

/** @returns {string} the entry in a Linux desktop's menu */
export function desktopEntry() {
  const comments = translations("tagline").map(([locale, text]) => `Comment[${locale}]=${text}\n`);
  const types = FILE_TYPES.map(({ mimeType }) => `${mimeType};`).join("");
  const start = read(SOURCES, "linux/lianliankan.desktop");
  return `${start}Comment=${wordsOf("en").tagline}\n${comments.join("")}MimeType=${types}\n`;
}
