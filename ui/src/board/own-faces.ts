// A player's own faces: photographs and words. Each is drawn around the origin, on a tile's top.

import { unitOf, type Size } from "./geometry";

type Pen = CanvasRenderingContext2D;

export interface Word {
  text: string;
  ink: string;
}

const LEADING = 1.18;

/** Each size is this much of the one before. WebKitGTK holds on to a font for each, so they are few. */
const SIZE_STEP = 0.88;

/** Below this share of a tile's height, a long word is rather broken than shrunk further. */
const SMALL = 0.17;

/** A phone's tiles are square, and small. Their words are broken sooner, and first narrowed by so much. */
const [SMALL_IF_SQUARE, NARROWED] = [0.22, 0.72];

export function paintPicture(pen: Pen, picture: HTMLCanvasElement, top: Size): void {
  const rim = top.width * 0.075;
  const [width, height] = [top.width - 2 * rim, top.height - 1.6 * rim];
  const side = Math.max(width, height);
  pen.beginPath();
  pen.roundRect(-width / 2, -height / 2, width, height, top.width * 0.13);
  pen.clip();
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, -side / 2, -side / 2, side, side);
}

/** The fewest lines that are each no wider than `room`, as far as the pieces allow. */
export function wrap(pieces: string[], room: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    // No line starts with a space or a comma.
    const fits =
      /^[\s,.;:!?)，。；：！？、）]+$/.test(piece) || widthOf(`${last ?? ""}${piece}`) <= room;
    if (last !== undefined && fits) lines.splice(-1, 1, last + piece);
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

const piecesOf = (text: string, granularity: "word" | "grapheme"): string[] =>
  Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), (it) => it.segment);

/** Whether a word was broken so that one letter has a line to itself. A Chinese character may. */
export const leavesOneLetter = (text: string, lines: string[]): boolean =>
  lines.some(
    (line) =>
      /^(?![\p{sc=Han}\p{sc=Hangul}]).\p{M}*\p{P}*$/u.test(line) && !text.split(" ").includes(line),
  );

/** Adds a hyphen wherever a line ends inside a word of letters. */
export const hyphenated = (text: string, lines: string[]): string[] =>
  lines.map((line, at) => {
    const joint = `${line}${lines[at + 1] ?? " "}`;
    const isInside = /^\p{sc=Latin}{2}$/u.test(joint.slice(line.length - 1, line.length + 1));
    return isInside && text.includes(joint) ? `${line}-` : line;
  });

/** As large as it fits. The system's font has every script, and Pinyin's tone marks. */
export function paintWord(pen: Pen, { text, ink }: Word, top: Size): void {
  const isSquare = top.width < 1.3 * top.height;
  const room = {
    width: top.width - (isSquare ? 0.16 : 0.3) * unitOf(top),
    height: top.height * 0.86,
  };
  const small = (isSquare ? SMALL_IF_SQUARE : SMALL) * top.height;
  const firstLetter = /\p{L}/u.exec(text)?.[0] ?? "";
  pen.direction = /[\u0590-\u08ff]/.test(firstLetter) ? "rtl" : "ltr";
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: ink });
  for (let size = top.height * 0.44; ; size *= SIZE_STEP) {
    pen.font = `500 ${Math.round(size)}px system-ui, sans-serif`;
    const ways = (["word", "grapheme"] as const).slice(0, size < small ? 2 : 1);
    const narrowed = isSquare && size < 1.4 * small ? NARROWED : 1;
    const widthOf = (line: string): number => pen.measureText(line).width * narrowed;
    const fits = (lines: string[]): boolean =>
      size < 5 ||
      (lines.length * size * LEADING <= room.height &&
        !leavesOneLetter(text, lines) &&
        lines.every((it) => widthOf(it) <= room.width));
    const lines = ways.map((way) => wrap(piecesOf(text, way), room.width, widthOf)).find(fits);
    if (!lines) continue;
    hyphenated(text, lines).forEach((line, at) => {
      pen.fillText(
        line,
        0,
        (at - (lines.length - 1) / 2) * size * LEADING + size * 0.06,
        room.width,
      );
    });
    return;
  }
}
