import { expect, test } from "vitest";
import { closest, SIGHTS } from "../support/likeness.js";

// Mahjong's characters differ in one numeral, as they do on a table.
test.for([
  ["animals", 30, 20],
  ["food", 28, 20],
  ["mahjong", 20, 7],
  ["symbols", 20, 12],
  ["toys", 28, 20],
  ["travel", 28, 20],
])("no two %s look alike, and small boards have the least alike", ([set, first, all]) => {
  for (const sight of Object.keys(SIGHTS)) {
    const [few, every] = [closest(set, sight, 15), closest(set, sight, 42)];
    expect(few.difference, `${few.names}`).toBeGreaterThan(first);
    expect(every.difference, `${every.names}`).toBeGreaterThan(all);
  }
});
