// The set-up screens of the modes that take a board of the player's choice.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newGame } from "../../app/actions";
import { lastChoice } from "../../app/choices";
import { baseOf, marksOf, wrapped } from "../../app/setups";
import { settings } from "../../app/state";
import { t } from "../../app/words";
import type { Detail, Mark, Recipe, Setup } from "../../bindings";
import { BoardCards } from "../../widgets/BoardCards";
import { BoardChoice, DifficultyChoice } from "../../widgets/BoardChoice";
import { FIRST_CHOICES, sizeOf, USUAL, type Size } from "../../widgets/boards";
import { Choice, Stepper } from "../../widgets/fields";
import { useSetupProblem } from "../../widgets/hooks";
import { MarkChoice } from "../../widgets/MarkChoice";
import { SheetButtons } from "../../widgets/menu";
import { readMinutes } from "../../widgets/numbers";
import { describeRules, SetupSheet } from "../../widgets/SetupSheet";
import { Sticker } from "../../widgets/Sticker";

type ModeName = keyof typeof FIRST_CHOICES;

interface Draft {
  recipe: Recipe;
  size: Size;
  marks: Mark[];
  /** Zero for no limit. */
  minutes: number;
}

function draftOf(mode: ModeName): Draft {
  const choice = lastChoice(mode) ?? FIRST_CHOICES[mode];
  const setup = baseOf(choice.setup);
  const difficulty = "difficulty" in setup ? setup.difficulty : "normal";
  const recipe = "recipe" in setup ? setup.recipe : { ...USUAL, difficulty };
  const minutes = "limit" in setup ? (setup.limit ?? 0) / 60 : 0;
  const size = minutes === 0 ? sizeOf(recipe, choice.surprise) : "custom";
  return { recipe, minutes, marks: marksOf(choice.setup), size };
}

function setupOf(mode: ModeName, { recipe, minutes }: Draft): Setup {
  if (mode === "countdown") return { mode, difficulty: recipe.difficulty };
  return mode === "classic"
    ? { mode, recipe, limit: minutes === 0 ? null : Math.round(minutes * 60) }
    : { mode, recipe };
}

function Form({ modes }: { modes: [ModeName, ...ModeName[]] }): JSX.Element {
  const [mode, setMode] = useState(
    () => modes.find((it) => it === baseOf(settings.value.setup).mode) ?? modes[0],
  );
  const [drafts, setDrafts] = useState<Partial<Record<ModeName, Draft>>>({});
  const draft = drafts[mode] ?? draftOf(mode);
  const [{ recipe, size, marks, minutes }, setup] = [draft, setupOf(mode, draft)];
  const problem = useSetupProblem(setup, recipe);
  const set = (changes: Partial<Draft>): void =>
    setDrafts((old) => ({ ...old, [mode]: { ...(old[mode] ?? draft), ...changes } }));
  const onChange = (recipe: Recipe, size: Size): void =>
    set({ recipe, size, ...(size !== "custom" && { minutes: 0 }) });
  const [board, hasBoard] = [{ recipe, size, onChange }, "recipe" in setup];
  const limit: Detail[] =
    "limit" in setup && setup.limit ? [{ type: "limit", seconds: setup.limit }] : [];
  const more = hasBoard && (
    <>
      <BoardChoice {...board}>
        {"limit" in setup && (
          <Stepper
            label={t("new-game-minutes")}
            zero={t("new-game-no-limit")}
            read={readMinutes}
            value={minutes}
            onChange={(minutes) => set({ minutes })}
          />
        )}
      </BoardChoice>
      <DifficultyChoice {...board} />
      <MarkChoice marks={marks} onChange={(marks) => set({ marks })} />
    </>
  );
  const options = modes.map((value) => ({
    value,
    label: t(`mode-${value}`),
    note: t(`new-game-${value}`),
    picture: <Sticker name={value} />,
  }));
  return (
    <SetupSheet
      class={modes.length > 1 ? "new-game" : "relaxed"}
      title={t(`mode-${mode}`)}
      aside={modes.length > 1 && <SheetButtons sheets={["open"]} />}
      more={more}
      summary={hasBoard ? describeRules(recipe, marks, limit) : undefined}
      problem={problem}
      onStart={() => newGame(hasBoard ? wrapped(setup, marks) : setup, size === "surprise")}
    >
      {modes.length > 1 ? (
        <Choice
          look="cards"
          label={t("new-game-mode")}
          options={options}
          value={mode}
          onChange={setMode}
        />
      ) : (
        <p class="lead">{t("new-game-relaxed")}</p>
      )}
      {hasBoard ? <BoardCards {...board} /> : <DifficultyChoice {...board} pictured />}
    </SetupSheet>
  );
}

export const Classic = (): JSX.Element => <Form modes={["classic", "countdown", "puzzle"]} />;
export const Relaxed = (): JSX.Element => <Form modes={["relaxed"]} />;
