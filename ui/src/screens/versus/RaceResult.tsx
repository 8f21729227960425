import { Check, Flag, House, Play, Swords, Trophy, Unplug, Users } from "lucide-preact";
import type { JSX } from "preact";
import { show } from "../../actions";
import type { Standing } from "../../bindings";
import { brief, describeSetup, exactClock } from "../../format";
import { language, t } from "../../i18n";
import { askToLeave, leave, pastResult, racerAt, rematch, room } from "../../room";
import { versus } from "../../state";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { shownResult } from "../Result";

function Row({ standing, place }: { standing: Standing; place: number }): JSX.Element {
  const [{ seat, name, pairsLeft, timeMs }, words] = [standing, t.value.versus];
  const racer = racerAt(seat);
  const presence = racer?.presence ?? "left";
  return (
    <li class={seat === versus.value?.seat ? "own" : undefined}>
      <span class="place" data-place={place}>
        {place}
      </span>
      <bdi>{name}</bdi>
      {presence !== "here" && <small>{words.presences[presence]}</small>}
      {racer?.ready && !racer.computer && (
        <small class="eager">
          <Check aria-hidden="true" />
          {words.ready}
        </small>
      )}
      <b>{pairsLeft === 0 ? exactClock(timeMs) : t.value.home.pairsLeft(pairsLeft)}</b>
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
  const [{ link, online }, { standings }, words] = [versus.value, room.value, t.value.versus];
  const isDecided = result.outcome !== "undecided";
  const [Icon, title] = !isDecided
    ? [Unplug, t.value.result.won]
    : result.outcome === "won"
      ? [Trophy, words.won]
      : [Flag, words.lost(brief(standings[0]?.name ?? ""))];
  const isOpen = link.type !== "ended";
  return (
    <Dialog
      class={result.outcome === "won" ? "result race-result best" : "result race-result"}
      onCancel={askToLeave}
      describedBy="result-figures"
    >
      <div class="emblem">
        <Icon aria-hidden="true" />
      </div>
      <h2 id="dialog-title">{title}</h2>
      <div id="result-figures">
        {isDecided ? (
          <ol class="standings">
            {standings.map((standing, above) => (
              <Row key={standing.seat} standing={standing} place={above + 1} />
            ))}
          </ol>
        ) : (
          <p>{words.undecided(exactClock(result.timeMs))}</p>
        )}
        <p class="note">
          {link.type === "ended"
            ? link.why[language.value]
            : describeSetup(result.setup, t.value)[1]}
        </p>
      </div>
      <div class="buttons">
        {isOpen && (
          <Button first look="primary" icon={Play} label={words.rematch} onClick={rematch} />
        )}
        {online && isOpen ? (
          <Button icon={Users} label={words.toLobby} onClick={() => (pastResult.value = true)} />
        ) : (
          <Button icon={Swords} label={words.another} onClick={changeRace} />
        )}
        <Button
          first
          icon={House}
          label={online && isOpen ? words.leave : t.value.home.label}
          onClick={askToLeave}
        />
      </div>
    </Dialog>
  );
}
