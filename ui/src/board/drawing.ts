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
  const reach = rim + swell + unit * (Math.abs(sway) + lift) + 1;
  damage?.spoil([x, y], [x + cell.width, y + cell.height], reach);
  pen.save();
  pen.globalAlpha *= alpha;
  pen.translate(x + cell.width / 2 + unit * sway, y + cell.height / 2 - unit * lift);
  pen.scale(scale, scale);
  pen.translate(-cell.width / 2, -cell.height / 2);
  if (ring) {
    traceTile(pen, cell, 1);
    if (framed) strokeLayers(pen, ring, Math.max(14, unit * 0.32), [1, 0.8, 0.2]);
    else strokeLayers(pen, ring, Math.max(9, unit * 0.24), [1, 0.6, 0.15]);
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
  points.forEach((point, at) => damage?.spoil(point, points[at + 1] ?? point, width / 2 + 1));
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.setLineDash([Math.max(0.01, (total - first - last) * share), 2 * total]);
  pen.lineDashOffset = -first;
  strokeLayers(pen, ink, width, [1, 0.52, 0.2]);
  pen.setLineDash([]);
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

export function drawText(
  { pen, damage }: Pick<Surface, "pen" | "damage">,
  at: Point,
  text: string,
  size: number,
  fill: string,
  edge?: string,
): void {
  const half = 0.3 * size * Math.max(0, text.length - 2);
  damage?.spoil([at[0] - half, at[1]], [at[0] + half, at[1]], size * 0.85);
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

/** Numbers a path's corners; a third one is marked as one too many. */
export function drawTurns(surface: Surface, path: readonly Place[]): void {
  path.slice(1, -1).forEach((corner, turn) => {
    drawBadge(surface, corner, turn < 2 ? String(turn + 1) : "×", turn < 2 ? "#17705c" : RED[1]);
  });
}
