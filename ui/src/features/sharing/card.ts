// A result as a picture. It is drawn from words and times alone, so it shows nothing of the board.

import { sceneUrl } from "../../app/appearance";
import { query } from "../../app/backend";
import { brief, describeHelp, describeSetup, exactClock, linkTo, numeral } from "../../app/format";
import { settings } from "../../app/state";
import { language, t } from "../../app/words";
import type { GameView, Summary } from "../../bindings";
import { pathOf, sideOf } from "./qr";

type Pen = CanvasRenderingContext2D;

export const CARD = { width: 1200, height: 750 };

const [INK, SOFT, GREEN, RED] = ["#33291f", "#685a47", "#14695a", "#c5402b"];

export interface CardFacts {
  /** From the top down. */
  lines: { text: string; size: number; colour: string }[];
  splits: number[];
  /** For its QR code. */
  link: string | null;
}

export function factsOf(game: GameView, { result, stars, splits, link }: Summary): CardFacts {
  const date = new Intl.DateTimeFormat(language.value, { dateStyle: "long" });
  const { shows } = game.mode;
  const score = shows.score && `${t("hud-score")} ${numeral(result.score)}`;
  const joined = (...parts: (string | false | undefined)[]): string =>
    parts.filter(Boolean).join(" · ");
  const help = joined(describeHelp(result), result.practised && t("practised"));
  const lines = [
    { text: joined(brief(result.player), describeSetup(game)), size: 38, colour: INK },
    shows.clock
      ? { text: exactClock(result.timeMs), size: 150, colour: RED }
      : { text: numeral(result.score), size: 150, colour: RED },
    { text: joined("★".repeat(stars ?? 0), shows.clock && score, help), size: 36, colour: GREEN },
    { text: joined(t("title"), date.format(result.finished * 1000)), size: 28, colour: SOFT },
  ];
  return { lines, splits, link: link ?? linkTo(result.code) };
}

function slab(pen: Pen, box: [number, number, number, number], corner: number, fill: string): void {
  pen.beginPath();
  pen.roundRect(...box, corner);
  pen.fillStyle = fill;
  pen.fill();
}

function paintLogo(pen: Pen): void {
  const twin = language.value === "zh-Hant" ? "連" : "连";
  [twin, twin, "看"].forEach((character, at) => {
    const x = CARD.width / 2 - 175 + 120 * at;
    slab(pen, [x, 52, 110, 120], 22, "#1b8069");
    slab(pen, [x, 40, 110, 120], 22, "#fff");
    Object.assign(pen, { font: "82px Title, serif", fillStyle: at < 2 ? RED : GREEN });
    pen.fillText(character, x + 55, 102);
  });
}

/** A bar for the time that each pair took. */
function paintPace(pen: Pen, splits: number[], middle: number, width: number): void {
  const times = splits.map((split, at) => Math.max(0, split - (splits[at - 1] ?? 0)));
  const [most, step] = [Math.max(1, ...times), Math.min(40, width / times.length)];
  times.forEach((ms, at) => {
    const [x, height] = [middle + step * (at - times.length / 2), 6 + (84 * ms) / most];
    slab(pen, [x, 600 - height, step * 0.75, height], step / 5, "#f2b441");
  });
}

/** On whole pixels, so that it still reads after a chat program has shrunk the picture. */
function paintCode(pen: Pen, code: boolean[][], [x, y]: [number, number], room: number): void {
  const square = Math.floor(room / sideOf(code));
  const side = square * sideOf(code);
  pen.save();
  pen.translate(Math.round(x - side / 2), Math.round(y - side / 2));
  slab(pen, [0, 0, side, side], 2 * square, "#fff");
  pen.scale(square, square);
  pen.fillStyle = "#000";
  pen.fill(new Path2D(pathOf(code)));
  pen.restore();
}

export async function paintCard(canvas: HTMLCanvasElement, facts: CardFacts): Promise<void> {
  const scenery = Object.assign(new Image(), { src: sceneUrl(settings.value.backdrop) });
  const [code] = await Promise.all([
    facts.link === null ? null : query("draw_qr_code", { link: facts.link }),
    scenery.decode(),
    document.fonts.load("1em Title", "连連看"),
  ]);
  const pen = canvas.getContext("2d");
  if (!pen) return;
  // The panel's left edge, and the middle and the width of the figures, which make room for a code.
  const [left, middle, width] = code ? [50, 395, 610] : [150, CARD.width / 2, 820];
  pen.drawImage(scenery, 0, 0, CARD.width, CARD.height);
  slab(pen, [left, 118, CARD.width - 2 * left, 580], 44, "#d8c9a8");
  slab(pen, [left, 106, CARD.width - 2 * left, 580], 44, "#fffaf0");
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  const { fontFamily } = getComputedStyle(canvas);
  const write = (
    text: string,
    size: number,
    colour: string,
    ...place: [number, number, number]
  ): void => {
    Object.assign(pen, { font: `600 ${size}px ${fontFamily}`, fillStyle: colour });
    pen.fillText(text, ...place);
  };
  paintLogo(pen);
  paintPace(pen, facts.splits, middle, width - 60);
  facts.lines.forEach(({ text, size, colour }, at) =>
    at === 0
      ? write(text, size, colour, CARD.width / 2, 222, CARD.width - 2 * left - 80)
      : write(text, size, colour, middle, [345, 460, 642][at - 1] ?? 0, width),
  );
  if (!code) return;
  paintCode(pen, code, [925, 438], 370);
  write(t("card-scan"), 28, GREEN, 925, 646, 400);
}
