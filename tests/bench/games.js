import { readFileSync } from "node:fs";
import { llk } from "../support/game.js";
import { row, table } from "./common.js";

const cases = readFileSync(new URL("../fixtures/shifts.jsonl", import.meta.url), "utf8");

export function games() {
  table(
    "1,000 games of 9x16, 36 kinds",
    "won by hints alone",
    "their reshuffles",
    "won by random play",
  );
  for (const { shift } of cases
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))) {
    const simulate = `simulate --rows 9 --cols 16 --kinds 36 --seed 1 --shift ${shift} --player`;
    const [hints, random] = ["hints", "random"].map((player) =>
      llk([...simulate.split(" "), player]),
    );
    row(shift, hints.won, hints.reshuffled, random.won);
  }
}
