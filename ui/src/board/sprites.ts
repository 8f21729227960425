// Each tile is drawn once for each size and pixel ratio, and copied from then on.

import type { Mark } from "../bindings";
import { unitOf, type Size } from "./geometry";
import { paintMark } from "./marks";
import { paintPicture, paintWord, type Word } from "./own-faces";

export const WALL = -1;

/** The back of any tile. */
export const BACK = 0;
export const BACK_TINT = "#2fa287";

/** Any tile in fog. */
export const MIST = -2;

/** A tile's parts as shares of its cell: the gap around it, its thickness and its corners. */
const GAP = 0.03;
const DEPTH = 0.095;
const CORNER = 0.17;

export interface Art {
  /** All faces in one row of squares; null until it has loaded. */
  sheet: HTMLImageElement | null;
  /** The colour of the tile under each picture, which tells look-alikes apart. */
  faces: { tint: string }[];
  /** How much of a tile's top the picture takes. */
  fill: number;
  /** For each kind, the place of its face, where that is not its own number. */
  order?: number[];
  /** Square pictures that take the place of the first faces. */
  pictures?: (HTMLCanvasElement | undefined)[];
  /** Takes the place of every face, on wide tiles. */
  words?: (Word | undefined)[];
}

export interface Sprites {
  of(kind: number, mark?: Mark): HTMLCanvasElement;
  /** Whatever `paint` draws in so many device pixels. It is kept by `key`. */
  kept(key: string, size: Size, paint: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement;
}

export function makeSprites(art: Art, cell: Size, ratio: number): Sprites {
  const size = { width: Math.round(cell.width * ratio), height: Math.round(cell.height * ratio) };
  const cache = new Map<number | string, HTMLCanvasElement>();
  const make = (
    key: number | string,
    own: Size,
    draw: (pen: CanvasRenderingContext2D) => void,
  ): HTMLCanvasElement => {
    const sprite = Object.assign(document.createElement("canvas"), own);
    const pen = sprite.getContext("2d");
    if (pen) draw(pen);
    cache.set(key, sprite);
    return sprite;
  };
  return {
    of(kind: number, mark?: Mark): HTMLCanvasElement {
      const key = mark ? `${kind} ${mark}` : kind;
      return (
        cache.get(key) ??
        make(key, size, (pen) => {
          paint(pen, size, art, art.order?.[kind - 1] ?? kind);
          if (mark) paintMark(pen, mark, size.width, size.height - size.width * (DEPTH + GAP));
        })
      );
    },
    kept: (key, own, draw) => cache.get(key) ?? make(key, own, draw),
  };
}

/** Traces a tile's top, or with `drop` its outline that much further down, in a cell at the origin. */
export function traceTile(pen: CanvasRenderingContext2D, cell: Size, drop = 0): void {
  const unit = unitOf(cell);
  const gap = Math.max(1, Math.round(unit * GAP));
  const height = cell.height - 2 * gap - Math.round(unit * DEPTH);
  pen.beginPath();
  pen.roundRect(gap, gap / 2, cell.width - 2 * gap, height + drop * unit * DEPTH, unit * CORNER);
}

function fade(pen: CanvasRenderingContext2D, height: number, colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, 0, 0, height);
  colours.forEach((colour, at) => {
    gradient.addColorStop(at / (colours.length - 1), colour);
  });
  return gradient;
}

function paint(pen: CanvasRenderingContext2D, cell: Size, art: Art, kind: number): void {
  const slab = (drop: number, fill: string): void => {
    traceTile(pen, cell, drop);
    pen.fillStyle = fill;
    pen.fill();
  };
  const [isWall, unit] = [kind === WALL, unitOf(cell)];
  const [picture, word] = [art.pictures?.[kind - 1], art.words?.[kind - 1]];
  Object.assign(pen, {
    shadowColor: "#06201c80",
    shadowBlur: unit * 0.04,
    shadowOffsetY: unit * 0.02,
  });
  slab(1, isWall ? "#3d454d" : "#146b57");
  pen.shadowColor = "transparent";
  slab(0.75, isWall ? "#4a535c" : "#23957a");
  slab(0.42, isWall ? "#565f69" : "#ddcfb0");
  slab(
    0,
    isWall ? "#7b858f" : (art.faces[kind - 1]?.tint ?? (kind === MIST ? "#b9c6d1" : BACK_TINT)),
  );

  // Light from above: a sheen, and a bright rim that fades downwards.
  pen.save();
  pen.clip();
  pen.fillStyle = fade(pen, cell.height, [
    isWall ? "#ffffff26" : "#ffffff66",
    "#ffffff00",
    "#5a3c0014",
  ]);
  pen.fill();
  pen.lineWidth = Math.max(2, unit * 0.05);
  pen.strokeStyle = fade(pen, cell.height, [isWall ? "#ffffff55" : "#ffffffe6", "#ffffff30"]);
  pen.stroke();

  const top = cell.height - unit * (DEPTH + GAP);
  pen.translate(cell.width / 2, top / 2);
  if (isWall) paintBricks(pen, cell.width, top);
  else if (kind === BACK) paintBlossom(pen, unit);
  else if (kind === MIST) paintCloud(pen, cell.width);
  else if (picture) paintPicture(pen, picture, { width: cell.width, height: top });
  else if (word) paintWord(pen, word, { width: cell.width, height: top });
  else paintFace(pen, art, kind, Math.min(cell.width * (1 - 2 * GAP), top - unit * GAP) * art.fill);
  pen.restore();
}

function paintFace(pen: CanvasRenderingContext2D, art: Art, kind: number, exactSide: number): void {
  if (!art.sheet) return;
  const side = Math.round(exactSide);
  pen.beginPath();
  pen.rect(-side / 2, -side / 2, side, side);
  pen.clip();
  pen.drawImage(art.sheet, (0.5 - kind) * side, -side / 2, art.faces.length * side, side);
}

function paintBricks(pen: CanvasRenderingContext2D, width: number, height: number): void {
  const course = height / 3;
  pen.beginPath();
  for (const y of [-course / 2, course / 2]) pen.rect(-width, y, 2 * width, 0);
  for (const x of [-width / 5, width / 5]) pen.rect(x, -course / 2, 0.01, course);
  for (const y of [-1.5 * course, course / 2]) pen.rect(0, y, 0.01, course);
  pen.lineWidth = Math.max(1, width * 0.035);
  pen.strokeStyle = "#4f5861";
  pen.stroke();
}

function paintCloud(pen: CanvasRenderingContext2D, width: number): void {
  pen.fillStyle = "#f4f8fb";
  pen.beginPath();
  pen.roundRect(-width * 0.3, 0, width * 0.6, width * 0.2, width * 0.1);
  pen.arc(-width * 0.09, 0, width * 0.15, 0, 2 * Math.PI);
  pen.arc(width * 0.1, width * 0.02, width * 0.11, 0, 2 * Math.PI);
  pen.fill();
}

function paintBlossom(pen: CanvasRenderingContext2D, width: number): void {
  pen.fillStyle = "#ffffff47";
  for (let petal = 0; petal < 5; petal++) {
    pen.beginPath();
    pen.arc(0, -width * 0.16, width * 0.09, 0, 2 * Math.PI);
    pen.fill();
    pen.rotate((2 * Math.PI) / 5);
  }
}
