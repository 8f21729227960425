// What a review has found, each a way to its position.

import type { JSX } from "preact";
import { send } from "../../app/backend";
import { tenths } from "../../app/format";
import { t, type Label } from "../../app/words";
import type { ReviewView } from "../../bindings";
import { Button } from "../../widgets/Button";

interface Props {
  review: ReviewView;
  at: number;
  onChoose: (index: number) => void;
}

/** Where no move is proved to have lost the board. */
function withoutTurn({ moves }: ReviewView): Label {
  if (moves.every(({ verdict }) => verdict === "winnable")) return "review-sound";
  if (moves[0]?.verdict === "lost") return "review-lost-at-once";
  return moves.some(({ verdict }) => verdict === "lost") ? "review-lost-somewhere" : "review-open";
}

function Verdict({ review, at, onChoose }: Props): JSX.Element {
  const { percent, turningPoint: turn } = review;
  if (percent !== null) {
    return (
      <div class="finding">
        <p>{t("review-working")}</p>
        <progress value={percent} max={100} aria-label={t("review-working")} />
        <Button label={t("hud-stop-revealing")} onClick={() => void send("stop_analysis")} />
      </div>
    );
  }
  if (!turn) return <p class="finding">{t(withoutTurn(review))}</p>;
  return (
    <button
      type="button"
      class="finding turn"
      aria-current={at === turn.index}
      onClick={() => onChoose(turn.index)}
    >
      <b>{t("review-turn", { n: turn.index + 1 })}</b>
      {t(`review-cause-${turn.cause}`)}
    </button>
  );
}

export function Findings(props: Props): JSX.Element {
  const { review, at, onChoose } = props;
  return (
    <div class="findings">
      <h3>{t("review-longest")}</h3>
      <div class="searches">
        {review.longest.map((index) => (
          <button
            key={index}
            type="button"
            class="finding"
            aria-current={at === index}
            onClick={() => onChoose(index)}
          >
            <b>{t("review-seconds", { seconds: tenths(review.moves[index]?.ms ?? 0) })}</b>
            <small>{t("review-number", { n: index + 1 })}</small>
          </button>
        ))}{" "}
      </div>{" "}
      <div aria-live="polite">
        <Verdict {...props} />
      </div>
    </div>
  );
}
