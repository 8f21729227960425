import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { TransferButtons } from "../../widgets/menu";
import { installation, isInstalled, noteSeen } from "./offer";
import "./browser.css";

/** Only Safari on an iPhone or an iPad has this property. */
const isApple = "standalone" in navigator;

function install(): void {
  void installation.value?.prompt();
  installation.value = null;
}

export function Safekeeping(): JSX.Element {
  useEffect(noteSeen, []);
  return (
    <Sheet class="safekeeping" title={t("browser-keep")} footer={<TransferButtons />}>
      <p>{t("browser-keep-why")}</p>
      {!isInstalled && <h3>{t("browser-install")}</h3>}
      {installation.value ? (
        <Button look="primary" icon={Plus} label={t("browser-install")} onClick={install} />
      ) : (
        !isInstalled && <p>{t(isApple ? "browser-install-apple" : "browser-install-how")}</p>
      )}
      <h3>{t("browser-export")}</h3>
      <p>{t("browser-export-how")}</p>
    </Sheet>
  );
}
