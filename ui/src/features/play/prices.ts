// What help costs, as its buttons say it.

import { t } from "../../app/words";
import type { Offer } from "../../bindings";

export function priceOf({ price }: Offer): string | undefined {
  switch (price?.type) {
    case undefined:
      return undefined;
    case "added":
    case "taken":
      return t(`hud-${price.type}`, { seconds: price.ms / 1000 });
    case "waived":
      return t("hud-free");
    case "life":
      return t("run-one-life");
    case "item":
      return t("versus-one-item");
  }
}

/** With how many are left, where they are limited. */
export const labelOf = ({ tool, left }: Offer): string =>
  left === null ? t(`hud-${tool}`) : `${t(`hud-${tool}`)} ${left}`;
