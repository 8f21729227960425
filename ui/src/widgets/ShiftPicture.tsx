import type { JSX } from "preact";
import { calm } from "../app/appearance";
import type { Shift, Slide } from "../bindings";
import { ShiftIcon } from "./ShiftIcon";

/** A few tiles that slide as the shift takes them, over and over; with less motion, its arrows. */
export function ShiftPicture({ shift, slides }: { shift: Shift; slides?: Slide[] }): JSX.Element {
  if (calm.value || !slides) return <ShiftIcon shift={shift} />;
  return (
    <svg class="sliding" viewBox="-0.35 -0.35 4.5 4.5" aria-hidden="true">
      {slides.map(({ from: [row, col], to }) => (
        <rect
          key={`${row} ${col}`}
          x={col}
          y={row}
          width="0.8"
          height="0.8"
          rx="0.2"
          style={{ "--to": `${to[1] - col}px, ${to[0] - row}px` }}
        />
      ))}
    </svg>
  );
}
