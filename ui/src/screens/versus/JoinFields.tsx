import { Radar } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { attempt } from "../../actions";
import { backend } from "../../backend";
import { t } from "../../i18n";
import { nearby } from "../../state";
import { Choice, TextField } from "../../widgets/fields";

interface Door {
  address: string;
  code: string;
}

interface Props {
  door: Door;
  onChange: (door: Door) => void;
  onEnter: () => void;
  /** Another field before the address and the code. */
  children: ComponentChildren;
}

/** The network is asked for rooms only while this shows. */
export function JoinFields({ door, onChange, onEnter, children }: Props): JSX.Element {
  useEffect(() => {
    attempt(backend.seekRooms(true));
    return (): void => void backend.seekRooms(false);
  }, []);
  const words = t.value.versus;
  const rooms = nearby.value.map(({ name, address }) => ({
    value: address,
    label: words.roomOf(name || t.value.players.nameless),
    note: address,
  }));
  const setAddress = (address: string): void => onChange({ ...door, address });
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
            label={words.nearby}
            options={rooms}
            value={door.address}
            onChange={choose}
          />
        ) : (
          <p class="seeking">
            <Radar aria-hidden="true" />
            {words.seeking}
          </p>
        )}
      </div>
      <div class="side-by-side" ref={fields}>
        {children}
        <TextField
          label={words.address}
          maxLength={255}
          value={door.address}
          onChange={setAddress}
          onEnter={onEnter}
        />
        <TextField
          label={words.code}
          maxLength={20}
          value={door.code}
          onChange={(code) => onChange({ ...door, code })}
          onEnter={onEnter}
        />
      </div>
    </>
  );
}
