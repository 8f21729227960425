// The controls around a replay.

import { ChartColumn, Ghost, Pause, Play, Save, X } from "lucide-preact";
import type { JSX } from "preact";
import { openReview, race, stopWatching } from "../../app/actions";
import { query } from "../../app/backend";
import { clock, modeName, numeral } from "../../app/format";
import { can, shown } from "../../app/state";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Choice } from "../../widgets/fields";
import { useFirstFocus } from "../../widgets/focus";
import { Tool } from "../play/Tools";
import { playing, positionMs, seek, speed, togglePlayback } from "./playback";
import "./replay.css";

const SPEEDS = [0.5, 1, 2, 4];

export function ReplayTools(): JSX.Element | null {
  const result = shown.value?.watching?.result;
  if (!result) return null;
  return (
    <div class="tools">
      <p class="caption">
        <bdi>{result.player || t("records-replay")}</bdi>
        <small>{modeName(result.setup)}</small>
      </p>
      {can("review", result.id) && (
        <Tool icon={ChartColumn} label={t("review-title")} onClick={() => openReview(result.id)} />
      )}
      {can("race", result.id) && (
        <Tool icon={Ghost} label={t("replay-race")} onClick={() => race(result.id)} />
      )}
      <Tool
        icon={Save}
        label={t("replay-save")}
        onClick={() => void query("export_replay", { id: result.id })}
      />
      <Tool icon={X} label={t("close")} onClick={stopWatching} />
    </div>
  );
}

export function Transport(): JSX.Element {
  const [length, at] = [shown.value?.watching?.lengthMs ?? 0, positionMs.value];
  const [icon, label] = playing.value ? [Pause, t("hud-pause")] : [Play, t("replay-play")];
  return (
    <div class="transport" ref={useFirstFocus()}>
      <Button first look="icon" icon={icon} label={label} onClick={togglePlayback} />
      <div class="slider">
        <input
          type="range"
          aria-label={t("replay-position")}
          aria-valuetext={clock(shown.value?.game.elapsedMs ?? 0)}
          value={(100 * at) / length}
          step="any"
          style={{ "--filled": `${(100 * at) / length}%` }}
          onInput={({ currentTarget }) => seek((currentTarget.valueAsNumber * length) / 100)}
        />
      </div>
      <Choice
        label={t("replay-speed")}
        options={SPEEDS.map((value) => ({ value, label: `${numeral(value)}×` }))}
        value={speed.value}
        onChange={(chosen) => (speed.value = chosen)}
      />
    </div>
  );
}
