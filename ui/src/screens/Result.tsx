import { computed, effect, signal } from "@preact/signals";
import { Copy, Eye, Ghost, Hourglass, House, Medal, Play, RotateCcw, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { copy, copyCode, goHome, playAnother, race, restart, show, watch } from "../actions";
import type { Sitting, Summary } from "../bindings";
import { describeHelp, describeSetup, exactClock, shareText, tenths } from "../format";
import { t } from "../i18n";
import { table } from "../state";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { Figure } from "../widgets/Figure";
import { Stars } from "../widgets/Stars";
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

function Choices({ summary: { result, leader } }: { summary: Summary }): JSX.Element {
  const [{ setup, code }, words] = [result, t.value];
  const [label, onward] =
    setup.mode === "journey"
      ? [words.journey.next, (): void => show("journey")]
      : setup.mode === "daily"
        ? [words.daily.share, (): void => copy(shareText(result, words))]
        : [words.result.another, playAnother];
  return (
    <div class="buttons">
      <Button
        first
        look="primary"
        icon={setup.mode === "daily" ? Copy : Play}
        label={label}
        onClick={onward}
      />
      <Button icon={RotateCcw} label={words.result.again} onClick={restart} />
      <Button
        icon={Ghost}
        label={words.replay.raceBest}
        disabled={!leader}
        onClick={() => race(leader ?? "")}
      />
      <Button icon={Eye} label={words.replay.watch} onClick={() => watch(result.id)} />
      <SheetButtons sheets={[setup.mode === "daily" ? "daily" : "records"]} />
      <Button icon={House} label={words.home.label} onClick={goHome} />
      {code && (
        <Button look="quiet" icon={Copy} label={words.pause.copy(code)} onClick={copyCode} />
      )}
    </div>
  );
}

export function Result(): JSX.Element | null {
  if (!shownResult.value?.summary) return null;
  const { bests, summary, game, ghost } = shownResult.value;
  const [{ result, placing }, words] = [summary, t.value];
  const { mode } = result.setup;
  const isBest = placing?.rank === 1;
  const ending =
    result.outcome === "won" || result.outcome === "revealed" ? result.outcome : "time-up";
  const Icon = isBest ? Trophy : { won: Medal, "time-up": Hourglass, revealed: Eye }[ending];
  const praise = mode === "countdown" ? "bestScore" : mode === "puzzle" ? "bestPuzzle" : "bestTime";
  // A ghost that ran out of time has no finish to compare with.
  const lead = result.outcome === "won" ? ghost?.leadMs : null;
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
        {summary.stars !== null && <Stars count={summary.stars} />}
        {isBest && <p class="praise">{words.result[praise]}</p>}
        {typeof lead === "number" && (
          <p>{words.replay[lead < 0 ? "beaten" : "beat"](tenths(lead))}</p>
        )}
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
      <Choices summary={summary} />
    </Dialog>
  );
}
