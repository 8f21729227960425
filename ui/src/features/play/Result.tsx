import {
  Copy,
  Eye,
  Flag,
  Hourglass,
  HeartCrack,
  House,
  Medal,
  Pencil,
  Play,
  RotateCcw,
  Trophy,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { copy, goHome, playAnother, playOnce, restart, show } from "../../app/actions";
import {
  describeBest,
  describeHelp,
  describeIdea,
  describeSetup,
  exactClock,
  shareText,
} from "../../app/format";
import { settings } from "../../app/state";
import { t, type Label } from "../../app/words";
import type { GameResult, GameView, Summary } from "../../bindings";
import { Button } from "../../widgets/Button";
import { CountUp } from "../../widgets/CountUp";
import { Demo } from "../../widgets/Demo";
import { keysOf } from "../../widgets/fields";
import { Figure } from "../../widgets/Figure";
import { GameButton, SheetButtons } from "../../widgets/menu";
import { Stars } from "../../widgets/Stars";
import { describeMargin } from "../replay/margin";
import { StageFigure } from "../run/gauges";
import { Sharing } from "../sharing/Sharing";
import { shownResult } from "./ending";
import { deservesTrophy, praiseOf } from "./praise";
import { ResultDialog } from "./ResultDialog";

const EMBLEMS = { won: Medal, "time-up": Hourglass, revealed: Eye, "out-of-lives": HeartCrack };

/** The way on that each mode may ask for, and the sheet that has more. */
function onward(
  { setup, mode }: GameView,
  result: GameResult,
): [Label, LucideIcon, () => void, "daily" | "journey" | "records"] {
  switch (mode.next) {
    case "another":
      return [
        mode.shows.stage ? "run-another" : "result-another",
        Play,
        (): void => playAnother(setup),
        "records",
      ];
    case "usual":
      return ["result-another", Play, (): void => playAnother(settings.value.setup), "records"];
    case "level":
      return [
        "journey-next",
        Play,
        (): void => playOnce({ mode: "journey", level: mode.nextLevel?.id ?? "" }),
        "journey",
      ];
    case "ending":
      return ["ending-open", Flag, (): void => show("ending"), "journey"];
    case "share":
      return ["daily-share", Copy, (): void => copy(shareText(result, mode.details)), "daily"];
  }
}

function Choices({ game, summary }: { game: GameView; summary: Summary }): JSX.Element {
  const { result, leader } = summary;
  const [label, icon, go, more] = onward(game, result);
  return (
    <>
      <Button first look="primary" icon={icon} label={t(label)} onClick={go} />
      <Button
        icon={RotateCcw}
        label={t(game.stage ? "run-again" : "result-again")}
        onClick={restart}
      />
      {leader && <GameButton action="race" id={leader} label={t("replay-race-best")} />}
      <GameButton action="review" id={result.id} />
      <GameButton action="watch" id={result.id} />
      <SheetButtons sheets={[more]} />
      <Button icon={House} label={t("home-label")} onClick={goHome} />
      <Sharing summary={summary} />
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

function Standing({
  game,
  summary: { result, placing, boardBest },
}: {
  game: GameView;
  summary: Summary;
}): JSX.Element {
  const mark = result.practised && boardBest && describeBest(game.mode, boardBest);
  if (placing) {
    return (
      <Figure name="rank" label={t("result-rank")}>
        {placing.rank}
        <small> / {placing.of}</small>
      </Figure>
    );
  }
  return mark ? (
    <Figure name="board-best" label={t("result-on-board")}>
      {mark}
    </Figure>
  ) : (
    <Figure name="pairs" label={t("hud-pairs")}>
      {game.pairsLeft}
    </Figure>
  );
}

export function Result(): JSX.Element | null {
  if (!shownResult.value?.summary) return null;
  const { ownBests, summary, game, ghost, trial } = shownResult.value;
  const [{ result }, praise] = [summary, praiseOf(shownResult.value)];
  const hasTrophy = deservesTrophy(shownResult.value);
  const ending = keysOf(EMBLEMS).find((it) => it === result.outcome) ?? "time-up";
  const isRanked = game.mode.ranksBy !== "nothing" && !trial;
  const mark = !trial && !result.practised && !result.pictured && describeBest(game.mode, ownBests);
  return (
    <ResultDialog
      class={hasTrophy ? "best" : ""}
      result={result}
      icon={hasTrophy ? Trophy : EMBLEMS[ending]}
      title={t(game.stage && ending === "won" ? "run-won" : `result-${ending}`)}
      onCancel={trial ? backToEditor : goHome}
      buttons={trial ? <AfterTrial /> : <Choices game={game} summary={summary} />}
    >
      {summary.stars !== null && <Stars count={summary.stars} />}
      {praise && <p class="praise">{t(praise)}</p>}
      {ghost && summary.margin && <p>{describeMargin(summary.margin, ghost)}</p>}
      <dl class="figures">
        {game.mode.shows.clock && (
          <Figure name="time" label={t("hud-time")}>
            {exactClock(result.timeMs)}
          </Figure>
        )}
        {game.stage && <StageFigure {...game.stage} />}
        {game.bonus > 0 && (
          <Figure name="bonus" label={t("result-bonus")}>
            +<CountUp to={game.bonus} />
          </Figure>
        )}
        {isRanked && (
          <Figure name="score" label={t("hud-score")}>
            <CountUp from={result.score - game.bonus} to={result.score} />
          </Figure>
        )}
        {isRanked && <Standing game={game} summary={summary} />}
      </dl>
      <p class="note">{describeSetup(game)}</p>
      <p class="note">
        {describeHelp(result)}
        {mark && ` · ${t(summary.isOwnBest ? "result-previous" : "result-to-beat", { mark })}`}
      </p>
      {trial && <p class="note">{t("editor-trial")}</p>}
      {result.pictured && !trial && <p class="note">{t("album-no-table")}</p>}
      {result.practised && isRanked && <p class="note">{t("result-practised")}</p>}
      {game.mode.nextLevel?.idea && (
        <div class="coming">
          <Demo idea={game.mode.nextLevel.idea} />
          <p>{describeIdea(game.mode.nextLevel.idea)}</p>
        </div>
      )}
    </ResultDialog>
  );
}
