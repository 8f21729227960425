import { Hourglass, Play, Puzzle, Timer, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newGame } from "../../app/actions";
import { baseOf, marksOf, wrapped } from "../../app/setups";
import { settings } from "../../app/state";
import { t } from "../../app/words";
import type { Mark, Recipe, Settings, Setup } from "../../bindings";
import { BoardChoice, DifficultyChoice, sizeOf, USUAL, type Size } from "../../widgets/BoardChoice";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { ErrorLine } from "../../widgets/ErrorLine";
import { Choice, keysOf, Stepper } from "../../widgets/fields";
import { useSetupProblem } from "../../widgets/hooks";
import { MarkChoice } from "../../widgets/MarkChoice";
import { SheetButtons } from "../../widgets/menu";
import { readMinutes } from "../../widgets/numbers";

/** The form. It keeps what the chosen mode does not use, for when the player switches back. */
interface Draft {
  mode: "classic" | "countdown" | "puzzle";
  recipe: Recipe;
  size: Size;
  marks: Mark[];
  /** Zero for no limit. */
  minutes: number;
}

/** Each mode's card, and its setup. The form shows the fields that the setup has. */
const MODES: Record<Draft["mode"], [LucideIcon, (recipe: Recipe, limit: number | null) => Setup]> =
  {
    classic: [Timer, (recipe, limit): Setup => ({ mode: "classic", recipe, limit })],
    countdown: [Hourglass, ({ difficulty }): Setup => ({ mode: "countdown", difficulty })],
    puzzle: [Puzzle, (recipe): Setup => ({ mode: "puzzle", recipe })],
  };

function draftOf({ setup: usual, surprise }: Settings): Draft {
  const setup = baseOf(usual);
  const difficulty = "difficulty" in setup ? setup.difficulty : "normal";
  const recipe = "recipe" in setup ? setup.recipe : { ...USUAL, difficulty };
  const minutes = "limit" in setup ? (setup.limit ?? 0) / 60 : 0;
  const mode = keysOf(MODES).find((name) => name === setup.mode) ?? "classic";
  return {
    mode,
    recipe,
    minutes,
    marks: marksOf(usual),
    size: minutes === 0 ? sizeOf(recipe, surprise) : "custom",
  };
}

const setupOf = ({ mode, minutes, recipe }: Draft): Setup =>
  MODES[mode][1](recipe, minutes === 0 ? null : Math.round(minutes * 60));

export function NewGame(): JSX.Element {
  const [draft, setDraft] = useState(() => draftOf(settings.value));
  const setup = setupOf(draft);
  const problem = useSetupProblem(setup, draft.recipe);
  const set = (changes: Partial<Draft>): void => setDraft((old) => ({ ...old, ...changes }));
  const onChange = (recipe: Recipe, size: Size): void =>
    set({ recipe, size, ...(size !== "custom" && { minutes: 0 }) });
  const modeOptions = keysOf(MODES).map((value) => {
    const [Icon] = MODES[value];
    return {
      value,
      label: t(`mode-${value}`),
      note: t(`new-game-${value}`),
      picture: <Icon aria-hidden="true" />,
    };
  });
  const footer = (
    <>
      {problem ? <ErrorLine about={problem} /> : <SheetButtons sheets={["open"]} />}
      <Button
        first
        look="primary"
        icon={Play}
        label={t("new-game-start")}
        disabled={problem !== null}
        onClick={() =>
          newGame(
            "recipe" in setup ? wrapped(setup, draft.marks) : setup,
            draft.size === "surprise",
          )
        }
      />
    </>
  );
  return (
    <Sheet class="new-game" title={t("new-game-title")} footer={footer}>
      <Choice
        look="cards"
        label={t("new-game-mode")}
        options={modeOptions}
        value={draft.mode}
        onChange={(mode) => set({ mode })}
      />
      <DifficultyChoice recipe={draft.recipe} size={draft.size} onChange={onChange} />
      {"recipe" in setup && (
        <BoardChoice recipe={draft.recipe} size={draft.size} onChange={onChange}>
          {"limit" in setup && (
            <Stepper
              label={t("new-game-minutes")}
              zero={t("new-game-no-limit")}
              read={readMinutes}
              value={draft.minutes}
              onChange={(minutes) => set({ minutes })}
            />
          )}
        </BoardChoice>
      )}
      {"recipe" in setup && <MarkChoice marks={draft.marks} onChange={(marks) => set({ marks })} />}
    </Sheet>
  );
}
