// The sorts of pair that the player is slow to see, each with a drill.

import { Timer } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { query } from "../../app/backend";
import { t } from "../../app/words";
import type { Card, Habit, Path, Sort } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Diagram } from "../../widgets/Diagram";
import { Sheet } from "../../widgets/Dialog";
import { useLoaded } from "../../widgets/hooks";
import { EyeTraining } from "./EyeTraining";
import "./review.css";

// prettier-ignore
const EXAMPLES: Record<Sort, { grid: number[][]; path: Path }> = {
  "two-turns": { grid: [[1, 0, 4, 5, 2], [3, 0, 0, 1, 6]], path: [[0, 0], [0, 1], [1, 1], [1, 3]] },
  "round-the-edge": { grid: [[2, 1, 4, 1, 3], [3, 5, 6, 7, 2]], path: [[0, 1], [-1, 1], [-1, 3], [0, 3]] },
  "far-apart": { grid: [[1, 0, 0, 0, 0], [3, 4, 5, 6, 1]], path: [[0, 0], [0, 4], [1, 4]] },
};

function verdictOf({ percent, slow }: Habit): string {
  if (percent === null) return t("habits-few");
  return slow ? t("habits-slow", { percent: percent - 100 }) : t("habits-fine");
}

export function Habits(): JSX.Element {
  const habits = useLoaded("list_habits");
  const [drill, setDrill] = useState<{ sort: Sort; cards: Card[] } | null>(null);
  const begin = (sort: Sort): void =>
    void query("deal_cards", { sort }).then((cards) => setDrill({ sort, cards }));
  if (drill) {
    const [again, close] = [(): void => begin(drill.sort), (): void => setDrill(null)];
    return <EyeTraining key={drill} {...drill} onAgain={again} onClose={close} />;
  }
  return (
    <Sheet class="habits" title={t("habits-title")}>
      <p>{habits?.wanting ? t("habits-wanting", { n: habits.wanting }) : t("habits-about")}</p>
      {habits?.sorts.map((habit) => (
        <div key={habit.sort} class={habit.slow ? "habit slow" : "habit"}>
          <div class="example">
            <Diagram {...EXAMPLES[habit.sort]} size={1.7} />
          </div>
          <p>
            <b>{t(`habits-${habit.sort}`)}</b>
            {habits.wanting === 0 && verdictOf(habit)}
          </p>
          <Button icon={Timer} label={t("drill-start")} onClick={() => begin(habit.sort)} />
        </div>
      ))}
    </Sheet>
  );
}
