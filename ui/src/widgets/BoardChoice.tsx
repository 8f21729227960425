// The part of a form that chooses a board, with all that there is to choose.

import { Dices } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { loadChoices, reshaped } from "../app/choices";
import { keptBoards } from "../app/kept";
import { t, worded } from "../app/words";
import type { Recipe, ShapeChoice } from "../bindings";
import { PLAIN, PRESETS, type Size } from "./boards";
import { Choice, keysOf, Stepper, Toggle } from "./fields";
import { useChoices } from "./hooks";
import { Outline } from "./Outline";
import { ShiftChoice } from "./ShiftChoice";
import { Sticker } from "./Sticker";
import "./board-choice.css";

export interface Props {
  recipe: Recipe;
  size: Size;
  onChange: (recipe: Recipe, size: Size) => void;
  /** One more stepper for a custom board. */
  children?: ComponentChildren;
  /** A race takes a player's own boards without their special tiles. */
  raced?: boolean;
  /** Offers no shift. */
  still?: boolean;
}

export function DifficultyChoice({
  recipe,
  size,
  onChange,
  pictured,
}: Props & { pictured?: boolean }): JSX.Element {
  const options = (["easy", "normal", "hard"] as const).map((value) => ({
    value,
    label: t(`difficulty-${value}`),
    picture: pictured && <Sticker name={value} />,
  }));
  return (
    <Choice
      look={pictured ? "cards" : "pills"}
      label={t("new-game-difficulty")}
      note={t(`difficulty-${recipe.difficulty}-note`)}
      options={options}
      value={recipe.difficulty}
      onChange={(difficulty) => onChange({ ...recipe, difficulty }, size)}
    />
  );
}

function CustomFields({ recipe, onChange, children }: Props): JSX.Element {
  const set = (changes: Partial<Recipe>): void => onChange({ ...recipe, ...changes }, "custom");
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
      <Toggle
        label={t("new-game-outside")}
        value={recipe.paths === "outside"}
        onChange={(open) => set({ paths: open ? "outside" : "inside" })}
      />
    </div>
  );
}

function Gallery({
  shapes,
  recipe,
  size,
  onChange,
  raced,
}: Props & { shapes: ShapeChoice[] }): JSX.Element {
  const own = (keptBoards()?.items ?? []).map((it) => ({
    ...it,
    shape: raced ? it.plain : it.outline,
  }));
  // A recipe holds an outline, which several boards may share.
  const [picked, setPicked] = useState<string | null>(null);
  const alike = own.filter(({ shape }) => shape === recipe.shape);
  const current =
    alike.find(({ id }) => id === picked) ??
    alike.find(({ sketch }) => sketch.shift === recipe.shift && sketch.paths === recipe.paths) ??
    alike[0];
  const options = [
    { value: null, label: t("new-game-surprise"), picture: <Dices aria-hidden="true" /> },
    ...own.map(({ id, sketch, tiles, marks }) => ({
      value: id,
      label: t("new-game-tiles", { name: sketch.name || t("mode-drawn"), n: tiles }),
      picture: <Outline grid={sketch.grid} marks={raced ? undefined : marks} />,
    })),
    ...shapes.map(({ recipe, name, tiles, outline }) => ({
      value: recipe.shape,
      label: t("new-game-tiles", { name: worded(name), n: tiles }),
      picture: <Outline grid={outline} />,
    })),
  ];
  const chosen = size === "surprise" ? null : (current?.id ?? recipe.shape);
  const choose = (id: string | null): void => {
    const shape = shapes.find((it) => it.recipe.shape === id);
    const drawn = own.find((it) => it.id === id);
    setPicked(id);
    if (drawn)
      onChange({ ...drawn.recipe, difficulty: recipe.difficulty, shape: drawn.shape }, "shape");
    else if (shape) onChange(reshaped(recipe, shape.recipe), "shape");
    else onChange(recipe, "surprise");
  };
  return (
    <div class="gallery">
      <Choice
        look="pictures"
        label={t("new-game-shape", {
          name: options.find(({ value }) => value === chosen)?.label ?? "",
        })}
        options={options}
        value={chosen}
        onChange={choose}
      />
    </div>
  );
}

/** Shapes begin as a surprise, with another for each board. */
export function chooseSize({ recipe, onChange }: Props, next: Exclude<Size, "surprise">): void {
  if (next === "custom") onChange({ ...recipe, shape: null }, next);
  else if (next !== "shape") onChange({ ...recipe, ...PRESETS[next] }, next);
  else
    void loadChoices().then(({ shapes: [first] }) => {
      if (first) onChange(reshaped({ ...recipe, ...PLAIN }, first.recipe), "surprise");
    });
}

export function BoardChoice(props: Props): JSX.Element {
  const { recipe, size, onChange } = props;
  const choices = useChoices();
  // Asked for now, so that the gallery opens with them in it.
  keptBoards();
  const card = size === "surprise" ? "shape" : size;
  const cards = [
    ...keysOf(PRESETS).map((value) => {
      const { rows, cols, kinds } = PRESETS[value];
      return {
        value,
        label: t(`new-game-${value}`),
        note: `${rows}×${cols} · ${t("kind-count", { n: kinds })}`,
      };
    }),
    { value: "shape" as const, label: t("new-game-shapes"), note: t("new-game-shapes-note") },
    { value: "custom" as const, label: t("new-game-custom"), note: t("new-game-custom-note") },
  ];
  return (
    <>
      <Choice
        look="cards"
        label={t("new-game-size")}
        options={cards}
        value={card}
        onChange={(next) => chooseSize(props, next)}
      />{" "}
      {card === "custom" && <CustomFields {...props} />}
      {card === "shape" && choices && <Gallery shapes={choices.shapes} {...props} />}
      {!props.still && (
        <ShiftChoice
          named
          value={recipe.shift}
          onChange={(shift) => onChange({ ...recipe, shift }, size)}
        />
      )}
    </>
  );
}
