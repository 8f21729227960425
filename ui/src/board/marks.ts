// The pictures of special tiles. Each has an outline of its own, so none depends on colour.
// They are drawn over a tile's top, which is 100 wide and `height` high.

import type { Mark } from "../bindings";

type Pen = CanvasRenderingContext2D;

function draw(pen: Pen, outline: string, fill: string | null, stroke?: string, width = 3): void {
  const path = new Path2D(outline);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (stroke) {
    Object.assign(pen, {
      strokeStyle: stroke,
      lineWidth: width,
      lineCap: "round",
      lineJoin: "round",
    });
    pen.stroke(path);
  }
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const frame = (inset: number, height: number, corner = 14): string =>
  `M${inset + corner} ${inset}H${100 - inset - corner}q${corner} 0 ${corner} ${corner}V${height - inset - corner}q0 ${corner} ${-corner} ${corner}H${inset + corner}q${-corner} 0 ${-corner} ${-corner}V${inset + corner}q0 ${-corner} ${corner} ${-corner}`;

/** Where a fuse's number stands, in hundredths of a cell's width from its top left corner. */
export const FUSE_BADGE = { x: 78, y: 21, radius: 20 };

const PAINTERS: Record<Mark, (pen: Pen, height: number) => void> = {
  ice(pen: Pen, height: number): void {
    draw(pen, frame(4, height), "#8fd0ff66", "#f2fbff", 6);
    draw(
      pen,
      `M5 16Q5 3 18 3H82Q95 3 95 16L91 34L84 13L74 20L65 11L54 22L45 11L35 18L25 12L11 38Z`,
      "#fff",
      "#5a9fd4",
      2,
    );
    draw(
      pen,
      `M10 ${height - 22}l12 -12M14 ${height - 11}l19 -19M94 ${height - 32}l-16 8l-4 14l-12 6`,
      null,
      "#fff",
      4,
    );
    draw(pen, frame(2, height), null, "#2f7fc0", 2.5);
  },
  crate(pen: Pen, height: number): void {
    const [low, planks] = [height - 10, [30, 50, 70].map((x) => `M${x} 8V${height - 8}`).join("")];
    draw(pen, frame(3, height, 7), "#c68c48", "#5e3812", 3);
    draw(pen, planks, null, "#8d5a25", 2);
    for (const [colour, width] of [
      ["#5e3812", 15],
      ["#e5b370", 10],
    ] as const)
      draw(pen, `M12 12L88 ${low}M88 12L12 ${low}M11 11H89V${low}H11Z`, null, colour, width);
    for (const [x, y] of [
      [11, 11],
      [89, 11],
      [11, low],
      [89, low],
    ] as const)
      draw(pen, disc(x, y, 2.4), "#43270b");
  },
  // The chain and the padlock keep to the edge, since a player plans with the face behind them.
  lock(pen: Pen, height: number): void {
    const y = height - 11;
    draw(pen, frame(4, height), null, "#39414f", 6);
    for (const [colour, width] of [
      ["#fff", 7],
      ["#252b36", 3.5],
    ] as const)
      for (let x = 4; x < 66; x += 15)
        draw(pen, `M${x + 4} ${y}h8a4 4 0 0 1 0 8h-8a4 4 0 0 1 0 -8`, null, colour, width);
    draw(pen, `M73 ${y - 8}v-6a9 9 0 0 1 18 0v6`, null, "#fff", 9);
    draw(pen, `M73 ${y - 8}v-6a9 9 0 0 1 18 0v6`, null, "#252b36", 5);
    draw(pen, `M67 ${y - 9}h30v24h-30Z`, "#252b36", "#fff", 2.5);
    draw(pen, `${disc(82, y, 3.8)}M80.3 ${y}h3.4v9h-3.4Z`, "#ffd24a");
  },
  key(pen: Pen): void {
    const key = `${disc(18, 15, 8)}M26 13H76M63 13v9M75 13v9`;
    draw(pen, key, null, "#fff", 13);
    draw(pen, key, null, "#3d2003", 9);
    draw(pen, key, null, "#ffc93d", 5);
  },
  "face-down"(pen: Pen, height: number): void {
    const y = height / 2;
    draw(pen, frame(3, height), "#4a3f94", "#2a2260", 2);
    draw(pen, frame(10, height, 8), null, "#b9b0f0", 2);
    draw(pen, `M37 ${y - 12}a13 13 0 1 1 20 11q-7 4 -7 12M50 ${y + 24}v0.1`, null, "#fff", 9);
  },
  // On lacquer red, since gold alone is lost on a yellow tile.
  gold(pen: Pen, height: number): void {
    const y = height - 14;
    draw(pen, frame(6, height), null, "#8f1410", 12);
    draw(pen, frame(6, height), null, "#ffd02e", 3);
    draw(pen, disc(77, y, 21), "#8f1410", "#fff", 2.5);
    draw(pen, disc(77, y - 4, 7), "#fff3b0");
    draw(pen, `M60 ${y - 7}q17 10 34 0q-2 18 -17 18t-17 -18`, "#ffc21a");
    draw(
      pen,
      "M15 2l3.5 10l10 3.5l-10 3.5l-3.5 10l-3.5 -10l-10 -3.5l10 -3.5Z",
      "#fff",
      "#8f1410",
      2,
    );
  },
  fuse(pen: Pen): void {
    const { x, y, radius } = FUSE_BADGE;
    draw(pen, `M${x - 18} ${y - 10}q-12 -12 -24 -2`, null, "#fff", 9);
    draw(pen, `M${x - 18} ${y - 10}q-12 -12 -24 -2`, null, "#3d2003", 4.5);
    draw(
      pen,
      "M33 1l3 6l7 -1l-4 6l5 5h-7l-2 7l-3 -7l-8 1l5 -6l-4 -6l7 1Z",
      "#ffd24a",
      "#c5281b",
      2.5,
    );
    draw(pen, disc(x, y, radius), "#1d1d24", "#fff", 3);
  },
};

export function paintMark(pen: Pen, mark: Mark, width: number, topHeight: number): void {
  pen.scale(width / 100, width / 100);
  PAINTERS[mark](pen, (100 * topHeight) / width);
}

/** What flies off when a mark goes: its colours, and how long and how wide a piece is, in cells. */
export const DEBRIS: Record<Mark, { colours: string[]; size: [number, number] }> = {
  ice: { colours: ["#fff", "#bfe6ff", "#7cc4ff"], size: [0.22, 0.16] },
  crate: { colours: ["#e5b370", "#c68c48", "#7a4a1c"], size: [0.42, 0.1] },
  lock: { colours: ["#252b36", "#9aa3b2"], size: [0.16, 0.1] },
  key: { colours: ["#ffc93d", "#fff"], size: [0.12, 0.12] },
  "face-down": { colours: ["#4a3f94", "#b9b0f0"], size: [0.14, 0.14] },
  gold: { colours: ["#ffd02e", "#ffe98a", "#fff"], size: [0.2, 0.2] },
  fuse: { colours: ["#d9dde3", "#8b959f"], size: [0.18, 0.18] },
};
