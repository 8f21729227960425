// After a board of words: what comes back, and at the list's end what to practise.

import { BookOpenCheck, House, Play } from "lucide-preact";
import type { JSX } from "preact";
import { attempt, continueGame, goHome } from "../../app/actions";
import { send } from "../../app/backend";
import { exactClock } from "../../app/format";
import { unfinished } from "../../app/state";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { SheetButtons } from "../../widgets/menu";
import { shownResult } from "../play/ending";
import { ResultDialog } from "../play/ResultDialog";
import { PairList } from "./PairList";

export function WordsResult(): JSX.Element | null {
  const { summary, drill, game } = shownResult.value ?? {};
  if (!summary || !drill) return null;
  const next = unfinished.value.find(({ setup }) => setup.mode === "words");
  const pairs = drill.toPractise.map(({ pair }) => pair);
  const right = drill.list.pairs.filter(([a, b]) => !pairs.some(([c, d]) => a === c && b === d));
  const practise = (): void => attempt(send("play_list", { list: { ...drill.list, pairs } }));
  const heading = t(next ? "words-coming-back" : "words-to-practise");
  const buttons = (
    <>
      {next || pairs.length > 0 ? (
        <Button
          first
          look="primary"
          icon={Play}
          label={t(next ? "relaxed-next" : "words-practise")}
          onClick={next ? (): void => continueGame(next.id) : practise}
        />
      ) : null}
      <SheetButtons sheets={["workshop"]} />
      <Button first icon={House} label={t("home-label")} onClick={goHome} />
    </>
  );
  return (
    <ResultDialog
      class="restful words-result"
      result={summary.result}
      icon={BookOpenCheck}
      title={t(next ? "result-won" : "words-done")}
      onCancel={goHome}
      buttons={buttons}
    >
      <p class="tally">
        {t("words-progress", { n: drill.known, total: drill.total })}
        {game?.mode.shows.clock && ` · ${exactClock(summary.result.timeMs)}`}
      </p>
      <p class="note">{pairs.length > 0 ? heading : t("words-flawless")}</p>
      {pairs.length > 0 && <PairList pairs={pairs} label={heading} />}
      {right.length > 0 && pairs.length > 0 && <p class="note">{t("words-matched")}</p>}
      {right.length > 0 && <PairList pairs={right} label={t("words-matched")} />}
    </ResultDialog>
  );
}
