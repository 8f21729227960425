import type { JSX } from "preact";
import { t } from "../app/words";
import type { Shift } from "../bindings";
import { Choice, keysOf } from "./fields";
import { useChoices } from "./hooks";
import { ARROWS } from "./ShiftIcon";
import { ShiftPicture } from "./ShiftPicture";

export function ShiftChoice(props: {
  value: Shift;
  onChange: (shift: Shift) => void;
  /** With its name beside each picture. */
  named?: boolean;
}): JSX.Element {
  const choices = useChoices();
  const options = keysOf(ARROWS).map((value) => ({
    value,
    label: t(`shift-${value}`),
    picture: (
      <span class="shift-picture">
        <ShiftPicture
          shift={value}
          slides={choices?.shifts.find(({ shift }) => shift === value)?.slides}
        />
      </span>
    ),
  }));
  const label = t("new-game-shift", { name: t(`shift-${props.value}`) });
  return (
    <Choice look={props.named ? "shifts" : "pictures"} label={label} options={options} {...props} />
  );
}
