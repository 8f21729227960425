// The board as it looks: the host's settled grid, and how far each tile still is from getting there.
// Nothing here delays or decides anything; clicks always go to the settled grid.

import type { Cell, Event, Marked, Slide } from "../bindings";
import * as fx from "./effects";
import { cellsWhere, endsOf, kindAt, type Grid, type Place } from "./geometry";
import { finale, rings, shatter, MEETING_MS } from "./moments";
import { knownGrid, type Position } from "./view";

interface Timed {
  start: number;
  duration: number;
}

export interface Motion extends Timed {
  from: Place;
  style: "slide" | "fly" | "deal";
}

/** A passing change in one tile's look. */
export interface Accent extends Timed {
  style: "pop" | "shake" | "appear" | "land" | "hint" | "twin";
}

interface Shown extends fx.Effect {
  start: number;
  advice?: boolean;
  /** The number of the match that it only decorates. */
  match?: number;
}

export interface Scene extends Required<Omit<Position, "marks">> {
  /** By the key of their cell. */
  marks: Map<number, Marked>;
  hovered: Cell | null;
  calm: boolean;
  /** Both by the key of the cell that the tile belongs in. */
  motions: Map<number, Motion>;
  accents: Map<number, Accent>;
  effects: Shown[];
  /** Counts the matches. */
  matches: number;
  /** Whether frames have been running late. */
  isStruggling: boolean;
}

export const keyOf = (place: Place): number => place[0] * 64 + place[1];

export const progress = ({ start, duration }: Timed, now: number): number =>
  fx.during(now, start, start + duration);

export function emptyScene(): Scene {
  const still = {
    motions: new Map<number, Motion>(),
    accents: new Map<number, Accent>(),
    effects: [],
  };
  return {
    grid: [],
    marks: new Map(),
    selected: null,
    hovered: null,
    faceDown: false,
    dealing: false,
    fogged: false,
    guide: null,
    hint: null,
    flagged: [],
    traces: [],
    seats: [],
    backs: 0,
    calm: false,
    matches: 0,
    isStruggling: false,
    ...still,
  };
}

/** Where the tile that belongs in `cell` is at `now`. */
export function placeOf(scene: Scene, cell: Place, now: number): Place {
  const motion = scene.motions.get(keyOf(cell));
  if (!motion) return cell;
  const t = (motion.style === "deal" ? fx.easeOut : fx.easeInOut)(progress(motion, now));
  const [down, across] = [cell[0] - motion.from[0], cell[1] - motion.from[1]];
  // A flight bows to one side, so that a reshuffle swirls.
  const bow = motion.style === "slide" ? 0 : 0.22 * Math.sin(Math.PI * t);
  return [motion.from[0] + down * t - across * bow, motion.from[1] + across * t + down * bow];
}

/** Forgets what has finished, and tells whether anything still moves. */
export function prune(scene: Scene, now: number): boolean {
  for (const timed of [scene.motions, scene.accents]) {
    for (const [key, item] of timed) if (progress(item, now) === 1) timed.delete(key);
  }
  scene.effects = scene.effects.filter((effect) => progress(effect, now) < 1);
  return scene.motions.size + scene.accents.size + scene.effects.length > 0;
}

export function accent(scene: Scene, cells: Cell[], style: Accent["style"], now: number): void {
  const duration = { pop: 160, shake: 380, appear: 200, land: 1000, hint: 1500, twin: 1500 }[style];
  for (const cell of cells) scene.accents.set(keyOf(cell), { style, start: now, duration });
}

/** Shows that a tile has been pressed, in the very next frame. What comes of it is the host's to say. */
export function press(scene: Scene, cell: Cell, now: number): void {
  accent(scene, [cell], "pop", now);
}

/** Lights up the tile in `cell` and its twins. */
export function showTwins(scene: Scene, cell: Cell, now: number): void {
  const known = knownGrid({ ...scene, marks: [...scene.marks.values()] });
  const kind = kindAt(known, cell);
  for (const [key, { style }] of scene.accents) if (style === "twin") scene.accents.delete(key);
  if (kind > 0 && !scene.fogged)
    accent(
      scene,
      cellsWhere(known, (other) => other === kind),
      "twin",
      now,
    );
}

/** Flashes every tile, as its face is covered or uncovered. */
export function flash(scene: Scene, now: number): void {
  accent(
    scene,
    cellsWhere(scene.grid, (kind) => kind > 0),
    "pop",
    now,
  );
}

const middleOf = (grid: Grid): Place => [(grid.length - 1) / 2, ((grid[0]?.length ?? 0) - 1) / 2];

export const DEAL_MS = 340;

/** Flies every tile in from the middle. */
export function deal(scene: Scene, now: number): void {
  settle(scene);
  scene.effects = [];
  if (scene.calm) return;
  const middle = middleOf(scene.grid);
  for (const cell of cellsWhere(scene.grid, (kind) => kind > 0)) {
    const out = Math.hypot(cell[0] - middle[0], cell[1] - middle[1]) / Math.hypot(...middle);
    scene.motions.set(keyOf(cell), {
      from: middle,
      style: "deal",
      start: now + 0.3 * DEAL_MS * (1 - out),
      duration: 0.7 * DEAL_MS,
    });
  }
}

/** Takes in the state, and starts the animations for the events that led to it. */
export function follow(
  scene: Scene,
  {
    grid,
    marks = [],
    selected = null,
    faceDown = false,
    dealing = false,
    fogged = false,
    guide = null,
    hint = null,
    flagged = [],
    traces = [],
    seats = [],
    backs = 0,
  }: Position,
  events: Event[],
  now: number,
): void {
  const before = scene.grid;
  Object.assign(scene, { grid, selected, faceDown, fogged, guide, hint, flagged, backs });
  Object.assign(scene, { traces, seats, dealing });
  scene.marks = new Map(marks.map((marked) => [keyOf(marked.cell), marked]));
  if (scene.faceDown) {
    settle(scene);
    scene.effects = [];
  }
  const isLast = events.some(({ type }) => type === "cleared" || type === "stage-cleared");
  if (events.some(({ type }) => type === "matched")) makeRoom(scene);
  for (const event of events) animate(scene, event, { before, isLast }, now);
}

export function flourish(scene: Scene, cell: Cell, text: string, size: number, now: number): void {
  const count = scene.calm || scene.isStruggling ? 0 : size;
  scene.effects.push({ ...rings(cell, text, count), start: now, match: scene.matches });
}

export function celebrate(scene: Scene, petals: number, now: number): void {
  if (!scene.calm) scene.effects.push({ ...fx.confetti(petals), start: now + MEETING_MS });
}

function animate(
  scene: Scene,
  event: Event,
  { before, isLast }: { before: Grid; isLast: boolean },
  now: number,
): void {
  const add = (effect: fx.Effect, advice = false): number =>
    scene.effects.push({ ...effect, start: now, advice });
  switch (event.type) {
    case "matched": {
      const ends = endsOf(event.path);
      const back = event.kind + scene.backs;
      const isPlain = scene.calm || scene.isStruggling;
      const decorate = (effect: fx.Effect): number =>
        scene.effects.push({ ...effect, start: now, match: scene.matches });
      const faceAt = (cell: Place): number => (kindAt(before, cell) === back ? back : event.kind);
      dropAdvice(scene);
      for (const cell of ends) scene.motions.delete(keyOf(cell));
      move(scene, event.slides, now, () => ({ style: "slide", start: now + 110, duration: 170 }));
      if (!scene.calm && isLast) {
        add(finale(event.path, faceAt, middleOf(scene.grid)));
        scene.effects.push({
          ...fx.burst(middleOf(scene.grid), 24, 3),
          start: now + MEETING_MS - 110,
        });
      } else {
        decorate(fx.match(event.path, faceAt, isPlain));
        for (const cell of isPlain ? [] : ends)
          decorate(fx.burst(cell, 7 + Math.min(event.combo, 13)));
      }
      for (const { cell, mark } of isPlain ? [] : scene.marks.values())
        if (mark === "fuse") decorate(fx.burst([cell[0] - 0.35, cell[1] - 0.22], 5, 0.45));
      if (event.points > 0)
        for (const cell of ends.slice(1)) decorate(fx.points(cell, event.points, scene.calm));
      break;
    }
    case "lifted":
      for (const { cell, mark } of scene.calm ? [] : event.marks) add(shatter(cell, mark));
      break;
    case "held": {
      dropAdvice(scene);
      const keys = [...scene.marks.values()].filter(
        ({ mark }) => mark === "key" && event.mark === "lock",
      );
      accent(
        scene,
        keys.map(({ cell }) => cell),
        "twin",
        now,
      );
      accent(scene, [event.cell], "shake", now);
      break;
    }
    case "burnt-out":
      accent(scene, event.cells, "land", now);
      for (const cell of scene.calm ? [] : event.cells) add(shatter(cell, "fuse"));
      break;
    case "blocked":
      dropAdvice(scene);
      accent(scene, event.pair, "shake", now);
      add(fx.whyNot(event.obstacle), true);
      break;
    case "mismatched":
      dropAdvice(scene);
      accent(scene, event.pair, "shake", now);
      break;
    case "hinted":
      dropAdvice(scene);
      accent(scene, endsOf(event.path), "hint", now);
      break;
    case "stage-began":
      deal(scene, now);
      break;
    case "life-lost":
    case "reshuffled": {
      dropAdvice(scene);
      const followsMatch =
        event.type === "reshuffled" ? event.automatic : event.cause === "no-move";
      const start = now + (followsMatch ? 280 : 0);
      move(scene, event.slides, now, () => ({
        style: "fly",
        start: start + 120 * Math.random(),
        duration: 420,
      }));
      break;
    }
    case "mirrored":
      dropAdvice(scene);
      move(scene, event.slides, now, () => ({ style: "fly", start: now, duration: 450 }));
      break;
    case "pairs-added":
      dropAdvice(scene);
      accent(scene, event.cells, "land", now);
      break;
    case "undone":
    case "redone":
      settle(scene);
      accent(
        scene,
        cellsWhere(scene.grid, (kind, cell) => kind > 0 && kind !== kindAt(before, cell)),
        "appear",
        now,
      );
      break;
    default:
  }
}

/** Sends tiles on from wherever they are now, so that moves in quick succession never make one jump. */
function move(
  scene: Scene,
  slides: Slide[],
  now: number,
  timing: () => Omit<Motion, "from">,
): void {
  if (scene.calm) return;
  const starts = slides.map(({ from, to }) => ({ to, from: placeOf(scene, from, now) }));
  for (const { from } of slides) scene.motions.delete(keyOf(from));
  for (const { from, to } of starts) scene.motions.set(keyOf(to), { from, ...timing() });
}

/** However fast the matches come, only the last two are decorated; on a slow computer, only the last. */
function makeRoom(scene: Scene): void {
  const oldest = ++scene.matches - (scene.isStruggling ? 0 : 1);
  scene.effects = scene.effects.filter(({ match = oldest }) => match >= oldest);
}

/** Hints and explanations are about a board that has just changed. */
function dropAdvice(scene: Scene): void {
  scene.accents.clear();
  scene.effects = scene.effects.filter((effect) => !effect.advice);
}

function settle(scene: Scene): void {
  dropAdvice(scene);
  scene.motions.clear();
}
