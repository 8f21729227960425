import { expect, test } from "vitest";
import { moveCursor, nextTwin } from "../../ui/src/board/cursor";
import { cellAt, centre, gainsByTurning, layOut } from "../../ui/src/board/geometry";
import { emptyScene, follow, placeOf, prune } from "../../ui/src/board/scene";
import { letterOf } from "../../ui/src/board/keys";

test("at any size and pixel ratio, cells are whole pixels, large enough, and hit where they are drawn", () => {
  for (const [rows, cols] of [
    [2, 2],
    [8, 10],
    [9, 16],
    [16, 30],
    [40, 60],
    [40, 2],
  ]) {
    for (const view of [
      { width: 779, height: 470 },
      { width: 1175, height: 650 },
      { width: 3770, height: 1800 },
    ]) {
      for (const ratio of [1, 1.25, 1.5, 2]) {
        const layout = layOut(rows, cols, view, ratio);
        for (const length of [layout.cell.width, layout.cell.height, layout.left, layout.top]) {
          expect(length * ratio).toBeCloseTo(Math.round(length * ratio));
        }
        expect(layout.cell.width).toBeGreaterThanOrEqual(28);
        expect(cellAt(layout, centre(layout, [rows - 1, cols - 1]))).toEqual([rows - 1, cols - 1]);
        const [x, y] = centre(layout, [rows, -1]);
        expect([cellAt(layout, [x, y]), x > 0, y < layout.height]).toEqual([null, true, true]);
      }
    }
  }
});

function slide(scene, from, to, now) {
  const position = { grid: [[1], [1], [1], [1]] };
  follow(
    scene,
    position,
    [
      {
        type: "matched",
        path: [
          [0, 5],
          [0, 6],
        ],
        kind: 2,
        points: 10,
        combo: 1,
        slides: [{ from, to }],
      },
    ],
    now,
  );
}

test("a tile that is sent on in mid-slide does not jump, and the scene comes to rest", () => {
  const scene = emptyScene();
  slide(scene, [0, 0], [2, 0], 0);
  const midway = placeOf(scene, [2, 0], 200);
  expect(midway[0] > 0 && midway[0] < 2).toBe(true);
  slide(scene, [2, 0], [3, 0], 200);
  expect(placeOf(scene, [3, 0], 200)).toEqual(midway);
  expect([prune(scene, 300), prune(scene, 2000), placeOf(scene, [3, 0], 2000)]).toEqual([
    true,
    false,
    [3, 0],
  ]);
});

test("with reduced motion, tiles are simply in their new places", () => {
  const scene = { ...emptyScene(), calm: true };
  slide(scene, [0, 0], [2, 0], 0);
  expect(placeOf(scene, [2, 0], 0)).toEqual([2, 0]);
});

test("the cursor stops at the edge, leaps over gaps, and goes round the twins", () => {
  const grid = [
    [1, 0, -1, 2],
    [2, 1, 1, 1],
  ];
  expect(moveCursor(grid, [0, 0], "ArrowUp", false)).toEqual([0, 0]);
  expect(moveCursor(grid, [0, 0], "ArrowRight", false)).toEqual([0, 1]);
  expect(moveCursor(grid, [0, 0], "ArrowRight", true)).toEqual([0, 3]);
  expect(nextTwin(grid, [1, 3], [1, 3])).toEqual([0, 0]);
  expect(nextTwin(grid, [0, 1], [1, 0])).toEqual([0, 3]);
  expect(nextTwin(grid, [0, 1], [0, 1])).toEqual([0, 1]);
});

test("a key is known by its letter, or by its place when it has none", () => {
  const keys = [
    ["z", "KeyW"],
    ["Process", "KeyH"],
    ["р", "KeyH"],
    [",", "KeyM"],
    ["Enter", "Enter"],
  ];
  expect(keys.map(([key, code]) => letterOf({ key, code }))).toEqual([
    "Z",
    "H",
    "H",
    undefined,
    undefined,
  ]);
});

test("only a wide board on an upright screen turns, and a shape only if it must", () => {
  const [upright, onItsSide] = [
    { width: 390, height: 690 },
    { width: 690, height: 350 },
  ];
  expect([upright, onItsSide].map((view) => gainsByTurning(8, 10, view))).toEqual([true, false]);
  expect(gainsByTurning(10, 6, onItsSide)).toBe(false);
  expect([10, 16].map((cols) => gainsByTurning(8, cols, upright, true))).toEqual([false, true]);

  const turned = { ...layOut(10, 8, upright, 2), turned: true };
  for (const cell of [
    [0, 0],
    [7, 0],
    [2, 9],
  ])
    expect(cellAt(turned, centre(turned, cell))).toEqual(cell);
});

test("however fast the matches come, only the last two are decorated, or the last on a slow computer", () => {
  const decorated = (isStruggling) => {
    const scene = { ...emptyScene(), isStruggling };
    const match = {
      type: "matched",
      path: [
        [0, 0],
        [0, 1],
      ],
      kind: 1,
      slides: [],
      combo: 1,
      points: 10,
    };
    for (let at = 0; at < 5; at++) follow(scene, { grid: [[0, 0]] }, [match], 50 * at);
    return scene.effects.map(({ start }) => start);
  };
  expect(decorated(false)).toEqual([150, 150, 150, 150, 200, 200, 200, 200]);
  expect(decorated(true)).toEqual([200, 200]);
});
