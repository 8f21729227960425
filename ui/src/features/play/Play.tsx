import {
  Copy,
  House,
  LayoutGrid,
  Pencil,
  Play as PlayIcon,
  RefreshCw,
  RotateCcw,
} from "lucide-preact";
import type { JSX } from "preact";
import { copyCode, dealAnother, goHome, restart, resume, show } from "../../app/actions";
import { baseOf } from "../../app/setups";
import { isBetweenStages, isWatching, shown, status, versus, type Sheet } from "../../app/state";
import { t } from "../../app/words";
import type { Setup } from "../../bindings";
import { Button } from "../../widgets/Button";
import { useFirstFocus } from "../../widgets/focus";
import { SheetButtons } from "../../widgets/menu";
import { ReplayTools, Transport } from "../replay/Replay";
import { Gifts } from "../run/gauges";
import { Countdown } from "../versus/Countdown";
import { RaceTools } from "../versus/RaceTools";
import { Rivals } from "../versus/Rivals";
import { Matched } from "../workshop/Matched";
import { Hud } from "./Hud";
import { LiveBoard } from "./LiveBoard";
import { StatusLine } from "./StatusLine";
import { TimeBar } from "./TimeBar";
import { Tools } from "./Tools";
import "./play.css";
import "./panels.css";
import "./sides.css";
import "./upright.css";

/** Where each mode's board is chosen. */
const FORMS: Partial<Record<Setup["mode"], Sheet>> = {
  classic: "new-game",
  countdown: "new-game",
  puzzle: "new-game",
  drawn: "new-game",
  practice: "new-game",
  relaxed: "relaxed",
  run: "run",
  journey: "journey",
  daily: "daily",
  words: "workshop",
};

function PausePanel(): JSX.Element {
  const { game, trial, drill } = shown.value ?? {};
  const [code, form] = [game?.code, game && FORMS[baseOf(game.setup).mode]];
  return (
    <section class="pause" aria-labelledby="pause-title" ref={useFirstFocus()}>
      <h2 id="pause-title">{t("pause-title")}</h2>
      {game?.stage && <Gifts gifts={game.stage.gifts} />}
      <Button first look="primary" icon={PlayIcon} label={t("pause-resume")} onClick={resume} />
      <Button
        icon={RotateCcw}
        label={t(game?.stage ? "run-restart" : "pause-restart")}
        onClick={restart}
      />
      {trial ? (
        <Button icon={Pencil} label={t("editor-back")} onClick={() => show("workshop")} />
      ) : (
        game?.mode.next === "another" &&
        !drill && (
          <Button
            icon={RefreshCw}
            label={t(game.stage ? "run-another" : "pause-another")}
            shortcut="F2"
            onClick={dealAnother}
          />
        )
      )}
      {form && !trial && (
        <Button icon={LayoutGrid} label={t("relaxed-change")} onClick={() => show(form)} />
      )}
      <SheetButtons sheets={["settings", "help"]} />
      <Button icon={House} label={t("home-label")} onClick={goHome} />
      {code && (
        <Button look="quiet" icon={Copy} label={t("pause-copy", { code })} onClick={copyCode} />
      )}
    </section>
  );
}

/** By itself, so that a move does not render the whole screen again. */
function Words(): JSX.Element | null {
  const { id, drill, game } = shown.value ?? {};
  return drill && game ? <Matched key={id} drill={drill} grid={game.grid} /> : null;
}

export function Play(): JSX.Element {
  const race = versus.value?.room && versus.value;
  return (
    <main class="play">
      <h1 class="unseen">{t("title")}</h1>
      <div class="top">
        <Hud />
        {isWatching.value ? <ReplayTools /> : race ? <RaceTools /> : <Tools />}
      </div>
      <TimeBar />
      <div class="arena">
        <div class="table">
          <LiveBoard />
          {status.value === "paused" &&
            !isBetweenStages.value &&
            (race ? <Countdown ms={race.countdownMs ?? 0} /> : <PausePanel />)}
        </div>
        {race && <Rivals />}
        <Words />
      </div>
      {isWatching.value ? <Transport /> : <StatusLine />}
    </main>
  );
}
