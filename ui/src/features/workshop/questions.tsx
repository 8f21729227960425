// What the workshop asks.

import type { JSX } from "preact";
import { attempt } from "../../app/actions";
import { send } from "../../app/backend";
import { brief } from "../../app/format";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Confirm, Sheet } from "../../widgets/Dialog";
import { Outline } from "../../widgets/Outline";
import {
  change,
  deleting,
  discardDraft,
  displacing,
  draft,
  either,
  page,
  type Page,
} from "./place";

export function Either(): JSX.Element | null {
  const sketch = either.value;
  if (!sketch) return null;
  const play = (dealt: boolean): void =>
    attempt(send("play_sketch", { sketch: { ...sketch, dealt } }));
  const footer = (
    <>
      <Button label={t("either-board")} onClick={() => play(false)} />
      <Button first look="primary" label={t("either-outline")} onClick={() => play(true)} />
    </>
  );
  return (
    <Sheet class="confirm either" title={t("either-title")} footer={footer}>
      <div class="picture">
        <Outline grid={sketch.grid} />
      </div>
      <p>{t("either-note")}</p>
    </Sheet>
  );
}

export function Delete({ id, name }: { id: string; name: string }): JSX.Element {
  const close = (): void => void (deleting.value = null);
  return (
    <Confirm
      class="delete"
      title={t("workshop-delete", { name: brief(name) })}
      safe={[t("players-cancel"), close]}
      risky={[
        t("workshop-delete-for-good"),
        (): void => void change({ type: "delete", craft: "deleted", id }).then(close),
      ]}
    >
      <p>{t("workshop-delete-note")}</p>
    </Confirm>
  );
}

export function Displace({ next }: { next: Page }): JSX.Element {
  const close = (): void => void (displacing.value = null);
  const name = draft.value?.[next.type === "editor" ? "board" : "list"]?.[1].name;
  const discard = async (): Promise<void> => {
    if (await discardDraft(next.type === "editor" ? "board" : "list")) page.value = next;
    close();
  };
  return (
    <Confirm
      class="displace"
      title={t("workshop-discard")}
      safe={[t("players-cancel"), close]}
      risky={[t("workshop-discard-yes"), (): void => void discard()]}
    >
      {name && (
        <b>
          <bdi>{name}</bdi>
        </b>
      )}
      <p>{t("workshop-discard-note")}</p>
    </Confirm>
  );
}
