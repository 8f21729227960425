import { Bot, Check, Crown, Hourglass, Plus, UserRound, X } from "lucide-preact";
import type { JSX } from "preact";
import { MAX_RACERS, type Racer, type Strength } from "../../bindings";
import { brief, describeTerms } from "../../format";
import { t } from "../../i18n";
import { askToLeave, me, order, room } from "../../room";
import { versus } from "../../state";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { keysOf } from "../../widgets/fields";
import { Figure } from "../../widgets/Figure";

const HOST_SEAT = 0;

function SeatCard({ racer }: { racer: Racer }): JSX.Element {
  const [{ seat, name, computer, ready, presence, wins }, words] = [racer, t.value.versus];
  const Who = computer ? Bot : seat === HOST_SEAT ? Crown : UserRound;
  const Mark = ready ? Check : Hourglass;
  const facts = [
    racer === me.value && t.value.replay.you,
    seat === HOST_SEAT && words.host,
    computer && words.strengths[computer],
    wins > 0 && words.wins(wins),
  ];
  return (
    <li class={ready ? "seat ready" : "seat"}>
      <Who aria-hidden="true" />
      <p>
        <bdi>{name}</bdi>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </p>
      <span class="mark">
        <Mark aria-hidden="true" />
        {presence === "here" ? words[ready ? "ready" : "notReady"] : words.presences[presence]}
      </span>
      {versus.value?.hosting && seat !== HOST_SEAT && (
        <Button
          look="icon"
          icon={X}
          label={words.remove(name)}
          onClick={() => order({ type: "remove", seat })}
        />
      )}
    </li>
  );
}

function Invitation({ code, addresses }: { code: string; addresses: string[] }): JSX.Element {
  const [words, [address, ...others]] = [t.value.versus, addresses];
  return (
    <div>
      <dl class="figures invitation">
        <Figure name="code" label={words.code}>
          {code}
        </Figure>
        <Figure name="address" label={words.address}>
          {address}
          {others.length > 0 && <small>{others.join(" · ")}</small>}
        </Figure>
      </dl>
      <p class="note">{words.invite}</p>
    </div>
  );
}

export function Lobby(): JSX.Element | null {
  if (!versus.value || !room.value) return null;
  const [{ code, addresses, hosting, link }, { racers, terms }] = [versus.value, room.value];
  const [words, ready] = [t.value.versus, !!me.value?.ready];
  const free = MAX_RACERS - racers.length;
  const state =
    link.type === "returning"
      ? words.returning
      : racers.length < 2
        ? words.alone
        : words.startsWhen;
  const footer = (
    <>
      <p class="note" role="status">
        {state}
      </p>
      <Button
        first
        look={ready ? "plain" : "primary"}
        label={ready ? words.unready : words.imReady}
        onClick={() => order({ type: "ready", ready: !ready })}
      />
    </>
  );
  return (
    <Sheet
      class="lobby"
      title={words.roomOf(brief(racers[0]?.name ?? ""))}
      footer={footer}
      onClose={askToLeave}
    >
      {code !== null && <Invitation code={code} addresses={addresses} />}
      <p class="terms">{describeTerms(terms, t.value).join(" · ")}</p>
      <ul class="seats" aria-live="polite">
        {racers.map((racer) => (
          <SeatCard key={racer.seat} racer={racer} />
        ))}
        {Array.from({ length: free }, (_, at) => (
          <li key={`free ${at}`} class="seat free" aria-hidden="true">
            {words.freeSeat}
          </li>
        ))}
      </ul>
      {hosting && (
        <div class="fill" role="group" aria-labelledby="fill-label">
          <span id="fill-label">{words.addComputer}</span>
          {keysOf<Strength>(words.strengths).map((strength) => (
            <Button
              key={strength}
              icon={Plus}
              label={words.strengths[strength]}
              disabled={free === 0}
              onClick={() => order({ type: "add-computer", strength })}
            />
          ))}
        </div>
      )}
    </Sheet>
  );
}
