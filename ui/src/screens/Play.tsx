import { Copy, House, Play as PlayIcon, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { copyCode, goHome, restart, resume } from "../actions";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { isWatching, status, table, versus } from "../state";
import { Button } from "../widgets/Button";
import { useFirstFocus } from "../widgets/focus";
import { Hud } from "./Hud";
import { SheetButtons } from "./menu";
import { ReplayStrip, ReplayTools } from "./Replay";
import { Strip } from "./Strip";
import { Tools } from "./Tools";
import { Countdown } from "./versus/Countdown";
import { RaceTools } from "./versus/RaceTools";
import { Rivals } from "./versus/Rivals";

function PausePanel(): JSX.Element {
  const [words, code] = [t.value, table.value?.game.code];
  return (
    <section class="pause" aria-labelledby="pause-title" ref={useFirstFocus()}>
      <h2 id="pause-title">{words.pause.title}</h2>
      <Button first look="primary" icon={PlayIcon} label={words.pause.resume} onClick={resume} />
      <Button icon={RotateCcw} label={words.pause.restart} onClick={restart} />
      <SheetButtons sheets={["new-game", "open", "settings", "help"]} />
      <Button icon={House} label={words.home.label} onClick={goHome} />
      {code && (
        <Button look="quiet" icon={Copy} label={words.pause.copy(code)} onClick={copyCode} />
      )}
    </section>
  );
}

export function Play(): JSX.Element {
  const race = versus.value?.room && versus.value;
  return (
    <main class="play">
      <h1 class="unseen">{t.value.title}</h1>
      <div class="top">
        <Hud />
        {isWatching.value ? <ReplayTools /> : race ? <RaceTools /> : <Tools />}
      </div>
      <div class="arena">
        <div class="table">
          <Board />
          {status.value === "paused" &&
            (race ? <Countdown ms={race.countdownMs ?? 0} /> : <PausePanel />)}
        </div>
        {race && <Rivals />}
      </div>
      {isWatching.value ? <ReplayStrip /> : <Strip />}
    </main>
  );
}
