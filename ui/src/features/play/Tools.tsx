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
import * as act from "../../app/actions";
import { isBetweenStages, shown } from "../../app/state";
import { t } from "../../app/words";
import { nudging } from "./commentary";
import { counted, hintPrice, reshuffleLabel, reshufflePrice, timePrice } from "./prices";

interface ToolProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  enabled?: boolean;
  cost?: string;
  calls?: boolean;
  repeats?: boolean;
}

export function Tool({
  icon: Icon,
  label,
  onClick,
  enabled = true,
  cost,
  calls,
  repeats,
}: ToolProps): JSX.Element {
  // Not `disabled`: that would drop the keyboard's focus at the end of the undo history.
  return (
    <button
      type="button"
      class={calls ? "button tool calls" : "button tool"}
      aria-disabled={!enabled}
      data-repeats={repeats ? true : undefined}
      // The focus stays on the board, or the next Space would press this again.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Icon aria-hidden="true" />
      {label}
      {cost && <small class="badge">{cost}</small>}
    </button>
  );
}

export function Tools(): JSX.Element | null {
  if (!shown.value) return null;
  const { game } = shown.value;
  const live = game.status === "playing";
  const [calls, revealing] = [nudging.value, act.revealing.value];
  return (
    <div class="tools" role="group" aria-label={t("hud-tools")}>
      <Tool
        icon={Lightbulb}
        label={counted(t("hud-hint"), game.allowance?.hints)}
        onClick={act.hint}
        enabled={live && !game.burntOut && !game.stuck}
        cost={hintPrice(game)}
        calls={calls}
      />
      {game.mode.allows.reveal ? (
        <Tool
          icon={revealing ? Square : Eye}
          label={revealing ? t("hud-stop-revealing") : t("hud-reveal")}
          onClick={act.toggleRevealing}
          enabled={live}
        />
      ) : (
        <Tool
          icon={Shuffle}
          label={reshuffleLabel(game)}
          onClick={act.reshuffle}
          enabled={live && !game.burntOut}
          cost={reshufflePrice(game)}
          calls={calls}
        />
      )}
      {game.mode.allows.undo && (
        <>
          <Tool
            repeats={!game.tariff.undoMs}
            icon={Undo2}
            label={t("hud-undo")}
            onClick={act.undo}
            enabled={live && game.canUndo}
            cost={timePrice(game, game.tariff.undoMs)}
          />
          <Tool
            repeats
            icon={Redo2}
            label={t("hud-redo")}
            onClick={act.redo}
            enabled={live && game.canRedo}
          />
        </>
      )}
      <Tool
        icon={Pause}
        label={t("hud-pause")}
        onClick={act.togglePause}
        enabled={live || (game.status === "paused" && !isBetweenStages.value)}
      />
    </div>
  );
}
