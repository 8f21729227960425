import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sheet } from "../app/state";

/** A ref for a panel whose `data-first` control takes the focus, once no sheet covers it. */
export function useFirstFocus<T extends HTMLElement>(): RefObject<T | null> {
  const active = sheet.value === null;
  const panel = useRef<T>(null);
  // Before the panel is painted, or a quick key would go nowhere.
  useLayoutEffect(() => {
    if (!active || panel.current?.contains(document.activeElement)) return;
    panel.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, [active]);
  return panel;
}
