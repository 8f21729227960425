// What shows of a Run while it is played: its stage, its lives and its gifts.

import { Heart } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../app/words";
import type { Gift, StageView } from "../../bindings";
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

export function Gifts({ gifts }: { gifts: Gift[] }): JSX.Element | null {
  const named = [...new Set(gifts)].map((gift) => {
    const count = gifts.filter((it) => it === gift).length;
    return t(`gift-${gift}`) + (count > 1 ? ` ×${count}` : "");
  });
  return gifts.length > 0 ? (
    <p class="gifts note">{t("run-gifts", { names: named.join(" · ") })}</p>
  ) : null;
}
