import { Bot, Check, Crown, Hourglass, Plus, Unplug, UserRound, X } from "lucide-preact";
import type { JSX } from "preact";
import { show } from "../../app/actions";
import { brief, describeDetails } from "../../app/format";
import { versus } from "../../app/state";
import { t } from "../../app/words";
import { MAX_RACERS, type Racer } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Figure } from "../../widgets/Figure";
import { Face, faceOf } from "./Face";
import { askToLeave, me, order, room, STRENGTHS } from "./room";

const HOST_SEAT = 0;

function SeatCard({ racer }: { racer: Racer }): JSX.Element {
  const { seat, name, computer, ready, wins } = racer;
  // The host cannot tell this player that they have dropped.
  const isCutOff = racer === me.value && versus.value?.link.type === "returning";
  const presence = isCutOff ? "away" : racer.presence;
  const Who = computer ? Bot : seat === HOST_SEAT ? Crown : UserRound;
  const Mark = presence !== "here" ? Unplug : ready ? Check : Hourglass;
  const facts = [
    racer === me.value && t("replay-you"),
    seat === HOST_SEAT && t("versus-host"),
    computer && t(`versus-strength-${computer}`),
    wins > 0 && t("versus-wins", { n: wins }),
  ];
  return (
    <li class={ready && presence === "here" ? "seat ready" : "seat"}>
      {faceOf(seat) ? <Face seat={seat} /> : <Who aria-hidden="true" />}
      <p>
        <bdi>{name}</bdi>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </p>
      <span class="mark">
        <Mark aria-hidden="true" />
        {presence === "here"
          ? t(`versus-${ready ? "ready" : "not-ready"}`)
          : t(`versus-presence-${presence}`)}
      </span>
      {versus.value?.hosting && seat !== HOST_SEAT && (
        <Button
          look="icon"
          icon={X}
          label={t("versus-remove", { name })}
          onClick={() => order({ type: "remove", seat })}
        />
      )}
    </li>
  );
}

function Invitation({ code, addresses }: { code: string; addresses: string[] }): JSX.Element {
  const [address, ...others] = addresses;
  return (
    <div>
      <dl class="figures invitation">
        <Figure name="code" label={t("versus-code")}>
          {code}
        </Figure>
        <Figure name="address" label={t("versus-address")}>
          {address}
          {others.length > 0 && <small>{others.join(" · ")}</small>}
        </Figure>
      </dl>
      <p class="note">{t("versus-invite")}</p>
    </div>
  );
}

export function Lobby(): JSX.Element | null {
  if (!versus.value || !room.value) return null;
  const [{ code, addresses, hosting, link, details }, { racers }] = [versus.value, room.value];
  const ready = !!me.value?.ready;
  const free = MAX_RACERS - racers.length;
  const state =
    link.type === "returning"
      ? t("versus-returning")
      : racers.length < 2
        ? t("versus-alone")
        : t("versus-starts-when");
  const terms = [room.value.surprise && t("new-game-surprise"), describeDetails(details)];
  const footer = (
    <>
      <p class="note" role="status">
        {state}
      </p>
      <Button
        first
        look={ready ? "plain" : "primary"}
        label={ready ? t("versus-unready") : t("versus-im-ready")}
        onClick={() => order({ type: "ready", ready: !ready })}
      />
    </>
  );
  return (
    <Sheet
      class="lobby"
      title={t("versus-room-of", { name: brief(racers[0]?.name ?? "") })}
      footer={footer}
      onClose={askToLeave}
      onEscape={() => show("leave")}
    >
      {code !== null && <Invitation code={code} addresses={addresses} />}
      <p class="terms">{terms.filter(Boolean).join(" · ")}</p>
      <ul class="seats" aria-live="polite">
        {racers.map((racer) => (
          <SeatCard key={racer.seat} racer={racer} />
        ))}
        {Array.from({ length: free }, (_, at) => (
          <li key={`free ${at}`} class="seat free" aria-hidden="true">
            {t("versus-free-seat")}
          </li>
        ))}
      </ul>
      {hosting && (
        <div class="fill" role="group" aria-labelledby="fill-label">
          <span id="fill-label">{t("versus-add-computer")}</span>
          {STRENGTHS.map((strength) => (
            <Button
              key={strength}
              repeats
              icon={Plus}
              label={t(`versus-strength-${strength}`)}
              disabled={free === 0}
              onClick={() => order({ type: "add-computer", strength })}
            />
          ))}
        </div>
      )}
    </Sheet>
  );
}
