// Puts the pictures that lie under the tiles together, from the drawings in assets/pictures.
//
// A drawing is an SVG file, 800 by 600. It takes in other art by pointing at it:
// `#scenery-NAME` is a file of assets/backdrops, `#emoji-NAME` a Fluent Emoji, and `#prop-NAME` a
// file in the folder `props`. `#outlined-NAME` is an emoji with the dark line that tiles have.
//
// `node scripts/pictures.js SHEET.png [DRAWING...]` puts them on one sheet, to look at. Its renderer
// aborts on a scenery that is zoomed to about twice the drawing's width, which browsers draw well.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { ROOT } from "./shell.js";

const FOLDER = path.join(ROOT, "assets/pictures");
// The build imports this file before it has installed the packages, so they are loaded when needed.
const load = createRequire(import.meta.url);

/** @param {string} file @returns {string} */
const read = (file) => readFileSync(file, "utf8");

/** @returns {string[]} the path of every drawing */
const drawings = () =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".svg"))
    .map((name) => path.join(FOLDER, name));

/**
 * A whole SVG file as a symbol. Its ids are made its own, since two files may use the same ones.
 * @param {string} id @param {string} svg @returns {string}
 */
function asSymbol(id, svg) {
  const isOwn = /(\bid="|url\(#|href="#(?!(?:scenery|emoji|outlined|prop)-))/g;
  return svg
    .trim()
    .replace(isOwn, `$1${id}.`)
    .replace(/^<svg( xmlns="[^"]*")?/, `<symbol id="${id}"`)
    .replace(/<\/svg>$/, "</symbol>");
}

/** @param {string} id @param {string} folder of the drawing that asks for it @returns {string} */
function symbol(id, folder) {
  const [, kind, name = ""] = /^(\w+)-(.*)/.exec(id) ?? [];
  if (kind === "scenery")
    return asSymbol(id, read(path.join(ROOT, `assets/backdrops/${name}.svg`)));
  if (kind === "prop") return asSymbol(id, read(path.join(folder, `props/${name}.svg`)));
  if (kind === "outlined") {
    const face = `<use href="#emoji-${name}" width="32" height="32"`;
    const line = `${face} stroke="#43301f" stroke-width="0.7" stroke-linejoin="round"/>`;
    return `<symbol id="${id}" viewBox="0 0 32 32" overflow="visible">${line}${face}/></symbol>`;
  }
  const icon = load("@iconify-json/fluent-emoji-flat/icons.json").icons[name];
  if (!icon) throw new Error(`Fluent Emoji has no picture called ${name}`);
  return asSymbol(id, `<svg viewBox="0 0 32 32" overflow="visible">${icon.body}</svg>`);
}

/** @param {string} file a drawing @returns {string} an SVG that needs no other file */
function compose(file) {
  /** @type {Map<string, string>} */
  const symbols = new Map();
  /** @param {string} text @returns {void} */
  const takeIn = (text) => {
    for (const [, id = ""] of text.matchAll(/href="#((?:scenery|emoji|outlined|prop)-[\w-]+)"/g)) {
      if (symbols.has(id)) continue;
      symbols.set(id, symbol(id, path.dirname(file)));
      takeIn(symbols.get(id) ?? "");
    }
  };
  const drawing = read(file);
  takeIn(drawing);
  const defs = `<defs>${[...symbols.values()].join("")}</defs>`;
  return drawing.replace(/<svg[^>]*>/, (tag) => tag + defs).replace(/>\s+</g, "><");
}

/** @param {string} folder @returns {void} */
export function writePictures(folder) {
  mkdirSync(folder, { recursive: true });
  for (const file of drawings())
    writeFileSync(path.join(folder, path.basename(file)), compose(file));
}

/** @param {string} sheet @param {string[]} files @returns {Promise<void>} */
async function writeSheet(sheet, files) {
  const { Resvg } = await import("@resvg/resvg-js");

  const across = Math.ceil(Math.sqrt(files.length));
  const width = Math.floor(1600 / across);
  const [step, height] = [
    0.75 * width + 18,
    Math.ceil(files.length / across) * (0.75 * width + 18),
  ];
  const cells = files.map((file, at) => {
    const drawn = new Resvg(compose(file), {
      fitTo: { mode: "width", value: width },
      font: { loadSystemFonts: false },
    });
    const png = drawn.render().asPng().toString("base64");
    const [x, y] = [(at % across) * width, Math.floor(at / across) * step];
    const image = `<image x="${x}" y="${y}" width="${width - 4}" height="${step - 18}" href="data:image/png;base64,${png}"/>`;
    return `${image}<text x="${x}" y="${y + step - 5}" font-size="13">${path.basename(file, ".svg")}</text>`;
  });
  const all = `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="${height}">${cells.join("")}</svg>`;
  writeFileSync(sheet, new Resvg(all, { background: "white" }).render().asPng());
}

const [, script = "", sheet, ...files] = process.argv;
if (sheet && path.basename(script) === "pictures.js")
  await writeSheet(sheet, files.length > 0 ? files : drawings());
