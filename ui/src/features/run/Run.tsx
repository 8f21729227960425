// The way into a Run.

import { Gift, Heart, Hourglass, PartyPopper } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newGame } from "../../app/actions";
import { lastChoice } from "../../app/choices";
import { t } from "../../app/words";
import type { Difficulty } from "../../bindings";
import { Choice, keysOf } from "../../widgets/fields";
import { SetupSheet } from "../../widgets/SetupSheet";
import { Sticker } from "../../widgets/Sticker";
import "./run.css";

const RULES = { bar: Hourglass, lives: Heart, reward: Gift, firecracker: PartyPopper };

export function Run(): JSX.Element {
  const last = lastChoice("run")?.setup;
  const [pace, setPace] = useState<Difficulty>(last && "pace" in last ? last.pace : "easy");
  const paces = (["easy", "normal", "hard"] as const).map((value) => ({
    value,
    label: t(`difficulty-${value}`),
    note: t(`run-${value}`),
    picture: <Sticker name={value} />,
  }));
  return (
    <SetupSheet
      class="run"
      title={t("mode-run")}
      onStart={() => newGame({ mode: "run", pace, gifts: true })}
    >
      <p class="lead">{t("run-about")}</p>
      <Choice look="cards" label={t("run-pace")} options={paces} value={pace} onChange={setPace} />
      <ul class="run-rules">
        {keysOf(RULES).map((rule) => {
          const Icon = RULES[rule];
          return (
            <li key={rule}>
              <Icon aria-hidden="true" />
              {t(`run-rule-${rule}`)}
            </li>
          );
        })}
      </ul>
    </SetupSheet>
  );
}
