// Two players on one keyboard. Keys count by their place, whatever the layout or input method.

import type { Side } from "../../bindings";

export type Deed = "ArrowUp" | "ArrowLeft" | "ArrowDown" | "ArrowRight" | "pick" | "item";

const KEYS: Record<Side, Partial<Record<string, Deed>>> = {
  left: {
    KeyW: "ArrowUp",
    KeyA: "ArrowLeft",
    KeyS: "ArrowDown",
    KeyD: "ArrowRight",
    Space: "pick",
    KeyQ: "item",
  },
  right: {
    ArrowUp: "ArrowUp",
    ArrowLeft: "ArrowLeft",
    ArrowDown: "ArrowDown",
    ArrowRight: "ArrowRight",
    Enter: "pick",
    NumpadEnter: "pick",
    Backspace: "item",
  },
};

const [FIRST_REPEAT_MS, REPEAT_MS] = [260, 70];

/**
 * Takes the keyboard until `signal` aborts. The system repeats only the last key that went down, so
 * one player's press would stop the other's cursor; each half has its own timer instead.
 */
export function shareKeyboard(act: (half: Side, deed: Deed) => void, signal: AbortSignal): void {
  const held: Partial<Record<Side, { code: string; timer: number }>> = {};
  const release = (half: Side): void => clearTimeout(held[half]?.timer);
  const halfOf = (code: string): Side => (code in KEYS.left ? "left" : "right");

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    if (/^(Escape|Tab|F\d+)$/.test(code) || event.altKey || event.metaKey) return;
    // A stray letter must not open a sheet, or mute the game, under the other player.
    event.preventDefault();
    event.stopImmediatePropagation();
    const half = halfOf(code);
    const deed = KEYS[half][code];
    if (!deed || event.repeat) return;
    const step = (after: number): void => {
      act(half, deed);
      if (!deed.startsWith("Arrow")) return;
      release(half);
      held[half] = { code, timer: window.setTimeout(step, after, REPEAT_MS) };
    };
    step(FIRST_REPEAT_MS);
  };
  const onKeyUp = ({ code }: KeyboardEvent): void => {
    if (held[halfOf(code)]?.code === code) release(halfOf(code));
  };
  const releaseBoth = (): void => (["left", "right"] as const).forEach(release);
  addEventListener("keydown", onKeyDown, { capture: true, signal });
  addEventListener("keyup", onKeyUp, { capture: true, signal });
  addEventListener("blur", releaseBoth, { signal });
  signal.addEventListener("abort", releaseBoth, { once: true });
}
