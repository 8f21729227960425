// What a result can be sent as: a challenge, a picture, or its board's code.

import { Copy, Image, Reply, Send } from "lucide-preact";
import type { JSX } from "preact";
import { copyCode, show } from "../../app/actions";
import { notify, shown } from "../../app/state";
import { t } from "../../app/words";
import type { Summary } from "../../bindings";
import { Button } from "../../widgets/Button";

function copyChallenge(text: string): void {
  navigator.clipboard.writeText(text).then(
    () => notify({ message: t("challenge-copied"), problem: false }),
    () => notify({ message: t("pause-not-copied", { code: text }), problem: true }),
  );
}

export function Sharing({ summary: { result, challenge } }: { summary: Summary }): JSX.Element {
  const [{ code }, isAnswer] = [result, shown.value?.ghost?.challenger];
  return (
    <div class="sharing">
      {challenge && (
        <Button
          look="quiet"
          icon={isAnswer ? Reply : Send}
          label={t(isAnswer ? "challenge-reply" : "challenge-send")}
          onClick={() => copyChallenge(challenge)}
        />
      )}
      <Button look="quiet" icon={Image} label={t("card-title")} onClick={() => show("card")} />
      {code && (
        <Button look="quiet" icon={Copy} label={t("pause-copy", { code })} onClick={copyCode} />
      )}
    </div>
  );
}
