// What a result can be sent as: a challenge, a picture, or a line with its board's code.

import { Copy, Reply, Save, Send, TextQuote } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { attempt, copy } from "../../app/actions";
import { query, send } from "../../app/backend";
import { shareText } from "../../app/format";
import { notify, settings, shown } from "../../app/state";
import { t } from "../../app/words";
import { MAX_NAME_LENGTH } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { TextField } from "../../widgets/fields";
import { CARD, factsOf, paintCard } from "./card";
import { sendText } from "./send";
import "./sharing.css";

function copyPicture(png: Blob): void {
  navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]).then(
    () => notify({ message: t("card-copied"), problem: false }),
    () => notify({ message: t("card-not-copied"), problem: true }),
  );
}

async function savePicture(png: Blob): Promise<void> {
  await query("export_card", { png: [...new Uint8Array(await png.arrayBuffer())] });
}

export function Share(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [png, setPng] = useState<Blob | null>(null);
  const { game, summary, ghost } = shown.value ?? {};
  const challenge = summary?.challenge;
  // A friend should see who has sent it, so whoever has no name yet is asked for one.
  const [name, setName] = useState(settings.value.player ? null : "");
  const sign = (): void => {
    if (name?.trim()) attempt(send("rename_player", { name }));
  };
  const facts = game && summary && factsOf(game, summary);
  useEffect(() => {
    const element = canvas.current;
    if (element && facts) void paintCard(element, facts).then(() => element.toBlob(setPng));
  }, [summary?.result.player]);
  const footer = (
    <>
      <Button
        icon={Save}
        label={t("card-save")}
        disabled={!png}
        onClick={() => png && void savePicture(png)}
      />
      {"ClipboardItem" in window && (
        <Button
          icon={Copy}
          label={t("card-copy")}
          disabled={!png}
          onClick={() => png && copyPicture(png)}
        />
      )}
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
          onClick={() =>
            sendText(
              challenge,
              ghost?.challenger
                ? "challenge-reply-copied"
                : summary.link
                  ? "link-copied"
                  : "challenge-copied",
            )
          }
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
      {challenge && name !== null && (
        <div onFocusOut={sign}>
          <TextField
            label={t("share-name")}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={setName}
            onEnter={sign}
          />
        </div>
      )}
    </Sheet>
  );
}
