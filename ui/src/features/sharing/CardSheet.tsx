import { Copy, Save } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { query } from "../../app/backend";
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

export function CardSheet(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [png, setPng] = useState<Blob | null>(null);
  const { game, summary } = shown.value ?? {};
  const facts = game && summary && factsOf(game, summary);
  useEffect(() => {
    const element = canvas.current;
    if (element && facts) void paintCard(element, facts).then(() => element.toBlob(setPng));
  }, []);
  const footer = (
    <>
      <Button
        icon={Save}
        label={t("replay-save")}
        disabled={!png}
        onClick={() => png && void savePicture(png)}
      />
      <Button
        icon={Copy}
        label={t("card-copy")}
        disabled={!png}
        onClick={() => png && copyPicture(png)}
      />
    </>
  );
  return (
    <Sheet class="picture-card" title={t("card-title")} footer={footer}>
      <canvas
        ref={canvas}
        {...CARD}
        role="img"
        aria-label={facts?.lines.map(({ text }) => text).join(". ")}
      />
    </Sheet>
  );
}
