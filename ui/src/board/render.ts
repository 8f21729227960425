// One frame of a scene.

import type { Cell } from "../bindings";
import type { Damage } from "./damage";
import {
  BLUE,
  drawBadge,
  drawCursor,
  drawLine,
  drawTile,
  drawTurns,
  RED,
  SELECTED,
  type Ink,
  type Look,
  type Surface,
} from "./drawing";
import { easeOut } from "./effects";
import { endsOf, kindAt, onBoard, same } from "./geometry";
import { keyOf, placeOf, progress, type Accent, type Scene } from "./scene";
import { BACK, MIST, WALL } from "./sprites";

const DIMMED: Look = { wash: "#12332d8c" };

/** A dark edge and a white core show on tiles of any colour, blue ones too. */
const TWIN: Ink = ["#04223d", "#35b6ff", "#fff"];

const faceOf = ({ dealing, fogged }: Scene, kind: number): number =>
  kind === WALL ? kind : dealing ? BACK : fogged ? MIST : kind;

/** The keys of the cells whose tiles may be other than at rest. */
function stirring(scene: Scene): Set<number> {
  const { hint, flagged, hovered, selected, traces, seats } = scene;
  const cells = [hovered, selected, ...flagged, ...seats.map((seat) => seat.selected)];
  const ends = [hint ?? [], ...traces.map(({ path }) => path)].flatMap(endsOf);
  const keys = new Set(scene.motions.keys());
  for (const key of scene.accents.keys()) keys.add(key);
  for (const cell of [...cells, ...ends]) if (cell) keys.add(keyOf(cell));
  return keys;
}

/**
 * Mends the cells that have changed or been drawn over, each with its tile at rest or with nothing.
 * Every other tile, and every effect, is then drawn over those.
 */
export function render(surface: Surface, damage: Damage, scene: Scene, now: number): void {
  const { pen, sprites, layout } = surface;
  const { from, to } = damage;
  const [guided, hinted] = [endsOf(scene.guide ?? []), endsOf(scene.hint ?? [])];
  const [stirs, loose] = [stirring(scene), [] as Cell[]];
  for (let row = from[0]; row <= to[0]; row++) {
    for (let col = from[1]; col <= to[1]; col++) {
      const cell = onBoard(layout, row, col);
      const kind = kindAt(scene.grid, cell);
      let sprite: HTMLCanvasElement | null = null;
      if (kind !== 0) {
        const key = keyOf(cell);
        const mark = scene.dealing && kind > 0 ? undefined : scene.marks.get(key)?.mark;
        if (kind === WALL ? !mark : scene.faceDown) sprite = sprites.of(Math.min(kind, BACK));
        else if (scene.guide || mark === "fuse" || stirs.has(key)) loose.push(cell);
        else sprite = sprites.of(mark === "face-down" ? BACK : faceOf(scene, kind), mark);
      }
      damage.mend(pen, row, col, sprite);
    }
  }
  const raised: (() => void)[] = [];
  for (const cell of loose) {
    const marked = scene.dealing ? undefined : scene.marks.get(keyOf(cell));
    const [own, place] = [lookOf(scene, cell, guided, hinted, now), placeOf(scene, cell, now)];
    const isTurned = marked?.mark === "face-down" && same(cell, scene.selected);
    const look = marked && !isTurned ? { ...own, marked } : own;
    const face = faceOf(scene, kindAt(scene.grid, cell));
    if (look?.ring) raised.push(drawTile.bind(null, surface, face, place, look));
    else drawTile(surface, face, place, look);
  }
  for (const draw of raised) draw();
  if (scene.guide && scene.motions.size === 0) {
    drawLine(surface, scene.guide, BLUE);
    drawTurns(surface, scene.guide);
  }
  if (scene.hint && scene.motions.size === 0) drawLine(surface, scene.hint, BLUE);
  if (!scene.faceDown) drawNotes(surface, scene);
  for (const effect of scene.effects) {
    surface.pen.save();
    effect.paint(surface, progress(effect, now));
    surface.pen.restore();
  }
}

function drawNotes(surface: Surface, { traces, seats }: Scene): void {
  for (const { path, ink } of traces) drawLine(surface, path, ink);
  // Each has a corner of its own, since two may share a tile.
  const pin = ([row, col]: Cell, badge: string, ink: Ink, at: number): void =>
    drawBadge(surface, [row - 0.36, col + (at % 2 ? 0.36 : -0.36)], badge, ink[1]);
  traces.forEach(({ path, ink, badge }, at) => {
    if (badge) for (const end of endsOf(path)) pin(end, badge, ink, at);
  });
  seats.forEach(({ ink, badge, selected, cursor }, at) => {
    if (cursor) drawCursor(surface, cursor, ink);
    for (const cell of [selected, cursor]) if (cell) pin(cell, badge, ink, at);
  });
}

/** Undefined for a tile at rest, which is the quickest to draw. */
function lookOf(
  scene: Scene,
  cell: Cell,
  guided: Cell[],
  hinted: Cell[],
  now: number,
): Look | undefined {
  const accent = scene.accents.get(keyOf(cell));
  const motion = scene.motions.get(keyOf(cell));
  // A tile that is scaled takes longer to draw than one that is copied.
  const isPlain = scene.calm || (scene.isStruggling && accent?.style === "pop");
  let look: Look | undefined;
  if (guided.length > 0) look = guided.some((end) => same(end, cell)) ? { ring: BLUE } : DIMMED;
  if (hinted.some((end) => same(end, cell))) look = { ring: BLUE };
  if (scene.flagged.some((other) => same(other, cell))) look = { ring: RED };
  for (const { path, ink } of scene.traces)
    if (endsOf(path).some((end) => same(end, cell))) look = { ring: ink };
  if (same(cell, scene.hovered)) look = { ...look, lift: 0.03, wash: "#ffffff3d" };
  if (motion?.style === "deal") look = { ...look, alpha: Math.min(1, 5 * progress(motion, now)) };
  if (accent) look = { ...look, ...accentLook(accent.style, progress(accent, now), isPlain) };
  const seat = scene.seats.find(({ selected }) => same(cell, selected));
  if (seat ?? same(cell, scene.selected)) {
    look = {
      lift: 0.05,
      ring: seat?.ink ?? SELECTED,
      framed: true,
      scale: 1.06 * (look?.scale ?? 1),
    };
  }
  return look;
}

function accentLook(style: Accent["style"], t: number, calm: boolean): Look {
  const swing = (times: number): number => (calm ? 0 : Math.sin(Math.PI * times * t));
  switch (style) {
    case "pop":
      return { scale: 1 + 0.1 * swing(1), wash: `rgb(255 255 255 / ${0.45 * (1 - t)})` };
    case "shake":
      return { sway: 0.1 * swing(6) * (1 - t), ring: RED };
    case "appear":
      return { alpha: easeOut(t), scale: calm ? 1 : 0.7 + 0.3 * easeOut(t) };
    case "land":
      return { scale: calm ? 1 : 1 + 0.7 * (1 - easeOut(Math.min(1, 4 * t))), ring: RED };
    case "hint":
      return { scale: 1 + 0.08 * Math.abs(swing(3)), ring: BLUE };
    case "twin":
      return { scale: 1.06 + 0.06 * Math.abs(swing(2)), ring: TWIN, framed: true };
  }
}
