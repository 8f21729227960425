// The picture on the Windows installer's first and last pages. NSIS takes only BMP.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inflateSync } from "node:zlib";
import { fail, ROOT } from "../shell.js";
import { rasterise, SOURCES } from "./project.js";

/** Twice the size of its place, for dense screens. */
const [WIDTH, HEIGHT] = [328, 628];

/** @param {number} left @param {number} up @param {number} corner @returns {number} */
function paeth(left, up, corner) {
  const off = (/** @type {number} */ value) => Math.abs(left + up - corner - value);
  return [left, up, corner].reduce((best, value) => (off(value) < off(best) ? value : best));
}

/** @param {Buffer} png with 8-bit RGBA, not interlaced @returns {Buffer[]} its rows of pixels */
function decodePng(png) {
  if (png[24] !== 8 || png[25] !== 6 || png[28] !== 0) fail("The sidebar is not plain RGBA.");
  const chunks = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const [data, stride] = [inflateSync(Buffer.concat(chunks)), png.readUInt32BE(16) * 4 + 1];
  /** @type {Buffer[]} */
  const rows = [];
  for (let at = 0; at < data.length; at += stride) {
    const [row, above] = [data.subarray(at + 1, at + stride), rows.at(-1)];
    for (let x = 0; x < row.length; x++) {
      const [left, up, corner] = [row[x - 4] ?? 0, above?.[x] ?? 0, above?.[x - 4] ?? 0];
      row[x] +=
        data[at] === 4 ? paeth(left, up, corner) : [0, left, up, (left + up) >> 1][data[at]];
    }
    rows.push(row);
  }
  return rows;
}

/** @param {Buffer[]} rows @returns {Buffer} 24-bit; rows need no padding, as WIDTH divides by 4 */
function encodeBmp(rows) {
  const start = 54;
  const bmp = Buffer.alloc(start + WIDTH * HEIGHT * 3);
  bmp.write("BM");
  const planesAndDepth = 1 | (24 << 16);
  [bmp.length, 0, start, 40, WIDTH, HEIGHT, planesAndDepth].forEach((field, at) =>
    bmp.writeUInt32LE(field, 2 + at * 4),
  );
  let at = start;
  for (const row of rows.toReversed()) {
    for (let x = 0; x < WIDTH; x++) at = bmp.writeUIntLE(row.readUIntBE(x * 4, 3), at, 3);
  }
  return bmp;
}

/** @param {string} folder @returns {string} the file written there */
export function drawSidebar(folder) {
  const [svg, bmp] = ["sidebar.svg", "sidebar.bmp"].map((name) => path.join(folder, name));
  const scene = readFileSync(path.join(SOURCES, "windows/sidebar.svg"), "utf8");
  const icon = readFileSync(path.join(ROOT, "assets/icon.svg"), "utf8");
  writeFileSync(svg, scene.replace("<!-- icon -->", icon));
  rasterise(svg, [HEIGHT], folder);
  const png = readFileSync(path.join(folder, `${HEIGHT}x${HEIGHT}.png`));
  writeFileSync(bmp, encodeBmp(decodePng(png)));
  return bmp;
}
