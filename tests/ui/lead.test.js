import { expect, test } from "vitest";
import { leadInPoints, leadInTime } from "../../ui/src/features/play/lead";

const TIMES = [2000, 5000, 9000];
const lead = (pairsCleared, splitMs, elapsedMs) =>
  leadInTime(TIMES, { pairsCleared, splitMs }, elapsedMs);

test("the lead in time is taken at the same number of pairs", () => {
  expect([lead(0, 0, 0), lead(1, 1500, 1500), lead(2, 6000, 6000)]).toEqual([0, 500, -1000]);
});

test("a lead holds until the other's next pair is that near, and then melts", () => {
  expect([4500, 4800, 7000].map((now) => lead(1, 1500, now))).toEqual([500, 200, -2000]);
  expect([2000, 3000].map((now) => lead(0, 0, now))).toEqual([0, -1000]);
});

test("the other game's last mark holds beyond its end", () => {
  expect([lead(3, 8000, 60_000), lead(4, 9500, 60_000)]).toEqual([1000, -500]);
  expect(leadInPoints([10, 30], { pairsCleared: 5, score: 100 })).toBe(70);
  expect(leadInPoints([], { pairsCleared: 1, score: 10 })).toBe(10);
});

test("the lead in points is taken at the same number of pairs", () => {
  const at = (pairsCleared, score) => leadInPoints([10, 30, 60], { pairsCleared, score });
  expect([at(0, 0), at(2, 20), at(3, 70)]).toEqual([0, -10, 10]);
});
