// Short-lived pictures over the tiles. None of them knows about the game; they only look.

import type { Cell, Obstacle, Path } from "../bindings";
import {
  BLUE,
  drawBadge,
  drawCaption,
  drawDot,
  drawLine,
  drawTile,
  drawTurns,
  GOLD,
  RED,
  type Surface,
} from "./drawing";
import { centre, endsOf, onScreen, unitOf, same, type Place } from "./geometry";

export interface Effect {
  duration: number;
  /** `progress` runs from 0 to 1. */
  paint(surface: Surface, progress: number): void;
}

export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
export const easeInOut = (t: number): number => t * t * (3 - 2 * t);

/** How far `t` is from `from` to `to`, between 0 and 1. */
export const during = (t: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (t - from) / (to - from)));

const CONFETTI = ["#ffd24a", "#ff7a8a", "#fffaf0", "#5fd6b4", "#ff9d3c", "#7cc4ff"];

/** The line draws itself, and both tiles light up and fade. */
export function match(path: Path, faceAt: (cell: Place) => number, calm: boolean): Effect {
  return {
    duration: 320,
    paint(surface: Surface, t: number): void {
      const gone = during(t, 0.4, 1);
      const scale = calm ? 1 : 1.06 + 0.12 * during(t, 0, 0.4) - 0.6 * gone * gone;
      const wash = `rgb(255 250 220 / ${0.2 + 0.5 * during(t, 0, 0.5)})`;
      for (const cell of endsOf(path))
        drawTile(surface, faceAt(cell), cell, { scale, alpha: 1 - gone, wash, ring: GOLD });
      surface.pen.globalAlpha = 1 - during(t, 0.7, 1);
      drawLine(surface, path, GOLD, calm ? 1 : easeOut(during(t, -0.05, 0.4)));
    },
  };
}

export function burst(cell: Place, count: number, size = 1): Effect {
  const sparks = Array.from({ length: count }, (_, at) => ({
    angle: ((at + Math.random()) / count) * 2 * Math.PI,
    reach: 0.6 + Math.random() * 0.5,
    colour: CONFETTI[at % 3] ?? "",
  }));
  return {
    duration: 520,
    paint({ pen, layout, damage }: Surface, progress: number): void {
      const t = during(progress, 0.22, 1);
      if (t === 0) return;
      const [x, y] = centre(layout, cell);
      const unit = unitOf(layout.cell) * size;
      damage?.spoil([x, y], [x, y + unit * 0.2], unit * 1.18 + 1);
      for (const { angle, reach, colour } of sparks) {
        const far = unit * reach * (0.3 + 0.7 * easeOut(t));
        pen.beginPath();
        pen.arc(
          x + Math.cos(angle) * far,
          y + Math.sin(angle) * far + unit * 0.2 * t * t,
          unit * 0.075 * (1 - t),
          0,
          7,
        );
        pen.fillStyle = colour;
        pen.fill();
      }
    },
  };
}

export function points(cell: Cell, amount: number, calm: boolean): Effect {
  return {
    duration: 750,
    paint(surface: Surface, t: number): void {
      const [x, y] = centre(surface.layout, cell);
      const size = Math.max(18, unitOf(surface.layout.cell) * 0.42);
      surface.pen.globalAlpha = during(t, 0.15, 0.25) - during(t, 0.7, 1);
      drawCaption(surface, [x, y - (calm ? 0 : size * easeOut(t))], `+${amount}`, size, [
        "#fff3c4",
        "#8a4410",
      ]);
    },
  };
}

/** Why twins cannot be joined: the route with a turn too many, or how far their lines get. */
export function whyNot(obstacle: Obstacle): Effect {
  return {
    duration: 1300,
    paint(surface: Surface, t: number): void {
      surface.pen.globalAlpha = during(t, -0.02, 0.08) - during(t, 0.8, 1);
      if (obstacle.type === "extra-turn") {
        drawLine(surface, obstacle.route, RED);
        drawTurns(surface, obstacle.route);
        return;
      }
      obstacle.reaches.forEach(({ from, ends, cells }, which) => {
        const ink = which === 0 ? GOLD : BLUE;
        const aside = which === 0 ? -0.1 : 0.1;
        for (const [row, col] of cells) drawDot(surface, [row, col + aside], ink[1], 0.07);
        ends.forEach((end, direction) => {
          const step = direction % 2 === 0 ? -0.5 : 0.5;
          const stop =
            direction < 2 ? ([end[0] + step, end[1]] as const) : ([end[0], end[1] + step] as const);
          if (!same(end, from)) drawLine(surface, [from, stop], ink);
          const [{ rows, cols }, [row, col]] = [surface.layout, onScreen(surface.layout, end)];
          const inside = row >= 0 && row < rows && col >= 0 && col < cols;
          if (inside) drawBadge(surface, stop, "×", RED[1]);
        });
      });
    },
  };
}

/** Paper petals that are thrown up from both lower corners, and drift down. */
export function confetti(count: number): Effect {
  const petals = Array.from({ length: count }, (_, at) => ({
    side: at % 2,
    across: Math.random() * 0.62,
    height: 0.45 + Math.random() * 0.75,
    delay: Math.random() * 0.18,
    spin: 10 + Math.random() * 22,
    colour: CONFETTI[Math.floor(at / 2) % CONFETTI.length] ?? "",
  }));
  return {
    duration: 3600,
    paint({ pen, layout, damage }: Surface, progress: number): void {
      damage?.spoil([0, 0], [layout.width, layout.height], 1);
      const size = Math.min(layout.width, layout.height) / 75;
      pen.globalAlpha = 1 - during(progress, 0.85, 1);
      for (const { side, across, height, delay, spin, colour } of petals) {
        const t = during(progress, delay, 1);
        const thrown = 1 - Math.exp(-9 * t);
        const x = across * thrown + 0.015 * Math.sin(spin * t);
        const y = 1.03 - height * thrown + 0.75 * t * t;
        pen.beginPath();
        const flat = size * (0.15 + 0.5 * Math.abs(Math.cos(spin * t)));
        pen.ellipse(
          (side ? 1 - x : x) * layout.width,
          y * layout.height,
          size,
          flat,
          spin * (1 + t / 3),
          0,
          7,
        );
        pen.fillStyle = colour;
        pen.fill();
      }
    },
  };
}
