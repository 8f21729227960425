// The part of the Versus form that seats two at one screen.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { attempt, change } from "../../app/actions";
import { send } from "../../app/backend";
import { percent } from "../../app/format";
import { parted } from "../../app/setups";
import { t } from "../../app/words";
import type { VersusChoice } from "../../bindings";
import { Choice } from "../../widgets/fields";
import { controls, CONTROLS } from "./seats";

/** In a hundred of a side's pairs. */
const HEAD_STARTS = [0, 15, 30, 50];

export const together = signal(false);
const headStarts = signal<[number, number]>([0, 0]);

export function seatTwo(form: VersusChoice): void {
  const [recipe, outline] = parted(form.terms.recipe);
  const terms = { ...form.terms, recipe };
  change({ versus: { ...form, terms }, versusOutline: outline });
  attempt(
    send("start_duo", {
      choice: {
        terms,
        outline,
        together: together.value,
        headStarts: headStarts.value,
        surprise: !!form.surprise,
      },
    }),
  );
}

export function DuoFields(): JSX.Element {
  const shares = HEAD_STARTS.map((value) => ({ value, label: percent(value / 100) }));
  const [left, right] = headStarts.value;
  return (
    <>
      <div class="side-by-side">
        <Choice
          label={t("new-game-mode")}
          options={[
            { value: false, label: t("duo-race") },
            { value: true, label: t("duo-together") },
          ]}
          value={together.value}
          onChange={(chosen) => (together.value = chosen)}
        />
        <Choice
          label={t("duo-controls")}
          options={CONTROLS.map((value) => ({ value, label: t(`duo-controls-${value}`) }))}
          value={controls.value}
          onChange={(chosen) => (controls.value = chosen)}
        />
      </div>
      {!together.value && (
        <div class="side-by-side">
          {[left, right].map((share, at) => (
            <Choice
              key={at}
              label={t("duo-head-start", { n: at + 1 })}
              options={shares}
              value={share}
              onChange={(chosen) => (headStarts.value = at ? [left, chosen] : [chosen, right])}
            />
          ))}
        </div>
      )}
    </>
  );
}
