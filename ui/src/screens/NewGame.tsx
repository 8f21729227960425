import { Hourglass, Play, Puzzle, Timer } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newGame } from "../actions";
import type { Recipe, Setup } from "../bindings";
import { t } from "../i18n";
import { settings } from "../state";
import { Button } from "../widgets/Button";
import { Complaint } from "../widgets/Complaint";
import { Sheet } from "../widgets/Dialog";
import { Choice, keysOf, Stepper } from "../widgets/fields";
import { useSetupProblem } from "../widgets/hooks";
import { BoardChoice, DifficultyChoice, PRESETS, sizeOf, type Size } from "./BoardChoice";
import { SheetButtons } from "./menu";

const MODE_ICONS = { classic: Timer, countdown: Hourglass, puzzle: Puzzle };

/** The form. It keeps what the chosen mode does not use, for when the player switches back. */
interface Draft {
  mode: keyof typeof MODE_ICONS;
  recipe: Recipe;
  size: Size;
  /** Zero for no limit. */
  minutes: number;
}

function draftOf(setup: Setup): Draft {
  if ("recipe" in setup) {
    const { mode, recipe } = setup;
    const minutes = mode === "classic" ? Math.ceil((setup.limit ?? 0) / 60) : 0;
    return { mode, recipe, minutes, size: minutes === 0 ? sizeOf(recipe) : "custom" };
  }
  const isCountdown = setup.mode === "countdown";
  return {
    mode: isCountdown ? "countdown" : "classic",
    recipe: { ...PRESETS.standard, difficulty: isCountdown ? setup.difficulty : "normal" },
    size: "standard",
    minutes: 0,
  };
}

function setupOf({ mode, minutes, recipe: chosen }: Draft): Setup {
  const recipe = { ...chosen, shape: null };
  if (mode === "countdown") return { mode, difficulty: recipe.difficulty };
  return mode === "puzzle" ? { mode, recipe } : { mode, recipe, limit: minutes * 60 || null };
}

export function NewGame(): JSX.Element {
  const [draft, setDraft] = useState(() => draftOf(settings.value.setup));
  const problem = useSetupProblem(setupOf(draft));
  const set = (changes: Partial<Draft>): void => setDraft((old) => ({ ...old, ...changes }));
  const onChange = (recipe: Recipe, size: Size): void =>
    set({ recipe, size, ...(size !== "custom" && { minutes: 0 }) });
  const { newGame: words, modes } = t.value;
  const modeOptions = keysOf(MODE_ICONS).map((value) => {
    const Icon = MODE_ICONS[value];
    return { value, label: modes[value], note: words[value], picture: <Icon aria-hidden="true" /> };
  });
  const footer = (
    <>
      {problem ? <Complaint about={problem} /> : <SheetButtons sheets={["open"]} />}
      <Button
        first
        look="primary"
        icon={Play}
        label={words.start}
        disabled={problem !== null}
        onClick={() => newGame(setupOf(draft))}
      />
    </>
  );
  return (
    <Sheet class="new-game" title={words.title} footer={footer}>
      <Choice
        look="cards"
        label={words.mode}
        options={modeOptions}
        value={draft.mode}
        onChange={(mode) => set({ mode })}
      />
      <DifficultyChoice recipe={draft.recipe} size={draft.size} onChange={onChange} />
      {draft.mode !== "countdown" && (
        <BoardChoice recipe={draft.recipe} size={draft.size} onChange={onChange}>
          {draft.mode === "classic" && (
            <Stepper
              label={words.minutes}
              zero={words.noLimit}
              value={draft.minutes}
              onChange={(minutes) => set({ minutes })}
            />
          )}
        </BoardChoice>
      )}
    </Sheet>
  );
}
