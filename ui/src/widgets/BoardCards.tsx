// The few boards that most people want, as pictures.

import type { JSX } from "preact";
import { keptBoards } from "../app/kept";
import { t, worded } from "../app/words";
import type { Recipe } from "../bindings";
import type { Grid } from "../board/geometry";
import { chooseSize, type Props } from "./BoardChoice";
import { PRESETS, type Size } from "./boards";
import { Choice, type Option } from "./fields";
import { useChoices } from "./hooks";
import { Outline } from "./Outline";

/** Drawn within the large board's frame, so that the sizes can be compared. */
function rectangle({ rows, cols }: Pick<Recipe, "rows" | "cols">): Grid {
  const [high, wide] = [
    Math.min(40, Math.max(9, rows || 0)),
    Math.min(60, Math.max(16, cols || 0)),
  ];
  const isIn = (at: number, all: number, own: number): boolean =>
    at >= (all - own) >> 1 && at < ((all - own) >> 1) + own;
  return Array.from({ length: high }, (_, row) =>
    Array.from({ length: wide }, (_, col) =>
      Number(isIn(row, high, rows) && isIn(col, wide, cols)),
    ),
  );
}

const framed = (grid: Grid): JSX.Element => (
  <span class="picture">
    <Outline grid={grid} />
  </span>
);

/** A board that was chosen under More has a card too. With `isBrief`, that takes the large one's place. */
export function BoardCards(props: Props & { isBrief?: boolean }): JSX.Element {
  const { recipe, size, isBrief } = props;
  const shapes = useChoices()?.shapes ?? [];
  const own = keptBoards()?.items.find((it) => [it.outline, it.plain].includes(recipe.shape ?? ""));
  const shape = shapes.find(
    (it) => it.recipe.shape === (size === "shape" ? recipe.shape : "heart"),
  );
  const sized = (value: keyof typeof PRESETS | "custom"): Option<Exclude<Size, "surprise">> => {
    const { rows, cols } = value === "custom" ? recipe : PRESETS[value];
    return {
      value,
      label: t(`new-game-${value}`),
      note: `${rows || "?"}×${cols || "?"}`,
      picture: framed(rectangle({ rows, cols })),
    };
  };
  const other = size === "giant" || size === "custom" ? [sized(size)] : [];
  const shapeName = own?.sketch.name ?? (shape && worded(shape.name));
  const options = [
    sized("small"),
    sized("standard"),
    ...(isBrief && other.length > 0 ? [] : [sized("large")]),
    {
      value: "shape" as const,
      label: t("new-game-shapes"),
      note: size === "shape" ? shapeName : t("new-game-shapes-note"),
      picture: framed(own?.sketch.grid ?? shape?.outline ?? []),
    },
    ...other,
  ];
  return (
    <Choice
      look="cards"
      label={t("new-game-size")}
      options={options}
      value={size === "surprise" ? "shape" : size}
      onChange={(next) => chooseSize(props, next)}
    />
  );
}
