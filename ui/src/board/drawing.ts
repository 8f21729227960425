// The few things that a board is drawn with.

import type { Marked } from "../bindings";
import type { Damage } from "./damage";
import { centre, onScreen, unitOf, type Layout, type Place, type Point } from "./geometry";
import { FUSE_BADGE } from "./marks";
import { BACK, traceTile, type Sprites } from "./sprites";

export interface Surface {
  pen: CanvasRenderingContext2D;
  layout: Layout;
  sprites: Sprites;
  ratio: number;
  /** On a canvas that is painted again and again, whatever is drawn must say where. */
  damage?: Damage;
}

/** A line's glow, body and core. */
export type Ink = readonly [string, string, string];
export const GOLD: Ink = ["#ffb62e55", "#ffb62e", "#fffbe0"];
export const BLUE: Ink = ["#35b6ff55", "#1c8ef0", "#eaf8ff"];
export const RED: Ink = ["#ff4a3555", "#e5321e", "#ffe2dc"];

export const VIOLET: Ink = ["#b48cff55", "#8a55f0", "#f3ecff"];
export const SELECTED: Ink = ["#3d1500", "#ffc400", "#fffbe0"];

export interface Look {
  marked?: Marked;
  scale?: number;
  alpha?: number;
  /** Offsets, in cell widths. */
  lift?: number;
  sway?: number;
  /** A colour laid over the top. */
  wash?: string;
  ring?: Ink;
  /** A broad frame with a dark edge, which stands out on any tile and any scenery. */
  framed?: boolean;
}

export function drawTile(
  { pen, layout, sprites, ratio, damage }: Surface,
  kind: number,
  place: Place,
  look?: Look,
): void {
  const [{ cell }, [row, col]] = [layout, onScreen(layout, place)];
  // On whole pixels even in mid-slide, a sprite is copied rather than resampled: sharper and quicker.
  const x = Math.round((layout.left + col * cell.width) * ratio) / ratio;
  const y = Math.round((layout.top + row * cell.height) * ratio) / ratio;
  if (!look) {
    damage?.spoil([x, y], [x + cell.width, y + cell.height], -0.25);
    pen.drawImage(sprites.of(kind), x, y, cell.width, cell.height);
    return;
  }
  const { scale = 1, alpha = 1, lift = 0, sway = 0, wash, ring, framed, marked } = look;
  const unit = unitOf(cell);
  const rim = ring ? Math.max(7, unit * 0.16) * scale : 0;
  const swell = (Math.max(0, scale - 1) * Math.max(cell.width, cell.height)) / 2;
  const reach = rim + swell + unit * (Math.abs(sway) + lift) + 2;
  damage?.spoil([x, y], [x + cell.width, y + cell.height], reach);
  pen.save();
  pen.globalAlpha *= alpha;
  const [aside, up] = [sway, lift].map((it) => Math.round(unit * it * ratio) / ratio) as [
    number,
    number,
  ];
  pen.translate(x + cell.width / 2 + aside, y + cell.height / 2 - up);
  pen.scale(scale, scale);
  pen.translate(-cell.width / 2, -cell.height / 2);
  if (ring) {
    // Without a GPU, three broad strokes take several times as long as a copy.
    const margin = Math.ceil(Math.max(7, unit * 0.16) * ratio);
    const [width, height] = [cell.width, cell.height].map(
      (it) => Math.round(it * ratio) + 2 * margin,
    ) as [number, number];
    const halo = sprites.kept(`halo ${ring[1]} ${!!framed}`, { width, height }, (own) => {
      own.setTransform(ratio, 0, 0, ratio, margin, margin);
      traceTile(own, cell, 1);
      if (framed) strokeLayers(own, ring, Math.max(14, unit * 0.32), [1, 0.8, 0.2]);
      else strokeLayers(own, ring, Math.max(9, unit * 0.24), [1, 0.6, 0.15]);
    });
    pen.drawImage(halo, -margin / ratio, -margin / ratio, width / ratio, height / ratio);
  }
  // What lies face down is not even in the picture.
  pen.drawImage(
    sprites.of(marked?.mark === "face-down" ? BACK : kind, marked?.mark),
    0,
    0,
    cell.width,
    cell.height,
  );
  if (typeof marked?.moves === "number") drawFuse({ pen }, marked.moves, cell.width / 100);
  if (wash) {
    traceTile(pen, cell);
    pen.fillStyle = wash;
    pen.fill();
  }
  pen.restore();
}

/** A fuse that is this short is drawn as an alarm. */
const SHORT_FUSE = 3;

function drawFuse({ pen }: Pick<Surface, "pen">, moves: number, unit: number): void {
  const { x, y, radius } = FUSE_BADGE;
  if (moves <= SHORT_FUSE) {
    pen.beginPath();
    pen.arc(x * unit, y * unit, radius * unit, 0, 2 * Math.PI);
    pen.fillStyle = "#d41f0e";
    pen.fill();
  }
  drawText(
    { pen },
    [x * unit, (y + 1) * unit],
    String(moves),
    (moves > 99 ? 20 : 30) * unit,
    "#fff",
  );
}

function strokeLayers(
  pen: CanvasRenderingContext2D,
  ink: Ink,
  width: number,
  shares: number[],
): void {
  pen.lineCap = pen.lineJoin = "round";
  ink.forEach((colour, layer) => {
    pen.strokeStyle = colour;
    pen.lineWidth = width * (shares[layer] ?? 1);
    pen.stroke();
  });
}

/** Draws the first `share` of a glowing line. It starts and ends at the tiles' edges, clear of their faces. */
export function drawLine(
  { pen, layout, damage }: Surface,
  path: readonly Place[],
  ink: Ink,
  share = 1,
): void {
  const points = path.map((place) => centre(layout, place));
  const lengths = points.slice(1).map((point, at) => distance(point, points[at] ?? point));
  const [first, last] = [0, -2].map((at) => {
    const isAcross = points.at(at)?.[1] === points.at(at + 1)?.[1];
    return (isAcross ? layout.cell.width : unitOf(layout.cell)) / 2 - unitOf(layout.cell) * 0.2;
  }) as [number, number];
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const width = Math.max(9, unitOf(layout.cell) * 0.24);
  const [from, to] = [first, first + Math.max(0.01, (total - first - last) * share)];
  let passed = 0;
  pen.beginPath();
  lengths.forEach((length, at) => {
    const [start, end] = [points[at], points[at + 1]];
    if (start && end && passed < to) {
      const [a, b] = [from, to].map((far) => between(start, end, (far - passed) / length)) as [
        Point,
        Point,
      ];
      damage?.spoil(a, b, width / 2 + 1);
      if (at === 0) pen.moveTo(...a);
      pen.lineTo(...b);
    }
    passed += length;
  });
  strokeLayers(pen, ink, width, [1, 0.52, 0.2]);
}

function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  const within = Math.min(1, Math.max(0, share));
  return [x0 + (x1 - x0) * within, y0 + (y1 - y0) * within];
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function drawDot(
  { pen, layout, damage }: Surface,
  place: Place,
  colour: string,
  radius: number,
): void {
  const [at, reach] = [centre(layout, place), unitOf(layout.cell) * radius];
  damage?.spoil(at, at, reach + 1);
  pen.beginPath();
  pen.arc(...at, reach, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** A round label, such as the number of a turn. */
export function drawBadge(surface: Surface, place: Place, text: string, colour: string): void {
  const radius = Math.max(0.17, 9 / unitOf(surface.layout.cell));
  drawDot(surface, place, "#fff", radius * 1.15);
  drawDot(surface, place, colour, radius);
  drawText(
    surface,
    centre(surface.layout, place),
    text,
    unitOf(surface.layout.cell) * radius * 1.5,
    "#fff",
  );
}

/** Four corners around a cell, which show on a gap as on a tile. */
export function drawCursor({ pen, layout, damage }: Surface, place: Place, ink: Ink): void {
  const [[x, y], { width, height }] = [centre(layout, place), layout.cell];
  const arm = unitOf(layout.cell) * 0.28;
  damage?.spoil([x - width / 2, y - height / 2], [x + width / 2, y + height / 2], arm + 4);
  pen.beginPath();
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const [left, top] = [x + (across * width) / 2, y + (down * height) / 2];
      pen.moveTo(left - across * arm, top);
      pen.lineTo(left, top);
      pen.lineTo(left, top - down * arm);
    }
  }
  strokeLayers(pen, ["#fff", ink[1], ink[1]], Math.max(7, arm * 0.6), [1, 0.65, 0.2]);
}

/** Only on something that has told the damage where it is. */
function drawText(
  { pen }: Pick<Surface, "pen">,
  at: Point,
  text: string,
  size: number,
  fill: string,
  edge?: string,
): void {
  pen.font = `600 ${Math.round(size)}px Fredoka, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  if (edge) {
    Object.assign(pen, { strokeStyle: edge, lineWidth: size / 5, lineJoin: "round" });
    pen.strokeText(text, ...at);
  }
  pen.fillStyle = fill;
  pen.fillText(text, ...at);
}

/** Text with an edge, which floats for many frames. It is drawn once, and then copied. */
export function drawCaption(
  { pen, sprites, ratio, damage }: Surface,
  [x, y]: Point,
  text: string,
  size: number,
  [fill, edge]: [string, string],
): void {
  const [width, height] = [text.length + 0.5, 1.7].map(
    (it) => 2 * Math.ceil((it * size * ratio) / 2),
  ) as [number, number];
  const sprite = sprites.kept(`${text} ${size} ${fill}`, { width, height }, (own) => {
    own.setTransform(ratio, 0, 0, ratio, width / 2, height / 2);
    drawText({ pen: own }, [0, 0], text, size, fill, edge);
  });
  const [left, top] = [
    (Math.round(x * ratio) - width / 2) / ratio,
    (Math.round(y * ratio) - height / 2) / ratio,
  ];
  damage?.spoil([left, top], [left + width / ratio, top + height / ratio], 0);
  pen.drawImage(sprite, left, top, width / ratio, height / ratio);
}

/** Numbers a path's corners; a third one is marked as one too many. */
export function drawTurns(surface: Surface, path: readonly Place[]): void {
  path.slice(1, -1).forEach((corner, turn) => {
    drawBadge(surface, corner, turn < 2 ? String(turn + 1) : "×", turn < 2 ? "#17705c" : RED[1]);
  });
}
