import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { query } from "../../app/backend";
import { numeral, tenths } from "../../app/format";
import { msSinceUpdate } from "../../app/state";
import { t } from "../../app/words";
import type { GameView } from "../../bindings";
import { Figure } from "../../widgets/Figure";
import { useRenderAfter } from "../../widgets/hooks";
import { leadInPoints, leadInTime } from "./lead";

/** How far the player is ahead of their `best` game in this table, or behind it. */
export function Pace({ game, best }: { game: GameView; best: string }): JSX.Element {
  const [marks, setMarks] = useState<number[] | null>(null);
  // Once for each game, which may become the best itself.
  useEffect(() => void query("read_pace", { id: best, pairs: game.pairsTotal }).then(setMarks), []);
  const [elapsed, byScore] = [game.elapsedMs + msSinceUpdate(), game.mode.ranksBy === "score"];
  useRenderAfter(game.status === "playing" && !byScore && 1000 - (elapsed % 1000));
  const lead = marks && (byScore ? leadInPoints(marks, game) : leadInTime(marks, game, elapsed));
  const side = lead && lead < 0 ? "behind" : "ahead";
  return (
    <Figure name={`pace ${lead ? side : ""}`} label={lead ? t(`hud-${side}`) : t("hud-pace")}>
      {lead
        ? byScore
          ? numeral(Math.abs(lead))
          : t("review-seconds", { seconds: tenths(lead) })
        : "–"}
    </Figure>
  );
}
