import { Check, Flag, House, Play, Swords, Trophy, Unplug, Users } from "lucide-preact";
import type { JSX } from "preact";
import { show } from "../../app/actions";
import { brief, describeDetails, exactClock } from "../../app/format";
import { shown, versus } from "../../app/state";
import { t, worded } from "../../app/words";
import type { Standing } from "../../bindings";
import { Button } from "../../widgets/Button";
import { GameButton } from "../../widgets/menu";
import { shownResult } from "../play/ending";
import { ResultDialog } from "../play/ResultDialog";
import { Face } from "./Face";
import { askToLeave, leave, pastResult, racerAt, rematch, room } from "./room";

function Row({ standing, place }: { standing: Standing; place: number }): JSX.Element {
  const { seat, name, pairsLeft, timeMs } = standing;
  const racer = racerAt(seat);
  const presence = racer?.presence ?? "left";
  return (
    <li class={seat === versus.value?.seat ? "own" : undefined}>
      <span class="place" data-place={place}>
        {place}
      </span>
      <Face seat={seat} />
      <bdi>{name}</bdi>
      {presence !== "here" && <small>{t(`versus-presence-${presence}`)}</small>}
      {racer?.ready && !racer.computer && (
        <small class="eager">
          <Check aria-hidden="true" />
          {t("versus-ready")}
        </small>
      )}
      <b>{pairsLeft === 0 ? exactClock(timeMs) : t("home-pairs-left", { n: pairsLeft })}</b>
    </li>
  );
}

function changeRace(): void {
  leave();
  show("versus");
}

export function RaceResult(): JSX.Element | null {
  const result = shownResult.value?.summary?.result;
  if (!result || !versus.value || !room.value) return null;
  const [{ link, online }, { standings }] = [versus.value, room.value];
  const isDecided = result.outcome !== "undecided";
  const [icon, title] = !isDecided
    ? [Unplug, t("result-won")]
    : result.outcome === "won"
      ? [Trophy, t("versus-won")]
      : [Flag, t("versus-lost", { name: brief(standings[0]?.name ?? "") })];
  const isOpen = link.type !== "ended";
  const buttons = (
    <>
      {isOpen && (
        <Button first look="primary" icon={Play} label={t("versus-rematch")} onClick={rematch} />
      )}
      {online && isOpen ? (
        <Button
          icon={Users}
          label={t("versus-to-lobby")}
          onClick={() => (pastResult.value = true)}
        />
      ) : (
        <Button icon={Swords} label={t("versus-another")} onClick={changeRace} />
      )}
      <GameButton action="review" id={result.id} />
      <Button
        first
        icon={House}
        label={online && isOpen ? t("versus-leave") : t("home-label")}
        onClick={askToLeave}
      />
    </>
  );
  return (
    <ResultDialog
      class={result.outcome === "won" ? "race-result best" : "race-result"}
      result={result}
      icon={icon}
      title={title}
      onCancel={online && isOpen ? (): void => show("leave") : askToLeave}
      buttons={buttons}
    >
      {isDecided ? (
        <ol class="standings">
          {standings.map((standing, above) => (
            <Row key={standing.seat} standing={standing} place={above + 1} />
          ))}
        </ol>
      ) : (
        <p>{t("versus-undecided", { time: exactClock(result.timeMs) })}</p>
      )}
      <p class="note" role="status">
        {link.type === "ended"
          ? worded(link.why)
          : link.type === "returning"
            ? t("versus-returning")
            : describeDetails(shown.value?.game.mode.details ?? [])}
      </p>
    </ResultDialog>
  );
}
