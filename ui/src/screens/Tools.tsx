// The buttons above the board.

import {
  Eye,
  Lightbulb,
  Pause,
  Redo2,
  Shuffle,
  Square,
  Undo2,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import * as act from "../actions";
import { t } from "../i18n";
import { nudging } from "../remarks";
import { table } from "../state";

interface ToolProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  enabled?: boolean;
  cost?: string;
  calls?: boolean;
}

export function Tool({
  icon: Icon,
  label,
  onClick,
  enabled = true,
  cost,
  calls,
}: ToolProps): JSX.Element {
  // Not `disabled`: that would drop the keyboard's focus at the end of the undo history.
  return (
    <button
      type="button"
      class={calls ? "button tool calls" : "button tool"}
      aria-disabled={!enabled}
      onClick={onClick}
    >
      <Icon aria-hidden="true" />
      {label}
      {cost && <small>{cost}</small>}
    </button>
  );
}

/** A label, with how many are left where they are limited. */
const counted = (label: string, left?: number): string =>
  left === undefined ? label : `${label} ${left}`;

export function Tools(): JSX.Element | null {
  if (!table.value) return null;
  const [{ game }, words] = [table.value, t.value.hud];
  const live = game.status === "playing";
  const cost = (ms: number): string =>
    ms ? words[game.limitMs === null ? "added" : "taken"](ms / 1000) : "";
  const [calls, revealing] = [nudging.value, act.revealing.value];
  return (
    <div class="tools" role="group" aria-label={words.tools}>
      <Tool
        icon={Lightbulb}
        label={counted(words.hint, game.allowance?.hints)}
        onClick={act.hint}
        enabled={live}
        cost={cost(game.tariff.hintMs)}
        calls={calls}
      />
      {game.setup.mode === "puzzle" ? (
        <Tool
          icon={revealing ? Square : Eye}
          label={revealing ? words.stopRevealing : words.reveal}
          onClick={act.toggleRevealing}
          enabled={live}
        />
      ) : (
        <Tool
          icon={Shuffle}
          label={counted(words.reshuffle, game.allowance?.reshuffles)}
          onClick={act.reshuffle}
          enabled={live}
          cost={cost(game.tariff.reshuffleMs)}
          calls={calls}
        />
      )}
      <Tool
        icon={Undo2}
        label={words.undo}
        onClick={act.undo}
        enabled={live && game.canUndo}
        cost={cost(game.tariff.undoMs)}
      />
      <Tool icon={Redo2} label={words.redo} onClick={act.redo} enabled={live && game.canRedo} />
      <Tool
        icon={Pause}
        label={words.pause}
        onClick={act.togglePause}
        enabled={live || game.status === "paused"}
      />
    </div>
  );
}
