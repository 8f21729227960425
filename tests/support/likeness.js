// How alike the faces of a tile set are at 32 px, in normal sight and without green cones.

import { Resvg } from "@resvg/resvg-js";
import { converter, filterDeficiencyDeuter, parse } from "culori";
import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../scripts/shell.js";

export const SETS = ["animals", "food", "mahjong", "symbols", "toys", "travel"];
export const SIGHTS = { normal: (colour) => colour, deuteranopia: filterDeficiencyDeuter(1) };

/** The sheet's faces are 32 px wide. A glance takes in patches, so they are compared at half that. */
const SIDE = 16;

const toLab = converter("lab65");

/** Each face's pixels, with alpha multiplied in. */
function pixelsOf(svg) {
  const { pixels, width } = new Resvg(svg, {
    fitTo: { mode: "height", value: SIDE },
    font: { loadSystemFonts: false },
  }).render();
  return Array.from({ length: width / SIDE }, (_, face) =>
    Array.from({ length: SIDE * SIDE }, (_, at) => {
      const start = 4 * (Math.floor(at / SIDE) * width + face * SIDE + (at % SIDE));
      return [...pixels.subarray(start, start + 4)].map((byte) => byte / 255);
    }),
  );
}

function seen(face, tint, sight) {
  const ground = parse(tint);
  return face.map(([red, green, blue, alpha]) => {
    const over = (own, under) => own + under * (1 - alpha);
    const [r, g, b] = [over(red, ground.r), over(green, ground.g), over(blue, ground.b)];
    return toLab(SIGHTS[sight]({ mode: "rgb", r, g, b }));
  });
}

/** The mean ΔE of CIELAB. */
const difference = (one, other) =>
  one.reduce(
    (sum, { l, a, b }, at) => sum + Math.hypot(l - other[at].l, a - other[at].a, b - other[at].b),
    0,
  ) / one.length;

/** The closest two of a set's first `count` faces. */
export function closest(set, sight, count) {
  const read = (...parts) => readFileSync(path.join(ROOT, ...parts), "utf8");
  const faces = JSON.parse(read("assets/tiles", `${set}.json`)).slice(0, count);
  const pixels = pixelsOf(read("ui/dist/tiles", `${set}.svg`));
  const tiles = faces.map(({ tint }, at) => seen(pixels[at], tint, sight));
  const pairs = tiles.flatMap((tile, at) =>
    tiles.slice(0, at).map((other, before) => ({
      names: [faces[before].art, faces[at].art],
      difference: difference(tile, other),
    })),
  );
  return pairs.sort((a, b) => a.difference - b.difference)[0];
}
