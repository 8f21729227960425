// Says whether a board can be won.

import { CircleCheck, CircleHelp, CircleX } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../app/words";
import type { Outlook } from "../bindings";

const LAMP_ICONS = {
  winnable: CircleCheck,
  lost: CircleX,
  searching: CircleHelp,
  unknown: CircleHelp,
};

/** Most searches are over sooner than this, and the lamp need not blink for them. */
const LAMP_PATIENCE_MS = 150;

export function Lamp({ outlook }: { outlook: Outlook }): JSX.Element {
  const [lit, setLit] = useState(outlook);
  useEffect(() => {
    const timer = setTimeout(setLit, outlook === "searching" ? LAMP_PATIENCE_MS : 0, outlook);
    return (): void => {
      clearTimeout(timer);
    };
  }, [outlook]);
  const Icon = LAMP_ICONS[lit];
  return (
    <p class={`lamp ${lit}`} aria-live="polite">
      <Icon aria-hidden="true" />
      {t(`outlook-${lit}`)}
    </p>
  );
}
