import { Flower2, House, LayoutGrid, Play } from "lucide-preact";
import type { JSX } from "preact";
import { dealAnother, goHome, show } from "../../app/actions";
import { lookUp, t } from "../../app/words";
import { RELAXED_PICTURES } from "../../bindings";
import { Button } from "../../widgets/Button";
import { GameButton } from "../../widgets/menu";
import { collection, shownResult } from "../play/ending";
import { ResultDialog } from "../play/ResultDialog";
import "./relaxed.css";

export function RelaxedResult(): JSX.Element | null {
  if (!shownResult.value?.summary) return null;
  const { summary, boardsCleared, picture } = shownResult.value;
  const name = picture?.source.type === "drawing" ? picture.source.name : undefined;
  const kept = collection.value?.relaxedPictures ?? 0;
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
      caption={name && lookUp(`picture-${name}`)}
      onCancel={goHome}
      buttons={buttons}
    >
      <p class="tally">{t("relaxed-count", { n: boardsCleared })}</p>
      {name && <p class="note">{t("relaxed-kept", { n: kept, total: RELAXED_PICTURES })}</p>}
    </ResultDialog>
  );
}
