import type { JSX } from "preact";
import { calm } from "../app/appearance";
import type { Shift, Slide } from "../bindings";
import { ShiftIcon } from "./ShiftIcon";

/** A shift's arrows, over a few tiles that slide as it takes them, again and again. */
export function ShiftPicture({ shift, slides }: { shift: Shift; slides?: Slide[] }): JSX.Element {
  return (
    <>
      {slides && !calm.value && (
        <svg class="sliding" viewBox="-0.35 -0.35 4.5 4.5" aria-hidden="true">
          {slides.map(({ from: [row, col], to }) => (
            <rect
              key={`${row} ${col}`}
              x={col}
              y={row}
              width="0.86"
              height="0.86"
              rx="0.2"
              style={{ "--to": `${to[1] - col}px, ${to[0] - row}px` }}
            />
          ))}
        </svg>
      )}
      <ShiftIcon shift={shift} />
    </>
  );
}
