// The parts of the Versus form that seat two at one screen.

import type { JSX } from "preact";
import { isTouch } from "../../app/appearance";
import { percent } from "../../app/format";
import { t } from "../../app/words";
import type { DuoChoice } from "../../bindings";
import { Choice } from "../../widgets/fields";
import { Sticker } from "../../widgets/Sticker";

/** In a hundred of a side's pairs. */
const HEAD_STARTS = [0, 15, 30, 50];

interface Props {
  choice: DuoChoice;
  onChange: (changes: Partial<DuoChoice>) => void;
}

export function DuoFields({ choice, onChange }: Props): JSX.Element {
  const ways = (["together", "race"] as const).map((way) => ({
    value: way === "together",
    label: t(`duo-${way}`),
    picture: <Sticker name={way} />,
  }));
  const controls = (["mouse", "keys", "touch"] as const).map((value) => ({
    value,
    label: t(`duo-controls-${value}`),
    picture: <Sticker name={value} />,
  }));
  return (
    <div class={isTouch.value ? "one-choice" : "side-by-side two-and-three"}>
      <Choice
        look="cards"
        label={t("new-game-mode")}
        options={ways}
        value={choice.together}
        onChange={(together) => onChange({ together })}
      />
      {!isTouch.value && (
        <Choice
          look="cards"
          label={t("duo-controls")}
          options={controls}
          value={choice.controls}
          onChange={(controls) => onChange({ controls })}
        />
      )}
    </div>
  );
}

export function HeadStarts({ choice, onChange }: Props): JSX.Element {
  const shares = HEAD_STARTS.map((value) => ({ value, label: percent(value / 100) }));
  const [left, right] = choice.headStarts;
  return (
    <div class="side-by-side">
      {[left, right].map((share, at) => (
        <Choice
          key={at}
          label={t("duo-head-start", { n: at + 1 })}
          options={shares}
          value={share}
          onChange={(chosen) => onChange({ headStarts: at ? [left, chosen] : [chosen, right] })}
        />
      ))}
    </div>
  );
}
