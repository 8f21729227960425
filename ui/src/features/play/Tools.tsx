// The buttons above the board.

import { computed } from "@preact/signals";
import {
  Eye,
  History,
  Lightbulb,
  PartyPopper,
  Pause,
  Redo2,
  Shuffle,
  Square,
  Undo2,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import * as act from "../../app/actions";
import { isBetweenStages, shown, status, steady } from "../../app/state";
import { t } from "../../app/words";
import type { Offer } from "../../bindings";
import { nudging } from "./commentary";
import { labelOf, priceOf } from "./prices";

interface ToolProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  enabled?: boolean;
  cost?: string;
  calls?: boolean;
  repeats?: boolean;
  /** Unseen for now. It keeps its place, so that no other tool moves when it comes. */
  waits?: boolean;
}

export function Tool({
  icon: Icon,
  label,
  onClick,
  enabled = true,
  cost,
  calls,
  repeats,
  waits,
}: ToolProps): JSX.Element {
  // Not `disabled`: that would drop the keyboard's focus at the end of the undo history.
  return (
    <button
      type="button"
      class={calls ? "button tool calls" : "button tool"}
      aria-disabled={!enabled}
      data-waits={waits ? true : undefined}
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

export const TOOLS: Record<Offer["tool"], [LucideIcon, () => void]> = {
  hint: [Lightbulb, act.hint],
  reshuffle: [Shuffle, act.reshuffle],
  reveal: [Eye, act.toggleRevealing],
  undo: [Undo2, act.undo],
  redo: [Redo2, act.redo],
  rewind: [History, act.rewind],
  firecracker: [PartyPopper, act.firecracker],
};

function Offered({ offer, waits }: { offer: Offer; waits: boolean }): JSX.Element {
  const { tool, price, refusal } = offer;
  const [icon, use] = TOOLS[tool];
  const isStop = tool === "reveal" && act.revealing.value;
  return (
    <Tool
      icon={isStop ? Square : icon}
      label={isStop ? t("hud-stop-revealing") : labelOf(offer)}
      onClick={use}
      enabled={!refusal}
      waits={waits}
      cost={priceOf(offer)}
      calls={
        tool === "firecracker"
          ? !refusal
          : nudging.value && (tool === "hint" || tool === "reshuffle")
      }
      repeats={(tool === "undo" || tool === "redo") && !price}
    />
  );
}

// The way back to a winnable position is offered under the board, when it is needed.
const offers = steady(() => shown.value?.game.offers.filter(({ tool }) => tool !== "rewind"));
const isGuided = computed(() => !!shown.value?.guide);

export function Tools(): JSX.Element {
  return (
    <div class="tools" role="group" aria-label={t("hud-tools")}>
      <Tool
        icon={Pause}
        label={t("hud-pause")}
        onClick={act.togglePause}
        enabled={
          status.value === "playing" || (status.value === "paused" && !isBetweenStages.value)
        }
      />
      {offers.value?.map((offer) => (
        <Offered
          key={offer.tool}
          offer={offer}
          waits={isGuided.value || (offer.tool === "redo" && !!offer.refusal)}
        />
      ))}
    </div>
  );
}
