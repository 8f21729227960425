import type { JSX } from "preact";
import { sinceUpdate } from "../../app/state";
import { t } from "../../app/words";
import { useRenderAfter } from "../../widgets/hooks";

/** `ms` were left at the last update. */
export function Countdown({ ms }: { ms: number }): JSX.Element {
  const left = Math.max(1, ms - sinceUpdate());
  const seconds = Math.ceil(left / 1000);
  useRenderAfter(seconds > 1 && left - (seconds - 1) * 1000);
  return (
    <div class="countdown" role="timer" aria-live="assertive">
      <b key={seconds}>{seconds}</b>
      {t("versus-get-ready")}
    </div>
  );
}
