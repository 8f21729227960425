import { Radar } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { attempt } from "../../app/actions";
import { send } from "../../app/backend";
import { nearby } from "../../app/state";
import { t } from "../../app/words";
import { Choice, TextField } from "../../widgets/fields";

interface Invitation {
  address: string;
  code: string;
}

interface Props {
  invitation: Invitation;
  onChange: (invitation: Invitation) => void;
  onEnter: () => void;
  /** Another field before the address and the code. */
  children: ComponentChildren;
}

/** The network is asked for rooms only while this shows. */
export function JoinFields({ invitation, onChange, onEnter, children }: Props): JSX.Element {
  useEffect(() => {
    attempt(send("seek_rooms", { seeking: true }));
    return (): void => void send("seek_rooms", { seeking: false });
  }, []);
  const rooms = nearby.value.map(({ name, address }) => ({
    value: address,
    label: t("versus-room-of", { name: name || t("players-nameless") }),
    note: address,
  }));
  const setAddress = (address: string): void => onChange({ ...invitation, address });
  const fields = useRef<HTMLDivElement>(null);
  // Only the code is then left to give. Arrow keys, though, must be able to walk the list.
  const choose = (address: string): void => {
    setAddress(address);
    if (!document.documentElement.hasAttribute("data-keyboard"))
      setTimeout(() =>
        fields.current?.querySelector<HTMLElement>("label:last-child input")?.focus(),
      );
  };
  return (
    <>
      <div class="nearby" aria-live="polite">
        {rooms.length > 0 ? (
          <Choice
            look="list"
            label={t("versus-nearby")}
            options={rooms}
            value={invitation.address}
            onChange={choose}
          />
        ) : (
          <p class="seeking">
            <Radar aria-hidden="true" />
            {t("versus-seeking")}
          </p>
        )}
      </div>
      <div class="side-by-side" ref={fields}>
        {children}
        <TextField
          label={t("versus-address")}
          maxLength={255}
          value={invitation.address}
          onChange={setAddress}
          onEnter={onEnter}
        />
        <TextField
          label={t("versus-code")}
          maxLength={20}
          value={invitation.code}
          onChange={(code) => onChange({ ...invitation, code })}
          onEnter={onEnter}
        />
      </div>
    </>
  );
}
