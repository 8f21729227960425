// What a finished game has to celebrate. A first result has nothing to beat, and so is no record.

import type { Label } from "../../app/words";
import type { ShownGame } from "../../bindings";

const RECORDS = {
  time: "result-best-time",
  score: "result-best-score",
  help: "result-best-puzzle",
  nothing: undefined,
} as const;

export function praiseOf({ summary, game, ownBests }: ShownGame): Label | undefined {
  if (!summary) return undefined;
  const { result, placing, isOwnBest, boardBest } = summary;
  if (placing?.rank === 1 && placing.of > 1) return RECORDS[game.mode.ranksBy];
  if (isOwnBest && ownBests.score !== null) return "result-own-best";
  return result.practised && boardBest?.id === result.id ? "result-board-best" : undefined;
}

/** For a record, and for winning a race, a Run or a Journey. */
export function deservesTrophy(shown: ShownGame): boolean {
  const { status, mode } = shown.game;
  return (
    !!praiseOf(shown) ||
    (status === "won" && (mode.raced || mode.shows.stage || mode.next === "ending"))
  );
}
