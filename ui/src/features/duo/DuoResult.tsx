import { computed, effect, signal } from "@preact/signals";
import { House, Play, Swords, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, show } from "../../app/actions";
import { send } from "../../app/backend";
import { exactClock } from "../../app/format";
import { duo } from "../../app/state";
import { t } from "../../app/words";
import { FINALE_MS } from "../../board";
import { Button } from "../../widgets/Button";
import { Figure } from "../../widgets/Figure";
import { ResultDialog } from "../play/ResultDialog";

const winner = computed(() => duo.value?.games.findIndex(({ status }) => status === "won") ?? -1);

/** From when the last pair has had its moment. */
export const isDuoOver = signal(false);

effect(() => {
  isDuoOver.value = false;
  if (winner.value < 0) return;
  const timer = setTimeout(() => (isDuoOver.value = true), FINALE_MS);
  return (): void => clearTimeout(timer);
});

export function anotherRound(): void {
  if (duo.value) attempt(send("start_duo", { choice: duo.value.choice }));
}

export function leaveDuo(): void {
  attempt(send("end_duo"));
}

function changeGame(): void {
  void send("end_duo").then(() => show("versus"));
}

export function DuoResult(): JSX.Element | null {
  const [id] = useState(() => `duo ${performance.now()}`);
  if (!duo.value) return null;
  const { choice, hands, games } = duo.value;
  const buttons = (
    <>
      <Button
        first
        look="primary"
        icon={Play}
        label={t(choice.together ? "relaxed-next" : "versus-rematch")}
        onClick={anotherRound}
      />
      <Button icon={Swords} label={t("relaxed-change")} onClick={changeGame} />
      <Button icon={House} label={t("home-label")} onClick={leaveDuo} />
    </>
  );
  return (
    <ResultDialog
      class="best duo-result"
      // The end takes one of the two by surprise, with a hand still on the keys.
      result={{ id, outcome: "undecided" }}
      icon={Trophy}
      title={
        choice.together
          ? t("duo-cleared")
          : t("versus-lost", { name: t("duo-player", { n: winner.value + 1 }) })
      }
      onCancel={leaveDuo}
      buttons={buttons}
    >
      <dl class="figures">
        {hands.map(({ matched, wins }, at) => (
          <Figure key={at} name="hand" label={t("duo-player", { n: at + 1 })}>
            {choice.together ? t("drill-found", { n: matched }) : t("versus-wins", { n: wins })}
          </Figure>
        ))}
      </dl>
      <p class="note">{exactClock(games[winner.value]?.elapsedMs ?? 0)}</p>
    </ResultDialog>
  );
}
