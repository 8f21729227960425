import type { JSX } from "preact";
import { t } from "../../i18n";
import { sinceUpdate } from "../../state";
import { useRenderAfter } from "../../widgets/hooks";

/** `ms` were left at the last update. */
export function Countdown({ ms }: { ms: number }): JSX.Element {
  const left = Math.max(1, ms - sinceUpdate());
  const seconds = Math.ceil(left / 1000);
  useRenderAfter(seconds > 1 && left - (seconds - 1) * 1000);
  return (
    <div class="countdown" role="timer" aria-live="assertive">
      <b key={seconds}>{seconds}</b>
      {t.value.versus.getReady}
    </div>
  );
}
