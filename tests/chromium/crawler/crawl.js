// Presses random controls and plays some moves, as nobody would but anybody might.

import { sleep } from "../../support/desktop.js";
import { look } from "./page.js";

/** After so many steps away from Home it heads there, and it has so many more to arrive. */
const [STEPS_AWAY, STEPS_TO_LEAVE] = [150, 100];

const KEYS = ["Escape", "Escape", "Tab", "Shift+Tab", "ArrowRight", "ArrowDown", "n", "b", "F1"];

function seeded(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return ((seed ^ (seed >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** Two twins that a line with at most two turns joins, if there are any. */
function openPair({ grid, marks, paths }) {
  const margin = paths === "outside" ? 1 : 0;
  const isInside = (row, col) =>
    row >= -margin && col >= -margin && row < grid.length + margin && col < grid[0].length + margin;
  const held = marks
    .filter(({ mark }) => mark === "ice" || mark === "lock")
    .map(({ cell }) => String(cell));
  const tiles = grid.flatMap((kinds, row) =>
    kinds.flatMap((kind, col) => (kind > 0 && !held.includes(`${row},${col}`) ? [[row, col]] : [])),
  );
  for (const from of tiles) {
    let reached = [from];
    for (let line = 0; line < 3; line++) {
      const next = new Map();
      for (const start of reached)
        for (const [down, across] of [
          [0, 1],
          [1, 0],
          [0, -1],
          [-1, 0],
        ])
          for (let [row, col] = start; isInside((row += down), (col += across));) {
            const [kind, name] = [grid[row]?.[col], `${row},${col}`];
            if (kind === grid[from[0]][from[1]] && name !== String(from) && !held.includes(name))
              return [from, [row, col]];
            if (kind) break;
            next.set(name, [row, col]);
          }
      reached = [...next.values()];
    }
  }
  return null;
}

/** Gives the screens, modes, marks and languages that it met, and each fault with the steps before it. */
export async function crawl(game, seed, steps, pastes) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [met, faults, trail] = [new Set(), [], []];
  let [away, moves] = [0, 0];
  for (let step = 0; step < steps && faults.length < 5; step++) {
    const isLeaving = away > STEPS_AWAY;
    const view = await game.run(look, [random(), random(), random()], isLeaving);
    const { screen, control } = view;
    [`screen ${screen}`, ...view.traits].forEach((it) => met.add(it));
    if (away > STEPS_AWAY + STEPS_TO_LEAVE) view.faults.push(`There is no way out of ${screen}`);
    for (const fault of view.faults) faults.push(`${fault}, after: ${trail.slice(-6).join("; ")}`);
    if (view.faults.length) await game.page.reload().then(() => game.find("main"));
    away = screen === "home" || view.faults.length ? 0 : away + 1;
    if (view.faults.length) continue;

    const note = (what) => trail.push(`${what} on ${screen}`);
    const roll = random();
    if (screen.includes("countdown") && roll < 0.8)
      await game.find("main:not(:has(.table .countdown))");
    if (view.game && !moves && roll < 0.3) moves = pick([1, 3, 200]);
    const pair = view.game && moves && !view.game.isStuck && openPair(view.game);
    moves = pair ? moves - 1 : 0;
    if (pair) {
      note("a move");
      away--;
      const selected = String(view.game.selected);
      const cells = pair.some((it) => String(it) === selected)
        ? pair.filter((it) => String(it) !== selected)
        : pair;
      const points = await game.points(cells).catch(() => []);
      await game.tap(points);
    } else if (isLeaving && !control) {
      note("Escape");
      await game.keys("Escape");
      await sleep(away > STEPS_AWAY + 10 ? 1000 : 50);
    } else if (!control || (roll > 0.9 && !isLeaving)) {
      const key = pick(KEYS);
      note(key);
      await game.keys(key);
    } else if (screen === "home" && roll > 0.85) {
      note("a paste");
      await game.paste(pick(pastes));
    } else if (control.field) {
      note(`typing in "${control.name}"`);
      await game.tap([control.point]);
      await game.keys("Control+a");
      await game.page.keyboard.insertText(control.field === "INPUT" ? `名 ${step}` : pastes[0]);
    } else if (roll > 0.75) {
      note(`"${control.name}" by key`);
      await game.run(() => (window.control.control ?? window.control).focus());
      await game.keys("Space");
    } else {
      const count = roll > 0.6 ? 2 : 1;
      note(`"${control.name}"${count > 1 ? " twice" : ""}`);
      await game.tap([control.point], { count });
    }
  }
  return { met: [...met].sort(), faults };
}
