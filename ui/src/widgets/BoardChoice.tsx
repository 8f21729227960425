// The part of a form that chooses a board.

import type { ComponentChildren, JSX } from "preact";
import { t } from "../app/words";
import type { Recipe } from "../bindings";
import { Choice, keysOf, Stepper, Toggle } from "./fields";
import { ARROWS, ShiftIcon } from "./ShiftIcon";

const PLAIN = { shift: "none", paths: "outside", shape: null } as const;
export const PRESETS = {
  small: { rows: 6, cols: 8, kinds: 10, ...PLAIN },
  standard: { rows: 8, cols: 10, kinds: 15, ...PLAIN },
  large: { rows: 9, cols: 16, kinds: 36, ...PLAIN },
  giant: { rows: 16, cols: 30, kinds: 42, ...PLAIN },
};
export type Size = keyof typeof PRESETS | "custom";

export function sizeOf(recipe: Recipe): Size {
  const fits = (size: keyof typeof PRESETS): boolean =>
    keysOf(PRESETS[size]).every((key) => PRESETS[size][key] === recipe[key]);
  return keysOf(PRESETS).find(fits) ?? "custom";
}

interface Props {
  recipe: Recipe;
  size: Size;
  onChange: (recipe: Recipe, size: Size) => void;
  /** One more stepper for a custom board. */
  children?: ComponentChildren;
}

export function DifficultyChoice({ recipe, size, onChange }: Props): JSX.Element {
  const options = (["easy", "normal", "hard"] as const).map((value) => ({
    value,
    label: t(`difficulty-${value}`),
  }));
  return (
    <Choice
      label={t("new-game-difficulty")}
      options={options}
      value={recipe.difficulty}
      onChange={(difficulty) => onChange({ ...recipe, difficulty }, size)}
    />
  );
}

function CustomFields({ recipe, onChange, children }: Props): JSX.Element {
  const set = (changes: Partial<Recipe>): void => onChange({ ...recipe, ...changes }, "custom");
  const options = keysOf(ARROWS).map((value) => ({
    value,
    label: t(`shift-${value}`),
    picture: <ShiftIcon shift={value} />,
  }));
  return (
    <div class="custom">
      <div class="steppers">
        {(["rows", "cols", "kinds"] as const).map((key) => (
          <Stepper
            key={key}
            label={t(`new-game-${key}`)}
            value={recipe[key]}
            onChange={(value) => set({ [key]: value })}
          />
        ))}
        {children}
      </div>
      <Choice
        look="pictures"
        label={t("new-game-shift", { name: t(`shift-${recipe.shift}`) })}
        options={options}
        value={recipe.shift}
        onChange={(shift) => set({ shift })}
      />
      <Toggle
        label={t("new-game-outside")}
        value={recipe.paths === "outside"}
        onChange={(open) => set({ paths: open ? "outside" : "inside" })}
      />
    </div>
  );
}

export function BoardChoice(props: Props): JSX.Element {
  const { recipe, size, onChange } = props;
  const options = [
    ...keysOf(PRESETS).map((value) => {
      const { rows, cols, kinds } = PRESETS[value];
      return {
        value,
        label: t(`new-game-${value}`),
        note: `${rows}×${cols} · ${t("kind-count", { n: kinds })}`,
      };
    }),
    { value: "custom" as const, label: t("new-game-custom"), note: t("new-game-custom-note") },
  ];
  return (
    <>
      <Choice<Size>
        look="cards"
        label={t("new-game-size")}
        options={options}
        value={size}
        onChange={(next) => onChange({ ...recipe, ...(next !== "custom" && PRESETS[next]) }, next)}
      />
      {size === "custom" && <CustomFields {...props} />}
    </>
  );
}
