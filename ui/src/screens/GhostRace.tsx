import type { JSX } from "preact";
import type { GameView, Ghost } from "../bindings";
import { tenths } from "../format";
import { t } from "../i18n";
import { msSinceUpdate } from "../state";
import { useRenderAfter } from "../widgets/hooks";

const REFRESH_MS = 200;

/** The player's progress beside the ghost's, and the split between them. */
export function GhostRace({ game, ghost }: { game: GameView; ghost: Ghost }): JSX.Element {
  const [elapsed, cleared, words] = [
    game.elapsedMs + msSinceUpdate(),
    game.pairsTotal - game.pairsLeft,
    t.value.replay,
  ];
  useRenderAfter(game.status === "playing" && REFRESH_MS);
  // A lead melts away while the ghost makes the match that the player is still looking for.
  const lead = Math.min(ghost.leadMs ?? 0, (ghost.splits[cleared] ?? Infinity) - elapsed);
  // A ghost that ran out of time has no splits from there on.
  const beyond = cleared - ghost.splits.length;
  const lanes: [string, number][] = [
    [words.you, cleared],
    [ghost.player || words.ghost, ghost.splits.filter((split) => split <= elapsed).length],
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
      <b class={lead < 0 ? "behind" : "ahead"}>
        {beyond > 0 ? words.pairsAhead(beyond) : words[lead < 0 ? "behind" : "ahead"](tenths(lead))}
      </b>
    </div>
  );
}
