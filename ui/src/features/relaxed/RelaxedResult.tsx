import { Flower2, House, LayoutGrid, Play } from "lucide-preact";
import type { JSX } from "preact";
import { dealAnother, goHome, show } from "../../app/actions";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { GameButton } from "../../widgets/menu";
import { shownResult } from "../play/ending";
import { ResultDialog } from "../play/ResultDialog";
import "./relaxed.css";

export function RelaxedResult(): JSX.Element | null {
  if (!shownResult.value?.summary) return null;
  const { summary, boardsCleared } = shownResult.value;
  const buttons = (
    <>
      <Button first look="primary" icon={Play} label={t("relaxed-next")} onClick={dealAnother} />
      <Button icon={LayoutGrid} label={t("relaxed-change")} onClick={() => show("relaxed")} />
      <GameButton action="review" id={summary.result.id} />
      <Button icon={House} label={t("home-label")} onClick={goHome} />
    </>
  );
  return (
    <ResultDialog
      class="restful"
      result={summary.result}
      icon={Flower2}
      title={t("result-won")}
      onCancel={goHome}
      buttons={buttons}
    >
      <p class="tally">{t("relaxed-count", { n: boardsCleared })}</p>
    </ResultDialog>
  );
}
