import { closest, SETS, SIGHTS } from "../support/likeness.js";
import { row, table } from "./common.js";

export function faces() {
  table("least ΔE", "first 10", "first 15", "all 42", "closest pair");
  for (const set of SETS) {
    const least = (count) => Object.keys(SIGHTS).map((sight) => closest(set, sight, count));
    const cells = [10, 15, 42].map((count) =>
      least(count)
        .map(({ difference }) => difference.toFixed(1))
        .join(" / "),
    );
    row(set, ...cells, least(42)[1].names.join(", "));
  }
}
