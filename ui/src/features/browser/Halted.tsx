import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { halted } from "./state";
import "./browser.css";

/** Loading the page again goes on from what is stored. */
export function Halted(): JSX.Element {
  const why = halted.value ?? "failed";
  return (
    <Dialog class="halted">
      <h2 id="dialog-title">{t(`browser-${why}`)}</h2>
      <Button
        first
        look="primary"
        icon={Play}
        label={t("browser-go-on")}
        onClick={() => location.reload()}
      />
    </Dialog>
  );
}
