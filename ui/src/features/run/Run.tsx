// The way into a Run.

import { Gift, Heart, Hourglass, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newGame } from "../../app/actions";
import { settings } from "../../app/state";
import { t } from "../../app/words";
import type { Difficulty } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Choice, keysOf } from "../../widgets/fields";
import "./run.css";

const RULES = { bar: Hourglass, lives: Heart, reward: Gift };

export function Run(): JSX.Element {
  const { setup } = settings.value;
  const [pace, setPace] = useState<Difficulty>("pace" in setup ? setup.pace : "easy");
  const paces = (["easy", "normal", "hard"] as const).map((value) => ({
    value,
    label: t(`difficulty-${value}`),
    note: t(`run-${value}`),
  }));
  const start = (
    <Button
      first
      look="primary"
      icon={Play}
      label={t("new-game-start")}
      onClick={() => newGame({ mode: "run", pace })}
    />
  );
  return (
    <Sheet class="run" title={t("run-title")} footer={start}>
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
    </Sheet>
  );
}
