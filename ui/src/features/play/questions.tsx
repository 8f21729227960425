// What is asked before a game is given up.

import type { JSX } from "preact";
import { closeSheet, decideReplacing, reveal } from "../../app/actions";
import { send } from "../../app/backend";
import { brief, describeProgress, describeSetup, playerName } from "../../app/format";
import { replacing } from "../../app/state";
import { t } from "../../app/words";
import type { Unfinished } from "../../bindings";
import { Confirm } from "../../widgets/Dialog";

function shareDone({ wordsKnown, pairsLeft, pairsTotal }: Unfinished): number {
  return wordsKnown ? wordsKnown[0] / wordsKnown[1] : 1 - pairsLeft / pairsTotal;
}

export function Replace(): JSX.Element | null {
  const game = replacing.value;
  return (
    game && (
      <Confirm
        class="replace"
        title={
          game.beganBy === null
            ? t("replace-title")
            : t("replace-title-of", { name: brief(playerName(game.beganBy)) })
        }
        safe={[t("replace-keep"), (): void => decideReplacing(false)]}
        risky={[t("replace-drop"), (): void => decideReplacing(true)]}
        onClose={() => void send("cancel_replacing")}
      >
        <div class="at-stake">
          <b>{describeProgress(game)}</b>
          <span class="share" style={{ "--share": shareDone(game) }} />
          <p class="note">
            {game.listName ? <bdi>{brief(game.listName, 40)}</bdi> : describeSetup(game)}
          </p>
        </div>
        <p>
          {t(
            game.wordsKnown
              ? "replace-note-words"
              : game.mode.gentle || game.setup.mode === "practice"
                ? "replace-note-gentle"
                : "replace-note",
          )}
        </p>
      </Confirm>
    )
  );
}

export function Forfeit(): JSX.Element {
  return (
    <Confirm
      class="forfeit"
      title={t("forfeit-title")}
      safe={[t("forfeit-keep"), closeSheet]}
      risky={[t("forfeit-show"), reveal]}
    >
      <p>{t("forfeit-note")}</p>
    </Confirm>
  );
}
