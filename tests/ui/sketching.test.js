// The editor's tools.

import { expect, test } from "vitest";
import { hyphenated, leavesOneLetter, wrap } from "../../ui/src/board/own-faces";
import {
  after,
  between,
  blank,
  painted,
  resized,
  stepped,
  withFaces,
} from "../../ui/src/features/workshop/sketching";

const brush = (tool, more) => ({ tool, face: 1, moves: 9, mirror: "none", ...more });
const small = () => resized(blank(), 3, 4);

test("a mirror paints the cells opposite too, and a stroke leaves no gap", () => {
  const corners = painted(small(), [[0, 0]], brush("tile", { mirror: "both" }));
  expect(corners.grid.map((row) => row.join(""))).toEqual(["1001", "0000", "1001"]);
  const line = painted(small(), between([1, 3], [1, 0]), brush("wall"));
  expect(line.grid[1]).toEqual([-1, -1, -1, -1]);
});

test("a cell has one mark, which keeps its face and goes with its tile", () => {
  const paint = (sketch, tool, more) => painted(sketch, [[2, 3]], brush(tool, more));
  const lit = paint(paint(paint({ ...small(), dealt: false }, "tile", { face: 7 }), "ice"), "fuse");
  expect([lit.grid[2][3], lit.marks]).toEqual([7, [{ cell: [2, 3], mark: "fuse", moves: 9 }]]);
  expect(paint(lit, "crate").grid[2][3]).toBe(-1);
  for (const gone of [paint(lit, "gap"), paint(lit, "tile"), resized(lit, 3, 3)])
    expect(gone.marks).toEqual([]);
  expect(resized(lit, 0, 999).grid.map((row) => row.length)).toEqual([60, 60]);
});

test("first faces come in pairs, and placed ones are kept", () => {
  const faced = withFaces(
    painted(small(), between([0, 0], [0, 3]), brush("tile", { mirror: "down" })),
  );
  expect(faced.grid.flat().filter(Boolean).sort()).toEqual([1, 1, 1, 1, 2, 2, 2, 2]);
  expect(withFaces({ ...faced, dealt: true })).toEqual(faced);
});

test("a stroke is undone as one, and the name is not", () => {
  const [one, two] = [1, 2].map((face) => painted(small(), [[0, 0]], brush("tile", { face })));
  const drawn = after(
    after({ past: [], now: small(), future: [] }, one),
    { ...two, name: "门" },
    true,
  );
  expect(stepped(drawn, true).now).toEqual({ ...small(), name: "门" });
  expect(stepped(stepped(drawn, true), false).now).toEqual(drawn.now);
  expect(stepped(drawn, false)).toBe(drawn);
});

test("no word is broken so that one letter stands alone", () => {
  expect(leavesOneLetter("grandmother", ["grandmothe", "r"])).toBe(true);
  expect(leavesOneLetter("grandmother", ["grandmo", "ther"])).toBe(false);
  expect(hyphenated("my grandmother", ["my", "grandmo", "ther"])).toEqual([
    "my",
    "grandmo-",
    "ther",
  ]);
  expect(hyphenated("冰淇淋", ["冰淇", "淋"])).toEqual(["冰淇", "淋"]);
  expect(leavesOneLetter("I think", ["I", "think"])).toBe(false);
  expect(leavesOneLetter("冰淇淋", ["冰淇", "淋"])).toBe(false);
});

test("words wrap between their pieces, and no line starts with a comma", () => {
  const lengthOf = (text) => text.length;
  expect(wrap(["ice", " ", "cream", " ", "van"], 9, lengthOf)).toEqual(["ice cream", "van"]);
  expect(wrap(["苹果", "，", "果树"], 2, lengthOf)).toEqual(["苹果，", "果树"]);
});
