import type { JSX } from "preact";
import type { Shift } from "../bindings";

/** Where an arrow's middle is, which way it points in degrees from the right, and half its length. */
type Arrow = [x: number, y: number, degrees: number, half: number];

// prettier-ignore
export const ARROWS: Record<Shift, Arrow[]> = {
  none: [],
  down: [[12, 12, 90, 8]],
  up: [[12, 12, 270, 8]],
  left: [[12, 12, 180, 8]],
  right: [[12, 12, 0, 8]],
  "split-vertical": [[12, 6, 270, 4], [12, 18, 90, 4]],
  "gather-vertical": [[12, 6, 90, 4], [12, 18, 270, 4]],
  "split-horizontal": [[6, 12, 180, 4], [18, 12, 0, 4]],
  "gather-horizontal": [[6, 12, 0, 4], [18, 12, 180, 4]],
  "shear-horizontal": [[12, 7, 180, 8], [12, 17, 0, 8]],
  "shear-vertical": [[7, 12, 90, 8], [17, 12, 270, 8]],
  outward: [[6, 6, 225, 4], [18, 6, 315, 4], [6, 18, 135, 4], [18, 18, 45, 4]],
  inward: [[6, 6, 45, 4], [18, 6, 135, 4], [6, 18, 315, 4], [18, 18, 225, 4]],
};

/** What each shift looks like on a board that is turned a quarter, clockwise. */
export const TURNED: Record<Shift, Shift> = {
  none: "none",
  down: "left",
  up: "right",
  left: "up",
  right: "down",
  "split-vertical": "split-horizontal",
  "gather-vertical": "gather-horizontal",
  "split-horizontal": "split-vertical",
  "gather-horizontal": "gather-vertical",
  "shear-horizontal": "shear-vertical",
  "shear-vertical": "shear-horizontal",
  outward: "outward",
  inward: "inward",
};

export function ShiftIcon({ shift }: { shift: Shift }): JSX.Element {
  return (
    <svg
      class="lucide"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {shift === "none" && <rect x="6" y="6" width="12" height="12" rx="3" />}
      {ARROWS[shift].map(([x, y, degrees, half]) => (
        <path
          key={degrees}
          d={`M${-half} 0H${half}m-3.5 -3.5l3.5 3.5l-3.5 3.5`}
          transform={`translate(${x} ${y}) rotate(${degrees})`}
        />
      ))}
    </svg>
  );
}
