import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { query } from "../app/backend";
import { loadChoices } from "../app/choices";
import { wrapped } from "../app/setups";
import { onUpdate } from "../app/state";
import { t, worded } from "../app/words";
import type { Answers, Choices, Phrase, Recipe, Setup } from "../bindings";

/** The answer to a query, or null until it has come. It is asked again after each update. */
export function useLoaded<Name extends keyof Answers>(
  ...call: Parameters<typeof query<Name>>
): Answers[Name] | null {
  const [value, setValue] = useState<Answers[Name] | null>(null);
  useEffect(() => {
    const refresh = (): void => void query<Name>(...call).then(setValue);
    refresh();
    return onUpdate(refresh);
  }, [JSON.stringify(call)]);
  return value;
}

/** What is wrong with a setup, if anything: first what is no number, and then what Rust finds. */
export function useSetupProblem(setup: Setup, { rows, cols, kinds }: Recipe): string | null {
  const [problem, setProblem] = useState<Phrase | null>(null);
  const isBadTime = "limit" in setup && Number.isNaN(setup.limit);
  const isBadSize = !("difficulty" in setup) && Number.isNaN(rows + cols + kinds);
  useEffect(() => {
    if (isBadTime || isBadSize) return;
    let current = true;
    void query("check_setup", { setup: wrapped(setup) }).then((found) => {
      if (current) setProblem(found);
    });
    return (): void => {
      current = false;
    };
  }, [JSON.stringify(setup), isBadTime]);
  if (isBadSize) return t("new-game-whole");
  return isBadTime ? t("new-game-time") : problem && worded(problem);
}

/** Renders again after `ms`, if that is a number. */
export function useRenderAfter(ms: number | false): void {
  const [, renderAgain] = useReducer<number, undefined>((count) => count + 1, 0);
  // An ordinary effect would ask for a frame of its own first.
  useLayoutEffect(() => {
    if (ms === false) return;
    const timer = setTimeout(renderAgain, ms + 2, undefined);
    return (): void => clearTimeout(timer);
  });
}

/** The shapes and shifts, which are asked for only once. */
export function useChoices(): Choices | null {
  const [choices, setChoices] = useState<Choices | null>(null);
  useEffect(() => void loadChoices().then(setChoices), []);
  return choices;
}
