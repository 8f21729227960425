// Between two boards of a Run: what the last one earned, and how the next one slides.

import { Heart, House, Lightbulb, Play } from "lucide-preact";
import type { JSX } from "preact";
import { goHome, resume } from "../../app/actions";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { CountUp } from "../../widgets/CountUp";
import { Demo } from "../../widgets/Demo";
import { Sheet } from "../../widgets/Dialog";
import { Figure } from "../../widgets/Figure";
import { shownResult } from "../play/ending";

export function StageCard(): JSX.Element | null {
  const game = shownResult.value?.game;
  if (!game?.stage?.next) return null;
  const [{ score, bonus }, { number }, { shift, rows, cols }] = [
    game,
    game.stage,
    game.stage.next.recipe,
  ];
  const footer = (
    <>
      <Button icon={House} label={t("home-label")} onClick={goHome} />
      <Button
        first
        look="primary"
        icon={Play}
        label={t("run-go", { n: number + 1 })}
        onClick={resume}
      />
    </>
  );
  return (
    <Sheet
      class="stage-card"
      title={t("run-cleared", { n: number })}
      footer={footer}
      onClose={goHome}
      describedBy="stage-news"
    >
      <div id="stage-news">
        <dl class="figures">
          <Figure name="bonus" label={t("result-bonus")}>
            +<CountUp to={bonus} />
          </Figure>
          <Figure name="score" label={t("hud-score")}>
            <CountUp from={score - bonus} to={score} />
          </Figure>
        </dl>
        <p class="earnings">
          <span>
            <Heart aria-hidden="true" />
            {t("run-life-earned")}
          </span>{" "}
          <span>
            <Lightbulb aria-hidden="true" />
            {t("run-hint-earned")}
          </span>
        </p>
        <p class="idea">
          {t("run-next", { name: t(`shift-${shift}`) })} · {rows}×{cols}
        </p>
      </div>
      <Demo idea={{ type: "shift", shift }} />
    </Sheet>
  );
}
