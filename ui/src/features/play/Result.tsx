import {
  Eye,
  Flag,
  HeartCrack,
  Hourglass,
  House,
  Medal,
  Pencil,
  Play,
  RotateCcw,
  Share2,
  Trophy,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { dealAnother, goHome, play, race, restart, show } from "../../app/actions";
import { describeDetails, describeHelp, describeIdea, describeSetup } from "../../app/format";
import { can } from "../../app/state";
import { t, type Label } from "../../app/words";
import type { GameView, ShownGame, Summary } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Demo } from "../../widgets/Demo";
import { keysOf } from "../../widgets/fields";
import { GameButton } from "../../widgets/menu";
import { Stars } from "../../widgets/Stars";
import { describeMargin } from "../replay/margin";
import { shownResult } from "./ending";
import { deservesTrophy, praiseOf } from "./praise";
import { ResultDialog } from "./ResultDialog";
import { Headline, Statistics } from "./ResultFigures";

const EMBLEMS = { won: Medal, "time-up": Hourglass, revealed: Eye, "out-of-lives": HeartCrack };

/** The way on that each mode may ask for. */
function wayOn({ mode }: GameView): [Label, LucideIcon, () => void] {
  switch (mode.next) {
    case "another":
      return [mode.shows.stage ? "run-another" : "result-another", Play, dealAnother];
    case "usual":
      return ["result-another", Play, play];
    case "level":
      return ["journey-next", Play, (): void => show("road")];
    case "chapter":
    case "ending":
      return ["journey-postcard", Flag, (): void => show("postcard")];
  }
}

function Choices({
  shown: { game, ghost },
  summary,
}: {
  shown: ShownGame;
  summary: Summary;
}): JSX.Element {
  const [label, icon, go] = wayOn(game);
  // A friend who is still ahead has the best game on this board.
  const isChasing = ghost?.challenger && (summary.margin?.lead ?? 0) <= 0;
  const best = summary.boardBest?.id;
  const again = best && !isChasing && can("race", best) ? (): void => race(best) : restart;
  // A friend is waiting to hear how it went.
  const isReply = !!ghost?.challenger && !!summary.challenge;
  const share = (): void => show("share");
  return (
    <>
      {isReply && (
        <Button first look="primary" icon={Share2} label={t("share-reply")} onClick={share} />
      )}
      <Button
        first={!isReply || undefined}
        look={isReply ? "plain" : "primary"}
        icon={icon}
        label={t(label)}
        shortcut={go === dealAnother ? "F2" : undefined}
        onClick={go}
      />
      <Button icon={RotateCcw} label={t("result-again")} onClick={again} />
      <GameButton action="review" id={summary.result.id} />
      {!isReply && <Button icon={Share2} label={t("share-title")} onClick={share} />}
      <Button icon={House} label={t("home-label")} onClick={goHome} />
    </>
  );
}

const backToEditor = (): void => show("workshop");

function AfterTrial(): JSX.Element {
  return (
    <>
      <Button first look="primary" icon={Pencil} label={t("editor-back")} onClick={backToEditor} />
      <Button icon={RotateCcw} label={t("result-again")} onClick={restart} />
      <Button icon={House} label={t("home-label")} onClick={goHome} />
    </>
  );
}

export function Result(): JSX.Element | null {
  const shown = shownResult.value;
  if (!shown?.summary) return null;
  const { summary, game, ghost, trial } = shown;
  const [{ result }, praise, hasTrophy] = [summary, praiseOf(shown), deservesTrophy(shown)];
  const ending = keysOf(EMBLEMS).find((it) => it === result.outcome) ?? "time-up";
  const won = game.stage ? "run-won" : game.pairsLeft > 0 ? "result-gold" : "result-won";
  const isRanked = game.mode.ranksBy !== "nothing" && !trial;
  return (
    <ResultDialog
      class={hasTrophy ? "best" : ""}
      result={result}
      icon={hasTrophy ? Trophy : EMBLEMS[ending]}
      title={t(praise ?? (ending === "won" ? won : `result-${ending}`))}
      caption={describeDetails(game.mode.details)}
      onCancel={trial ? backToEditor : goHome}
      buttons={trial ? <AfterTrial /> : <Choices shown={shown} summary={summary} />}
    >
      {summary.stars !== null && <Stars count={summary.stars} />}
      <Headline shown={shown} summary={summary} />
      {ghost && summary.margin && <p class="margin">{describeMargin(summary.margin, ghost)}</p>}
      <Statistics game={game} summary={summary} />
      <p class="note">
        {[!shown.picture && describeSetup(game), describeHelp(result)].filter(Boolean).join(" · ")}
      </p>
      {trial && <p class="note">{t("editor-trial")}</p>}
      {result.pictured && !trial && <p class="note">{t("album-no-table")}</p>}
      {result.practised && isRanked && <p class="note">{t("result-practised")}</p>}
      {game.mode.nextLevel?.idea && (
        <div class="coming">
          <Demo idea={game.mode.nextLevel.idea} />
          <p>
            <b>{t("journey-coming")}</b> {describeIdea(game.mode.nextLevel.idea)}
          </p>
        </div>
      )}
    </ResultDialog>
  );
}
