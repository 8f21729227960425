import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { calm } from "../app/appearance";
import { numeral } from "../app/format";
import { useRenderAfter } from "./hooks";

const COUNT_MS = 1100;
const STEP_MS = 45;

/** A number that runs up to its value. A screen reader hears only that. */
export function CountUp({ from = 0, to }: { from?: number; to: number }): JSX.Element {
  const [start] = useState(() => performance.now());
  const share = calm.value || from === to ? 1 : Math.min(1, (performance.now() - start) / COUNT_MS);
  useRenderAfter(share < 1 && STEP_MS);
  if (share === 1) return <>{numeral(to)}</>;
  return (
    <>
      <span
        aria-hidden="true"
        class="counting"
        data-now={numeral(Math.round(from + (to - from) * share))}
      />
      <span class="unseen">{numeral(to)}</span>
    </>
  );
}
