// What hands do by habit, and must not be paid for: clicking twice, and holding a key down.

const DOUBLE_MS = 500;

/** How far apart the halves of a double click may land, and those of a double tap. */
const [MOUSE_SLOP, FINGER_SLOP] = [6, 24];

let pressed: Element | null = null;

/** The last click on a control, until the pointer goes down again. */
let clicked: MouseEvent | undefined;

const askedAt = new Map<string, number>();

/** Whether asking for `help` now is only the second half of a double press, of a key or a button. */
export function isEcho(help: string): boolean {
  const now = performance.now();
  if (now - (askedAt.get(help) ?? -Infinity) < DOUBLE_MS) return true;
  askedAt.set(help, now);
  return false;
}

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest("button, label") : null;

/**
 * The second half of a double click does nothing, whether it lands on the same control or on one that
 * has taken its place. A control with `data-repeats` is meant to be clicked again and again.
 */
function onClick(event: MouseEvent): void {
  const [first, control] = [pressed, controlOf(event)];
  if (event.detail === 1) pressed = control;
  if (control && event.detail > 0) clicked = event;
  const repeats = control === first && control?.hasAttribute("data-repeats");
  if (event.detail < 2 || !control || repeats || control.querySelector("[type=text], textarea"))
    return;
  event.preventDefault();
  event.stopPropagation();
}

/** Nor does it pick a tile. A board answers as the pointer goes down, when no click is counted yet. */
function onPointerDown(event: PointerEvent): void {
  const first = clicked;
  clicked = undefined;
  if (!first || !(event.target instanceof Element) || !event.target.closest(".board")) return;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  const isNear = distance <= (event.pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP);
  if (isNear && event.timeStamp - first.timeStamp < DOUBLE_MS) event.stopPropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  const isHeld = event.repeat && event.key === "Enter";
  if (isHeld && controlOf(event)?.matches("button:not([data-repeats])")) event.preventDefault();
}

export function forgiveHabits(): void {
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKeyDown, true);
}
