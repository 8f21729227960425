// What shows of a Run while it is played: its stage and its lives.

import { Heart } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../app/words";
import type { StageView } from "../../bindings";
import { Figure } from "../../widgets/Figure";

export function StageFigure({ number, count }: { number: number; count: number }): JSX.Element {
  return (
    <Figure name="stage" label={t("run-stage")}>
      {number}
      <small> / {count}</small>
    </Figure>
  );
}

export function Lives({ stage: { lives } }: { stage: StageView }): JSX.Element {
  return (
    <Figure name="lives" label={t("run-lives")}>
      <Heart key={lives} aria-hidden="true" />
      {lives}
    </Figure>
  );
}
