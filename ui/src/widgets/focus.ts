import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A ref for a panel whose `data-first` control takes the focus whenever `active` becomes true. */
export function useFirstFocus<T extends HTMLElement>(active = true): RefObject<T | null> {
  const panel = useRef<T>(null);
  useEffect(() => {
    if (active) panel.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, [active]);
  return panel;
}
