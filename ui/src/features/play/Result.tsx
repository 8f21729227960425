import { computed, effect, signal } from "@preact/signals";
import {
  Copy,
  Eye,
  Ghost,
  Hourglass,
  House,
  Medal,
  Play,
  RotateCcw,
  Trophy,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { copy, copyCode, goHome, playOnce, race, restart, show, watch } from "../../app/actions";
import {
  describeBest,
  describeHelp,
  describeSetup,
  exactClock,
  shareText,
  tenths,
} from "../../app/format";
import { settings, shown } from "../../app/state";
import { t, type Label } from "../../app/words";
import type { GameResult, GameView, Mode, ShownGame, Summary } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Figure } from "../../widgets/Figure";
import { SheetButtons } from "../../widgets/menu";
import { Stars } from "../../widgets/Stars";
import { ResultDialog } from "./ResultDialog";

/** Long enough to see the last pair go, and for a hurried click not to land on a button. */
const DELAY_MS = 450;

/** The finished game whose panel is up. */
export const shownResult = signal<ShownGame | null>(null);

const finishedId = computed(() => shown.value?.summary?.result.id);
effect(() => {
  shownResult.value = null;
  if (!finishedId.value) return;
  const timer = setTimeout(() => (shownResult.value = shown.value), DELAY_MS);
  return (): void => {
    clearTimeout(timer);
  };
});

const PRAISE = {
  time: "result-best-time",
  score: "result-best-score",
  help: "result-best-puzzle",
} as const;

/** The way on that each mode may ask for, and the sheet that has more. */
function onward(
  { setup, mode }: GameView,
  result: GameResult,
): [Label, LucideIcon, () => void, "daily" | "records"] {
  switch (mode.next) {
    case "another":
      return ["result-another", Play, (): void => playOnce(setup), "records"];
    case "usual":
      return ["result-another", Play, (): void => playOnce(settings.value.setup), "records"];
    case "level":
      return ["journey-next", Play, (): void => show("journey"), "records"];
    case "share":
      return ["daily-share", Copy, (): void => copy(shareText(result, mode.details)), "daily"];
  }
}

function Choices({
  game,
  summary: { result, leader },
}: {
  game: GameView;
  summary: Summary;
}): JSX.Element {
  const [{ code }, [label, icon, go, more]] = [result, onward(game, result)];
  return (
    <>
      <Button first look="primary" icon={icon} label={t(label)} onClick={go} />
      <Button icon={RotateCcw} label={t("result-again")} onClick={restart} />
      <Button
        icon={Ghost}
        label={t("replay-race-best")}
        disabled={!leader}
        onClick={() => race(leader ?? "")}
      />
      <Button icon={Eye} label={t("replay-watch")} onClick={() => watch(result.id)} />
      <SheetButtons sheets={[more]} />
      <Button icon={House} label={t("home-label")} onClick={goHome} />
      {code && (
        <Button look="quiet" icon={Copy} label={t("pause-copy", { code })} onClick={copyCode} />
      )}
    </>
  );
}

/** What there is to celebrate. */
export function praiseOf(
  { result, placing, isOwnBest, boardBest }: Summary,
  mode: Mode,
): Label | undefined {
  if (placing?.rank === 1) return PRAISE[mode.ranksBy];
  if (isOwnBest) return "result-own-best";
  return result.practised && boardBest?.id === result.id ? "result-board-best" : undefined;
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
  const { ownBests, summary, game, ghost } = shownResult.value;
  const [{ result }, praise] = [summary, praiseOf(summary, game.mode)];
  const ending =
    result.outcome === "won" || result.outcome === "revealed" ? result.outcome : "time-up";
  // A ghost that ran out of time has no finish to compare with.
  const lead = result.outcome === "won" ? ghost?.leadMs : null;
  const mark = !result.practised && describeBest(game.mode, ownBests);
  return (
    <ResultDialog
      class={praise ? "best" : ""}
      result={result}
      icon={praise ? Trophy : { won: Medal, "time-up": Hourglass, revealed: Eye }[ending]}
      title={t(`result-${ending}`)}
      onCancel={goHome}
      buttons={<Choices game={game} summary={summary} />}
    >
      {summary.stars !== null && <Stars count={summary.stars} />}
      {praise && <p class="praise">{t(praise)}</p>}
      {typeof lead === "number" && (
        <p>{t(lead < 0 ? "replay-beaten" : "replay-beat", { seconds: tenths(lead) })}</p>
      )}
      <dl class="figures">
        {game.mode.shows.clock && (
          <Figure name="time" label={t("hud-time")}>
            {exactClock(result.timeMs)}
          </Figure>
        )}
        <Figure name="score" label={t("hud-score")}>
          {result.score}
        </Figure>
        <Standing game={game} summary={summary} />
      </dl>
      <p class="note">{describeSetup(game)}</p>
      <p class="note">
        {describeHelp(result.help)}
        {mark && ` · ${t(summary.isOwnBest ? "result-previous" : "result-to-beat", { mark })}`}
      </p>
      {result.practised && <p class="note">{t("result-practised")}</p>}
    </ResultDialog>
  );
}
