// Between two boards of a Run: what the last one earned, a gift to take, and how the next one slides.

import { Heart, Lightbulb, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, goHome, resume } from "../../app/actions";
import { send } from "../../app/backend";
import { isBetweenStages } from "../../app/state";
import { t } from "../../app/words";
import type { Gift } from "../../bindings";
import { Button } from "../../widgets/Button";
import { CountUp } from "../../widgets/CountUp";
import { Demo } from "../../widgets/Demo";
import { Sheet } from "../../widgets/Dialog";
import { Choice, isEnter } from "../../widgets/fields";
import { Figure } from "../../widgets/Figure";
import { Sticker } from "../../widgets/Sticker";
import { shownResult } from "../play/ending";
import { Gifts } from "./gauges";

export function StageCard(): JSX.Element | null {
  // None is chosen at first, or a key that was meant for the last tile could take it unseen.
  const [gift, choose] = useState<Gift | null>(null);
  const game = shownResult.value?.game;
  if (!game?.stage?.next) return null;
  const [{ score, bonus }, { number, offers, gifts }, { shift, rows, cols }] = [
    game,
    game.stage,
    game.stage.next.recipe,
  ];
  const options = offers.map((value) => ({
    value,
    label: t(`gift-${value}`),
    note: t(`gift-${value}-note`),
    picture: <Sticker name={value} />,
  }));
  const hasGifts = offers.length > 0;
  const go = gift
    ? (): void => attempt(send("take_gift", { gift }, () => isBetweenStages.value))
    : resume;
  const footer = (
    <>
      <Gifts gifts={gifts} />
      <Button
        first={!hasGifts || undefined}
        look="primary"
        icon={Play}
        label={t("run-go", { n: number + 1 })}
        disabled={hasGifts && !gift}
        onClick={go}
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
        {!hasGifts && (
          <p class="earnings">
            <span>
              <Heart aria-hidden="true" />
              {t("run-life-earned")}
            </span>{" "}
            <span>
              <Lightbulb aria-hidden="true" />
              {t("run-hint-earned")}{" "}
            </span>{" "}
          </p>
        )}
        <p class="idea">
          {t("run-next", { name: t(`shift-${shift}`) })} · {rows}×{cols}
        </p>
      </div>
      <Demo idea={{ type: "shift", shift }} />
      {hasGifts && (
        <div class="offers" onKeyDown={(event) => gift && isEnter(event) && go()}>
          <Choice
            first
            look="cards"
            label={t("run-take")}
            options={options}
            value={gift}
            onChange={choose}
          />
        </div>
      )}
    </Sheet>
  );
}
