// The two sides: how each looks, and what it plays with.

import { computed } from "@preact/signals";
import { duo } from "../../app/state";
import type { Side } from "../../bindings";
import type { Ink } from "../../board/drawing";

export const SIDES = ["left", "right"] as const;

/** Orange and violet, which the common kinds of colour blindness keep apart. */
export const INKS: Record<Side, Ink> = {
  left: ["#3d1500", "#e06100", "#ffe3c7"],
  right: ["#1c0f45", "#7040e8", "#e9e0ff"],
};

export const numberOf = (side: Side): number => SIDES.indexOf(side) + 1;

export const controls = computed(() => duo.value?.choice.controls);

export const hasKeys = (side: Side): boolean =>
  controls.value === "keys" || (controls.value === "mouse" && side === "left");
