import { Hourglass, Play, Puzzle, Timer } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { newGame } from "../actions";
import { backend } from "../backend";
import type { Difficulty, Phrase, Recipe, Setup, Shift } from "../bindings";
import { t } from "../i18n";
import { settings } from "../state";
import { Button } from "../widgets/Button";
import { Complaint } from "../widgets/Complaint";
import { Sheet } from "../widgets/Dialog";
import { Choice, Stepper, Toggle } from "../widgets/fields";
import { ShiftIcon } from "../widgets/ShiftIcon";
import { SheetButtons } from "./menu";

const MODE_ICONS = { classic: Timer, countdown: Hourglass, puzzle: Puzzle };
type Mode = keyof typeof MODE_ICONS;

const PLAIN = { shift: "none", paths: "outside", shape: null } as const;
const PRESETS = {
  small: { rows: 6, cols: 8, kinds: 10, ...PLAIN },
  standard: { rows: 8, cols: 10, kinds: 15, ...PLAIN },
  large: { rows: 9, cols: 16, kinds: 36, ...PLAIN },
  giant: { rows: 16, cols: 30, kinds: 42, ...PLAIN },
};
type Size = keyof typeof PRESETS | "custom";

/** The form. It keeps what the chosen mode does not use, for when the player switches back. */
interface Draft extends Recipe {
  mode: Mode;
  size: Size;
  /** Zero for no limit. */
  minutes: number;
}

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] =>
  Object.keys(record) as Key[];

function draftOf(setup: Setup): Draft {
  const usual: Draft = {
    mode: "classic",
    size: "standard",
    minutes: 0,
    difficulty: "normal",
    ...PRESETS.standard,
  };
  if (setup.mode === "countdown") return { ...usual, ...setup };
  if (!("recipe" in setup)) return usual;
  const { mode, recipe } = setup;
  const minutes = mode === "classic" ? Math.ceil((setup.limit ?? 0) / 60) : 0;
  const fits = (size: keyof typeof PRESETS): boolean =>
    keysOf(PRESETS[size]).every((key) => PRESETS[size][key] === recipe[key]);
  return {
    ...recipe,
    mode,
    minutes,
    size: (minutes === 0 ? keysOf(PRESETS).find(fits) : undefined) ?? "custom",
  };
}

function setupOf({ mode, minutes, rows, cols, kinds, shift, paths, difficulty }: Draft): Setup {
  const recipe = { rows, cols, kinds, shift, paths, difficulty, shape: null };
  if (mode === "countdown") return { mode, difficulty };
  return mode === "puzzle" ? { mode, recipe } : { mode, recipe, limit: minutes * 60 || null };
}

type Setter = <Key extends keyof Draft>(key: Key) => (value: Draft[Key]) => void;

function CustomFields({ draft, set }: { draft: Draft; set: Setter }): JSX.Element {
  const { newGame: words, shifts } = t.value;
  const options = keysOf<Shift>(shifts).map((value) => ({
    value,
    label: shifts[value],
    picture: <ShiftIcon shift={value} />,
  }));
  return (
    <div class="custom">
      <div class="steppers">
        {(["rows", "cols", "kinds"] as const).map((key) => (
          <Stepper key={key} label={words[key]} value={draft[key]} onChange={set(key)} />
        ))}
        {draft.mode === "classic" && (
          <Stepper
            label={words.minutes}
            zero={words.noLimit}
            value={draft.minutes}
            onChange={set("minutes")}
          />
        )}
      </div>
      <Choice
        look="pictures"
        label={words.shift(shifts[draft.shift])}
        options={options}
        value={draft.shift}
        onChange={set("shift")}
      />
      <Toggle
        label={words.outside}
        value={draft.paths === "outside"}
        onChange={(open) => {
          set("paths")(open ? "outside" : "inside");
        }}
      />
    </div>
  );
}

export function NewGame(): JSX.Element {
  const [draft, setDraft] = useState(() => draftOf(settings.value.setup));
  const [problem, setProblem] = useState<Phrase | null>(null);
  useEffect(() => {
    let current = true;
    void backend.checkSetup(setupOf(draft)).then((found) => {
      if (current) setProblem(found);
    });
    return (): void => {
      current = false;
    };
  }, [draft]);

  const set: Setter = (key) => (value) => {
    setDraft((old) => ({ ...old, [key]: value }));
  };
  const setSize = (size: Size): void => {
    setDraft({ ...draft, size, ...(size !== "custom" && { ...PRESETS[size], minutes: 0 }) });
  };
  const { newGame: words, modes, difficulties, kindCount } = t.value;
  const modeOptions = keysOf(MODE_ICONS).map((value) => {
    const Icon = MODE_ICONS[value];
    return { value, label: modes[value], note: words[value], picture: <Icon aria-hidden="true" /> };
  });
  const sizeOptions = [
    ...keysOf(PRESETS).map((value) => {
      const { rows, cols, kinds } = PRESETS[value];
      return { value, label: words[value], note: `${rows}×${cols} · ${kindCount(kinds)}` };
    }),
    { value: "custom" as const, label: words.custom, note: words.customNote },
  ];
  const difficultyOptions = keysOf<Difficulty>(difficulties).map((value) => ({
    value,
    label: difficulties[value],
  }));

  const footer = (
    <>
      {problem ? <Complaint about={problem} /> : <SheetButtons sheets={["open"]} />}
      <Button
        first
        look="primary"
        icon={Play}
        label={words.start}
        disabled={problem !== null}
        onClick={() => {
          newGame(setupOf(draft));
        }}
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
        onChange={set("mode")}
      />
      <Choice
        label={words.difficulty}
        options={difficultyOptions}
        value={draft.difficulty}
        onChange={set("difficulty")}
      />
      {draft.mode !== "countdown" && (
        <Choice<Size>
          look="cards"
          label={words.size}
          options={sizeOptions}
          value={draft.size}
          onChange={setSize}
        />
      )}
      {draft.mode !== "countdown" && draft.size === "custom" && (
        <CustomFields draft={draft} set={set} />
      )}
    </Sheet>
  );
}
