import { useEffect, useReducer, useState } from "preact/hooks";
import { backend } from "../app/backend";
import { onUpdate } from "../app/state";
import type { Phrase, Setup } from "../bindings";

/** What `load` gives, or null until it has. It is asked again after each update, such as an import. */
export function useLoaded<T>(load: () => Promise<T>): T | null {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    const refresh = (): void => void load().then(setValue);
    refresh();
    return onUpdate(refresh);
  }, [load]);
  return value;
}

/** What Rust finds wrong with a setup, if anything. */
export function useSetupProblem(setup: Setup): Phrase | null {
  const [problem, setProblem] = useState<Phrase | null>(null);
  useEffect(() => {
    let current = true;
    void backend.checkSetup(setup).then((found) => {
      if (current) setProblem(found);
    });
    return (): void => {
      current = false;
    };
  }, [JSON.stringify(setup)]);
  return problem;
}

/** Renders again after `ms`, if that is a number. */
export function useRenderAfter(ms: number | false): void {
  const [, renderAgain] = useReducer<number, undefined>((count) => count + 1, 0);
  useEffect(() => {
    if (ms === false) return;
    const timer = setTimeout(renderAgain, ms + 2, undefined);
    return (): void => clearTimeout(timer);
  });
}
