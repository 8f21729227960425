import { useEffect, useState } from "preact/hooks";
import { query } from "../../app/backend";
import { onUpdate, sheet } from "../../app/state";
import { t } from "../../app/words";
import type { Shelf } from "../../bindings";

/** Where the player stands, in a word or two for each of Home's buttons. What they have not begun says nothing. */
export function useStanding(): Record<string, string | undefined> {
  const [shelf, setShelf] = useState<Shelf | null>(null);
  // A sheet may import games, or merge players. An update may bring another player, or another day.
  useEffect(() => {
    if (sheet.value) return;
    const refresh = (): void => void query("list_shelf").then(setShelf);
    refresh();
    return onUpdate(refresh);
  }, [sheet.value]);
  if (!shelf) return {};
  const { stars, dailyStreak, furthestStage, relaxedBoards } = shelf.headway;

  const say = (n: number, text: string): string | undefined => (n > 0 ? text : undefined);
  return {
    run: say(furthestStage, t("run-stage-of", { n: furthestStage })),
    relaxed: say(relaxedBoards, t("home-boards", { n: relaxedBoards })),
    journey: say(stars, t("journey-stars", { n: stars })),
    daily: say(dailyStreak, t("home-streak", { n: dailyStreak })),
  };
}
