// Who won a race against a ghost, and by what.

import { brief, tenths } from "../../app/format";
import { t } from "../../app/words";
import type { Ghost, Margin } from "../../bindings";

export function describeMargin({ unit, lead }: Margin, { challenger, player }: Ghost): string {
  if (lead === 0) return t("replay-tie");
  const [verdict, name] = [
    lead < 0 ? "beaten" : "beat",
    brief(player || t("challenge-friend")),
  ] as const;
  if (unit === "ms")
    return t(`${challenger ? "challenge" : "replay"}-${verdict}`, { seconds: tenths(lead), name });
  if (unit === "finish") return t(`replay-${verdict}-finish`);
  return t(`replay-${verdict}-by`, { by: t(`replay-by-${unit}`, { n: Math.abs(lead) }) });
}
