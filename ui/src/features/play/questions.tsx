// What is asked before a game is given up.

import type { JSX } from "preact";
import { closeSheet, decideReplacing, reveal } from "../../app/actions";
import { describeProgress, describeSetup } from "../../app/format";
import { replacing } from "../../app/state";
import { t } from "../../app/words";
import { Confirm } from "../../widgets/Dialog";

export function Replace(): JSX.Element | null {
  const game = replacing.value;
  return (
    game && (
      <Confirm
        class="replace"
        title={t("replace-title")}
        safe={[t("replace-keep"), (): void => decideReplacing(false)]}
        risky={[t("replace-drop"), (): void => decideReplacing(true)]}
      >
        <div class="at-stake">
          <b>{describeProgress(game)}</b>
          <span class="share" style={{ "--share": 1 - game.pairsLeft / game.pairsTotal }} />
          <p class="note">{describeSetup(game)}</p>
        </div>
        <p>{t(game.mode.gentle ? "replace-note-gentle" : "replace-note")}</p>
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
