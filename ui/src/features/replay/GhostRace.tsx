import type { JSX } from "preact";
import { describeHelp, exactClock, numeral, tenths } from "../../app/format";
import { msSinceUpdate, settings } from "../../app/state";
import { t } from "../../app/words";
import type { GameView, Ghost } from "../../bindings";
import { useRenderAfter } from "../../widgets/hooks";
import { leadInTime } from "../play/lead";

const REFRESH_MS = 200;

/** The ghost's finish, where pairs and time say nothing of who leads: with gold, or in a table of scores or of help. */
function markToBeat({ mode, marks, status }: GameView, { finish }: Ghost): string | undefined {
  if (!finish) return undefined;
  if (mode.ranksBy === "score" && finish.score !== null) return numeral(finish.score);
  if (mode.ranksBy === "help" && finish.help) return describeHelp({ help: finish.help });
  // After the finish, only the verdict says who was ahead.
  const isOver = status !== "playing" && status !== "paused";
  return isOver || marks.some(({ mark }) => mark === "gold")
    ? exactClock(finish.timeMs)
    : undefined;
}

/** Beside "You", a player's own name would read as somebody else's. */
function nameOf({ player, challenger }: Ghost): string {
  if (challenger) return player || t("challenge-friend");
  return player && player !== settings.value.player ? player : t("replay-ghost");
}

/** The player's progress beside the ghost's, and the split between them. */
export function GhostRace({ game, ghost }: { game: GameView; ghost: Ghost }): JSX.Element {
  const [elapsed, cleared] = [game.elapsedMs + msSinceUpdate(), game.pairsCleared];
  useRenderAfter(game.status === "playing" && REFRESH_MS);
  const lead = leadInTime(ghost.splits, game, elapsed);
  // A ghost that ran out of time has no splits from there on.
  const beyond = cleared - ghost.splits.length;
  const mark = markToBeat(game, ghost);
  const lanes: [string, number][] = [
    [t("replay-you"), cleared],
    [nameOf(ghost), ghost.splits.filter((split) => split <= elapsed).length],
  ];
  return (
    <div class="race">
      <dl>
        {lanes.map(([name, pairs], lane) => (
          <div key={lane}>
            <dt>
              <bdi>{name}</bdi>
            </dt>
            <dd style={{ "--share": pairs / game.pairsTotal }}>
              <span class="unseen">{pairs}</span>
            </dd>
          </div>
        ))}
      </dl>
      <b class={mark ? undefined : lead < 0 ? "behind" : "ahead"}>
        {mark
          ? t("replay-to-beat", { mark })
          : beyond > 0
            ? t("replay-pairs-ahead", { n: beyond })
            : t(`replay-${lead < 0 ? "behind" : "ahead"}`, { seconds: tenths(lead) })}
      </b>
    </div>
  );
}
