// What a result can be sent as: a challenge, a picture, or a line with its board's code.

import { Copy, Reply, Save, Send, TextQuote } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copy } from "../../app/actions";
import { query } from "../../app/backend";
import { shareText } from "../../app/format";
import { notify, shown } from "../../app/state";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { CARD, factsOf, paintCard } from "./card";
import "./sharing.css";

function copyPicture(png: Blob): void {
  // Older web views have no such class, and throw before there is a promise.
  new Promise((done) =>
    done(navigator.clipboard.write([new ClipboardItem({ [png.type]: png })])),
  ).then(
    () => notify({ message: t("card-copied"), problem: false }),
    () => notify({ message: t("card-not-copied"), problem: true }),
  );
}

async function savePicture(png: Blob): Promise<void> {
  await query("export_card", { png: [...new Uint8Array(await png.arrayBuffer())] });
}

function copyChallenge(text: string, isReply: boolean): void {
  navigator.clipboard.writeText(text).then(
    () =>
      notify({
        message: t(isReply ? "challenge-reply-copied" : "challenge-copied"),
        problem: false,
      }),
    () => notify({ message: t("pause-not-copied", { code: text }), problem: true }),
  );
}

export function Share(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [png, setPng] = useState<Blob | null>(null);
  const { game, summary, ghost } = shown.value ?? {};
  const challenge = summary?.challenge;
  const facts = game && summary && factsOf(game, summary);
  useEffect(() => {
    const element = canvas.current;
    if (element && facts) void paintCard(element, facts).then(() => element.toBlob(setPng));
  }, []);
  const footer = (
    <>
      <Button
        icon={Save}
        label={t("card-save")}
        disabled={!png}
        onClick={() => png && void savePicture(png)}
      />
      <Button
        icon={Copy}
        label={t("card-copy")}
        disabled={!png}
        onClick={() => png && copyPicture(png)}
      />
      {game && summary && (
        <Button
          icon={TextQuote}
          label={t("daily-share")}
          onClick={() => copy(shareText(summary.result, game.mode.details))}
        />
      )}
      {challenge && (
        <Button
          first
          look="primary"
          icon={ghost?.challenger ? Reply : Send}
          label={t(ghost?.challenger ? "challenge-reply" : "challenge-send")}
          onClick={() => copyChallenge(challenge, !!ghost?.challenger)}
        />
      )}
    </>
  );
  return (
    <Sheet class="picture-card" title={t("share-title")} footer={footer}>
      <canvas
        ref={canvas}
        {...CARD}
        role="img"
        aria-label={facts?.lines.map(({ text }) => text).join(". ")}
      />
    </Sheet>
  );
}
