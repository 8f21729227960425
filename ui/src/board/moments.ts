// The larger effects, for a long combo, a mark that goes, and the last pair.

import type { Cell, Mark, Path } from "../bindings";
import { drawCaption, drawLine, drawTile, GOLD, type Surface } from "./drawing";
import { during, easeInOut, easeOut, type Effect } from "./effects";
import { centre, endsOf, unitOf, type Place, type Point } from "./geometry";
import { DEBRIS } from "./marks";

/** How long the last pair has the board to itself, and when its two tiles meet. */
export const FINALE_MS = 1150;
export const MEETING_MS = 700;

function ripple(
  { pen, layout, damage }: Surface,
  at: Point,
  reach: number,
  t: number,
  colour: string,
): void {
  if (t === 0 || t === 1) return;
  damage?.spoil(at, at, unitOf(layout.cell) * (reach * easeOut(t) + 0.12) + 1);
  pen.globalAlpha = 1 - t;
  pen.beginPath();
  pen.arc(...at, unitOf(layout.cell) * reach * easeOut(t), 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: colour, lineWidth: unitOf(layout.cell) * 0.22 * (1 - t) });
  pen.stroke();
}

/** Rings that spread from a word. They hide no tile. */
export function rings(cell: Cell, text: string, count: number): Effect {
  return {
    duration: 1000,
    paint(surface: Surface, t: number): void {
      const { pen, layout } = surface;
      const [x, y] = centre(layout, cell);
      for (let ring = 0; ring < Math.min(count, 4); ring++)
        ripple(
          surface,
          [x, y],
          5,
          during(t, ring * 0.1, 0.7 + ring * 0.1),
          ring % 2 ? "#ff7a8a" : GOLD[1],
        );
      pen.globalAlpha = during(t, 0, 0.1) - during(t, 0.75, 1);
      const size = Math.max(30, unitOf(layout.cell) * 0.8);
      const inside = (at: number, length: number): number =>
        Math.min(Math.max(at, size), length - size);
      drawCaption(surface, [inside(x, layout.width), inside(y, layout.height)], text, size, [
        "#ffe066",
        "#b3301c",
      ]);
    },
  };
}

/** A mark flies apart, and its pieces fall. */
export function shatter(cell: Cell, mark: Mark): Effect {
  const { colours, size } = DEBRIS[mark];
  const pieces = Array.from({ length: 9 }, (_, at) => ({
    angle: (at + Math.random()) * 0.7,
    reach: 0.5 + Math.random() * 0.5,
    colour: colours[at % colours.length] ?? "",
  }));
  return {
    duration: 620,
    paint({ pen, layout, damage }: Surface, t: number): void {
      const [[x, y], unit] = [centre(layout, cell), unitOf(layout.cell)];
      const [length, width] = [size[0] * unit, size[1] * unit];
      damage?.spoil([x, y], [x, y + unit * 0.7], unit * 1.3);
      pen.globalAlpha = 1 - during(t, 0.6, 1);
      for (const { angle, reach, colour } of pieces) {
        const far = unit * reach * (0.35 + 0.65 * easeOut(t));
        pen.save();
        pen.translate(x + Math.cos(angle) * far, y + Math.sin(angle) * far + unit * 0.7 * t * t);
        pen.rotate(angle + 5 * t * reach);
        pen.beginPath();
        pen.moveTo(-length / 2, -width / 2);
        pen.lineTo(length / 2, 0);
        pen.lineTo(-length / 3, width / 2);
        pen.fillStyle = colour;
        pen.fill();
        pen.restore();
      }
    },
  };
}

/** The line glows, and the two tiles swell, meet in the `middle`, and go out in light. */
export function finale(path: Path, faceAt: (cell: Place) => number, middle: Place): Effect {
  const meet = MEETING_MS / FINALE_MS;
  return {
    duration: FINALE_MS,
    paint(surface: Surface, t: number): void {
      const [flight, gone] = [easeInOut(during(t, 0.22, meet)), during(t, meet + 0.12, 1)];
      surface.pen.globalAlpha = 1 - during(t, 0.22, 0.36);
      drawLine(surface, path, GOLD, easeOut(during(t, -0.02, 0.18)));
      surface.pen.globalAlpha = 1;
      const ends = endsOf(path).sort((a, b) => a[1] - b[1]);
      ends.forEach(([row, col], side) => {
        const place: Place = [
          row + (middle[0] - row) * flight,
          col + (middle[1] + (side ? 0.85 : -0.85) - col) * flight,
        ];
        const wash = `rgb(255 250 220 / ${0.8 * gone})`;
        drawTile(surface, faceAt([row, col]), place, {
          scale: 1.06 + 0.7 * flight,
          alpha: 1 - gone,
          wash,
          ring: GOLD,
        });
      });
      ripple(surface, centre(surface.layout, middle), 4.5, during(t, meet, 1), GOLD[2]);
    },
  };
}
