// The way into a Relaxed game.

import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newGame } from "../../app/actions";
import { baseOf, marksOf, wrapped } from "../../app/setups";
import { settings, usualMode } from "../../app/state";
import { t } from "../../app/words";
import type { Recipe, Setup } from "../../bindings";
import {
  BoardChoice,
  DifficultyChoice,
  PRESETS,
  sizeOf,
  USUAL,
  type Size,
} from "../../widgets/BoardChoice";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { ErrorLine } from "../../widgets/ErrorLine";
import { useSetupProblem } from "../../widgets/hooks";
import { MarkChoice } from "../../widgets/MarkChoice";
import "./relaxed.css";

/** Small enough for large tiles on a laptop. */
export const FIRST_RELAXED = {
  mode: "relaxed",
  recipe: { ...USUAL, ...PRESETS.small, difficulty: "easy" },
} satisfies Setup;

function lastChoice(): [Recipe, Size] {
  const [setup, { surprise }] = [baseOf(settings.value.setup), settings.value];
  const { recipe } = usualMode.value.gentle && "recipe" in setup ? setup : FIRST_RELAXED;
  return [recipe, sizeOf(recipe, surprise)];
}

export function Relaxed(): JSX.Element {
  const [[recipe, size], setChoice] = useState(lastChoice);
  const [marks, setMarks] = useState(usualMode.value.gentle ? marksOf(settings.value.setup) : []);
  const setup: Setup = { mode: "relaxed", recipe };
  const problem = useSetupProblem(setup, recipe);
  const board = { recipe, size, onChange: (...choice: [Recipe, Size]): void => setChoice(choice) };
  const footer = (
    <>
      {problem ? <ErrorLine about={problem} /> : <p class="note">{t("relaxed-about")}</p>}
      <Button
        first
        look="primary"
        icon={Play}
        label={t("new-game-start")}
        disabled={problem !== null}
        onClick={() => newGame(wrapped(setup, marks), size === "surprise")}
      />
    </>
  );
  return (
    <Sheet class="relaxed" title={t("relaxed-title")} footer={footer}>
      <BoardChoice {...board} />
      <DifficultyChoice {...board} />
      <MarkChoice marks={marks} onChange={setMarks} />
    </Sheet>
  );
}
