// A board or a list as a link, with a QR code that a class can scan from the wall.

import { Download, Send } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { query } from "../../app/backend";
import { brief } from "../../app/format";
import { t } from "../../app/words";
import type { Linked } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { pathOf, sideOf } from "./qr";
import { canShare, sendText } from "./send";
import "./sharing.css";

export interface Shared {
  name: string;
  thing: Linked;
  saveAsFile: () => void;
}

interface Made {
  link: string | null;
  code: boolean[][] | null;
}

async function make(thing: Linked): Promise<Made> {
  const link = await query("make_link", { thing });
  return { link, code: link === null ? null : await query("draw_qr_code", { link }) };
}

export function LinkSheet(props: Shared & { onClose: () => void }): JSX.Element | null {
  const { name, thing, saveAsFile, onClose } = props;
  const [made, setMade] = useState<Made | null>(null);
  useEffect(() => void make(thing).then(setMade), [thing]);
  if (!made) return null;
  const { link, code } = made;
  const footer = (
    <>
      <Button icon={Download} label={t("editor-export")} onClick={saveAsFile} />
      {link && (
        <Button
          first
          look="primary"
          icon={Send}
          label={t(canShare() ? "link-send" : "link-copy")}
          onClick={() => sendText(link, "link-copied")}
        />
      )}
    </>
  );
  return (
    <Sheet class="link-sheet" title={brief(name, 30)} footer={footer} onClose={onClose}>
      {code && (
        <svg role="img" aria-label={t("link-scan")} viewBox={`0 0 ${sideOf(code)} ${sideOf(code)}`}>
          <path d={pathOf(code)} />
        </svg>
      )}
      <p>{t(code ? "link-scan" : link ? "link-no-code" : "link-no-link")}</p>
    </Sheet>
  );
}
