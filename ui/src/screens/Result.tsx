import { computed, effect, signal } from "@preact/signals";
import { Copy, Eye, Hourglass, House, Medal, Play, RotateCcw, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { copyCode, goHome, playAnother, restart } from "../actions";
import type { Sitting } from "../bindings";
import { describeHelp, describeSetup, exactClock } from "../format";
import { t } from "../i18n";
import { table } from "../state";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { Figure } from "../widgets/Figure";
import { SheetButtons } from "./menu";

/** Long enough to see the last pair go, and for a hurried click not to land on a button. */
const DELAY_MS = 450;

/** The finished game whose panel is up. */
export const shownResult = signal<Sitting | null>(null);

const finishedId = computed(() => table.value?.summary?.result.id);
effect(() => {
  shownResult.value = null;
  if (!finishedId.value) return;
  const timer = setTimeout(() => (shownResult.value = table.value), DELAY_MS);
  return (): void => {
    clearTimeout(timer);
  };
});

export function Result(): JSX.Element | null {
  if (!shownResult.value?.summary) return null;
  const { bests, summary, game } = shownResult.value;
  const [{ result, placing }, words] = [summary, t.value];
  const { mode } = result.setup;
  const isBest = placing?.rank === 1;
  const ending = result.outcome === "abandoned" ? "time-up" : result.outcome;
  const Icon = isBest ? Trophy : { won: Medal, "time-up": Hourglass, revealed: Eye }[ending];
  const praise = {
    classic: "bestTime",
    drawn: "bestTime",
    countdown: "bestScore",
    puzzle: "bestPuzzle",
  } as const;
  const mark =
    mode === "countdown"
      ? bests.score?.toString()
      : mode !== "puzzle" && bests.timeMs !== null && exactClock(bests.timeMs);
  return (
    <Dialog
      class={isBest ? "result best" : "result"}
      onCancel={goHome}
      describedBy="result-figures"
    >
      <div class="emblem">
        <Icon aria-hidden="true" />
      </div>
      <h2 id="dialog-title">{words.result[ending]}</h2>
      <div id="result-figures">
        {isBest && <p class="praise">{words.result[praise[mode]]}</p>}
        <dl class="figures">
          {mode !== "puzzle" && (
            <Figure name="time" label={words.hud.time}>
              {exactClock(result.timeMs)}
            </Figure>
          )}
          <Figure name="score" label={words.hud.score}>
            {result.score}
          </Figure>
          {placing ? (
            <Figure name="rank" label={words.result.rank}>
              {placing.rank}
              <small> / {placing.of}</small>
            </Figure>
          ) : (
            <Figure name="pairs" label={words.hud.pairs}>
              {game.pairsLeft}
            </Figure>
          )}
        </dl>
        <p class="note">{describeSetup(result.setup, words).join(" · ")}</p>
        <p class="note">
          {describeHelp(result.help, words)}
          {mark && ` · ${words.result[isBest ? "previous" : "toBeat"](mark)}`}
        </p>
      </div>
      <div class="buttons">
        <Button
          first
          look="primary"
          icon={Play}
          label={words.result.another}
          onClick={playAnother}
        />
        <Button icon={RotateCcw} label={words.result.again} onClick={restart} />
        <SheetButtons sheets={["records"]} />
        <Button icon={House} label={words.home.label} onClick={goHome} />
        {game.code && (
          <Button look="quiet" icon={Copy} label={words.pause.copy(game.code)} onClick={copyCode} />
        )}
      </div>
    </Dialog>
  );
}
