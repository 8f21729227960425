// How a game stands against an earlier one, at the same number of pairs.

import type { GameView } from "../../bindings";

type Standing = Pick<GameView, "pairsCleared" | "splitMs">;

/** `marks` has the earlier game's time or score for each pair. Its last one holds beyond its end. */
const markAt = (marks: number[], pairs: number): number =>
  pairs === 0 ? 0 : (marks[pairs - 1] ?? marks.at(-1) ?? 0);

/** Above zero for the player. A lead melts away while they look for a pair that the other had found. */
export function leadInTime(
  marks: number[],
  { pairsCleared, splitMs }: Standing,
  elapsedMs: number,
): number {
  return Math.min(
    markAt(marks, pairsCleared) - splitMs,
    (marks[pairsCleared] ?? Infinity) - elapsedMs,
  );
}

export const leadInPoints = (
  marks: number[],
  game: Pick<GameView, "pairsCleared" | "score">,
): number => game.score - markAt(marks, game.pairsCleared);
