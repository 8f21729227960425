// What every tab of the workshop has: ways to add, the things that are kept, and what to do with one.

import { Download, QrCode, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { forHands } from "../../app/appearance";
import { brief } from "../../app/format";
import { notify, webAddress } from "../../app/state";
import { t } from "../../app/words";
import type { Craft, Kept } from "../../bindings";
import { Button } from "../../widgets/Button";
import { ErrorLine } from "../../widgets/ErrorLine";
import { Choice } from "../../widgets/fields";
import type { Shared } from "../sharing/LinkSheet";
import { change, chosen, sharing, tab } from "./place";

interface Card {
  name: string;
  note: string;
  picture: ComponentChildren;
}

interface Props<T> {
  kept: Kept<T> | null;
  card: (item: T) => Card;
  /** Buttons that add one. */
  adders?: ComponentChildren;
  /** What goes under the cards for the chosen one. */
  children: (item: T, name: string) => ComponentChildren;
}

export function Things<T extends { id: string }>({
  kept,
  card,
  adders,
  children,
}: Props<T>): JSX.Element {
  const items = kept?.items ?? [];
  const current = items.find(({ id }) => id === chosen.value) ?? items[0];
  const nameOf = (item: T): string => card(item).name || t("workshop-untitled");
  const options = items.map((item) => ({ ...card(item), value: item.id, label: nameOf(item) }));
  return (
    <>
      {adders && <div class="button-row">{adders}</div>}
      <p class="note">
        {t(
          tab.value === "deleted"
            ? "workshop-deleted-note"
            : forHands(`workshop-${tab.value}-note`),
        )}
      </p>
      {kept?.incomplete && <ErrorLine about={t("workshop-incomplete")} />}
      {current && (
        <>
          <div class="things">
            <Choice
              look="cards"
              label={t(`workshop-${tab.value}`)}
              options={options}
              value={current.id}
              onChange={(id) => (chosen.value = id)}
            />
          </div>
          <div class="about-one">{children(current, nameOf(current))}</div>
        </>
      )}
    </>
  );
}

/** Asks nothing, since the thing can be brought back. */
export function DeleteButton({
  craft,
  id,
  name,
}: {
  craft: Craft;
  id: string;
  name: string;
}): JSX.Element {
  const remove = async (): Promise<void> => {
    if (await change({ type: "delete", craft, id }))
      notify({ message: t("workshop-moved", { name: brief(name) }), problem: false });
  };
  return (
    <Button
      look="icon"
      icon={Trash2}
      label={t("workshop-delete", { name: brief(name) })}
      onClick={() => void remove()}
    />
  );
}

/** Shows a link where the game has an address on the web. Elsewhere, `label` saves the file. */
export function ShareButton({ label, ...shared }: Shared & { label: string }): JSX.Element {
  return webAddress.value ? (
    <Button icon={QrCode} label={t("share-title")} onClick={() => (sharing.value = shared)} />
  ) : (
    <Button icon={Download} label={label} onClick={shared.saveAsFile} />
  );
}

/** A list's first pair, as its tiles look. */
export function PairSample({ pair }: { pair?: [string, string] | null }): JSX.Element {
  return (
    <span class="thumbnail sample" aria-hidden="true">
      {pair?.map((side, at) => (
        <span key={at} dir="auto">
          {side}
        </span>
      ))}
    </span>
  );
}
