// What hands do by habit, and must not be paid for: clicking twice, and holding a key down.

let pressed: Element | null = null;

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest("button, label") : null;

/**
 * The second half of a double click does nothing, whether it lands on the same control or on one that
 * has taken its place. A control with `data-repeats` is meant to be clicked again and again.
 */
function onClick(event: MouseEvent): void {
  const [first, control] = [pressed, controlOf(event)];
  if (event.detail === 1) pressed = control;
  const repeats = control === first && control?.hasAttribute("data-repeats");
  if (event.detail < 2 || !control || repeats || control.querySelector("[type=text], textarea"))
    return;
  event.preventDefault();
  event.stopPropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  const isHeld = event.repeat && event.key === "Enter";
  if (isHeld && controlOf(event)?.matches("button:not([data-repeats])")) event.preventDefault();
}

export function forgiveHabits(): void {
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
