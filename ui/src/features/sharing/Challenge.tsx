// A friend's challenge, before its clock runs; or their reply, with both times.

import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { attempt } from "../../app/actions";
import { send } from "../../app/backend";
import { brief, describeSetup, exactClock, tenths } from "../../app/format";
import { challenge, isNewcomer } from "../../app/state";
import { t } from "../../app/words";
import type { Claim } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Figure } from "../../widgets/Figure";
import { Outline } from "../../widgets/Outline";
import { Sticker } from "../../widgets/Sticker";
import "./sharing.css";

const close = (): void => void send("close_challenge");
const accept = (): void => attempt(send("accept_challenge", {}, () => !!challenge.value));

export function Challenge(): JSX.Element | null {
  if (!challenge.value) return null;
  const { sender, rival, outline } = challenge.value;
  const nameOf = (claim: Claim): string =>
    brief(claim.name || t(claim === sender ? "challenge-friend" : "challenge-you"));
  const lead = rival ? rival.timeMs - sender.timeMs : 0;
  const winner = lead > 0 ? sender : lead < 0 ? rival : null;
  const verdict = winner
    ? t("challenge-winner", {
        name: nameOf(winner),
        seconds: tenths(Math.max(100, Math.abs(lead))),
      })
    : t("replay-tie");
  const footer = (
    <>
      <p class="note">{!rival && t("challenge-how")}</p>
      <Button
        first
        look={rival ? "plain" : "primary"}
        icon={Play}
        label={t(rival ? "challenge-play" : "new-game-start")}
        onClick={accept}
      />
    </>
  );
  return (
    <Sheet
      class="challenge"
      title={rival ? verdict : t("challenge-title", { name: nameOf(sender) })}
      footer={footer}
      onClose={close}
      describedBy="challenge-times"
    >
      <dl class="figures" id="challenge-times">
        {[sender, rival].map(
          (claim, at) =>
            claim && (
              <Figure
                key={at}
                name={claim === winner ? "winner" : "claim"}
                label={rival ? nameOf(claim) : t("challenge-to-beat")}
              >
                {claim === winner && <Sticker name="winner" />}
                {exactClock(claim.timeMs)}
              </Figure>
            ),
        )}
      </dl>
      <div class="picture">
        <Outline grid={outline} />
      </div>
      <p class="note">{describeSetup(challenge.value)}</p>
      {isNewcomer.value && <p>{t("help-rule")}</p>}
    </Sheet>
  );
}
