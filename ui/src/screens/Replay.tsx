// The controls around a replay.

import { Ghost, Pause, Play, Save, X } from "lucide-preact";
import type { JSX } from "preact";
import { race, stopWatching } from "../actions";
import { backend } from "../backend";
import { clock, describeSetup } from "../format";
import { t } from "../i18n";
import { playing, positionMs, seek, speed, togglePlayback } from "../playback";
import { table } from "../state";
import { Button } from "../widgets/Button";
import { Choice } from "../widgets/fields";
import { useFirstFocus } from "../widgets/focus";
import { Tool } from "./Tools";

const SPEEDS = [0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));

export function ReplayTools(): JSX.Element | null {
  const [result, words] = [table.value?.watching?.result, t.value];
  if (!result) return null;
  return (
    <div class="tools">
      <p class="caption">
        <bdi>{result.player || words.records.replay}</bdi>
        <small>{describeSetup(result.setup, words)[0]}</small>
      </p>
      <Tool icon={Ghost} label={words.replay.race} onClick={() => race(result.id)} />
      <Tool
        icon={Save}
        label={words.replay.save}
        onClick={() => void backend.exportReplay(result.id)}
      />
      <Tool icon={X} label={words.close} onClick={stopWatching} />
    </div>
  );
}

export function ReplayStrip(): JSX.Element {
  const [length, at, words] = [
    table.value?.watching?.lengthMs ?? 0,
    positionMs.value,
    t.value.replay,
  ];
  const [icon, label] = playing.value ? [Pause, t.value.hud.pause] : [Play, words.play];
  return (
    <div class="transport" ref={useFirstFocus()}>
      <Button first look="icon" icon={icon} label={label} onClick={togglePlayback} />
      <div class="slider">
        <span>{clock(at)}</span>
        <input
          type="range"
          aria-label={words.position}
          aria-valuetext={clock(at)}
          value={(100 * at) / length}
          step="any"
          style={{ "--filled": `${(100 * at) / length}%` }}
          onInput={({ currentTarget }) => seek((currentTarget.valueAsNumber * length) / 100)}
        />
      </div>
      <Choice
        label={words.speed}
        options={SPEEDS}
        value={speed.value}
        onChange={(chosen) => (speed.value = chosen)}
      />
    </div>
  );
}
