import { ArrowLeftRight, CloudFog, CopyPlus, Lightbulb, LogOut, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { hint, reshuffle } from "../../app/actions";
import { shown, status } from "../../app/state";
import { t } from "../../app/words";
import type { Item } from "../../bindings";
import { keysOf } from "../../widgets/fields";
import { Tool } from "../play/Tools";
import { askToLeave, attack, room } from "./room";

export const ITEM_ICONS = {
  hint: Lightbulb,
  reshuffle: Shuffle,
  mirror: ArrowLeftRight,
  fog: CloudFog,
  pairs: CopyPlus,
} satisfies Record<Item, unknown>;

function use(item: Item): void {
  if (item === "hint") hint();
  else if (item === "reshuffle") reshuffle();
  else attack(item);
}

export function RaceTools(): JSX.Element {
  const items = room.value?.terms.items ? keysOf(ITEM_ICONS) : [];
  return (
    <div class="tools items" role="group" aria-label={t("versus-tools")}>
      {items.map((item) => {
        const count = shown.value?.game.items.filter((held) => held === item).length ?? 0;
        const enabled = count > 0 && status.value === "playing";
        return (
          <Tool
            key={item}
            icon={ITEM_ICONS[item]}
            label={t(`versus-item-${item}`)}
            onClick={() => use(item)}
            enabled={enabled}
            cost={count > 0 ? `×${count}` : ""}
            calls={enabled}
          />
        );
      })}
      <Tool icon={LogOut} label={t("versus-leave")} onClick={askToLeave} />
    </div>
  );
}
