// Bundles each tile set as one SVG, with its 42 faces in one row of unit squares.

import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { outlined } from "./emoji.ts";

const FOLDER = new URL("../assets/tiles/", import.meta.url);
const read = (name: string): string => readFileSync(new URL(name, FOLDER), "utf8");

function sheet(set: string, draw: (art: string, place: string) => string, defs = ""): string {
  const faces = JSON.parse(read(`${set}.json`)) as { art: string }[];
  const drawn = faces.map(({ art }, at) => draw(art, `x="${at}" width="1" height="1"`));
  const size = `width="${faces.length * 32}" height="32" viewBox="0 0 ${faces.length} 1"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${defs}${drawn.join("")}</svg>`;
}

/** A set of faces from the Fluent Emoji package. */
function borrowed(set: string): string {
  return sheet(
    set,
    (art, place) => `<svg ${place} viewBox="-0.3 -0.3 32.6 32.6">${outlined(art)}</svg>`,
  );
}

/** A set whose faces are the symbols of an SVG file beside its list. */
function own(set: string): string {
  const symbols = read(`${set}.svg`).replace(/^<svg[^>]*>|<\/svg>\s*$/g, "");
  return sheet(set, (art, place) => `<use href="#${art}" ${place}/>`, symbols);
}

export function tileSheets(): Plugin {
  return {
    name: "tile-sheets",
    generateBundle(): void {
      const names = readdirSync(FOLDER);
      for (const set of names.flatMap((name) => /.*(?=\.json$)/.exec(name) ?? [])) {
        const build = names.includes(`${set}.svg`) ? own : borrowed;
        this.emitFile({ type: "asset", fileName: `tiles/${set}.svg`, source: build(set) });
      }
    },
  };
}
