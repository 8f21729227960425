// On a result: what its game has earned, and what is next.

import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { change } from "../../app/actions";
import { settings, shown } from "../../app/state";
import { t } from "../../app/words";
import type { Prize } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sticker } from "../../widgets/Sticker";
import { collection } from "../play/ending";
import { describePrize, PrizePicture } from "./prizes";
import "./shelf.css";

/** With `offers`, it can be taken into use at once. */
export function Opened({ prize, offers }: { prize: Prize; offers?: boolean }): JSX.Element {
  const { tiles, backdrop } = settings.value;
  const isInUse = prize.type === "tiles" ? prize.tiles === tiles : prize.backdrop === backdrop;
  const use = (): void =>
    change(prize.type === "tiles" ? { tiles: prize.tiles } : { backdrop: prize.backdrop });
  return (
    <div class="opened">
      <PrizePicture prize={prize} />
      <p>
        <b>{describePrize(prize)}</b> {!offers && <small>{t("prize-opened")}</small>}
      </p>
      {offers && (
        <Button
          label={t(isInUse ? "prize-in-use" : "prize-use")}
          disabled={isInUse}
          onClick={use}
        />
      )}
    </div>
  );
}

export function Earned({ id }: { id: string }): JSX.Element | null {
  if (!collection.value) return null;
  const { achievements, rewards, headway } = collection.value;
  const feats = achievements.filter(({ earnedBy }) => earnedBy === id).map(({ feat }) => feat);
  const opened = rewards.filter(({ earnedBy }) => earnedBy === id);
  const next = shown.value?.summary?.stars && rewards.find(({ earnedBy }) => earnedBy === null);
  const names = feats.map((it) => t(`feat-${it}`)).join(" · ");
  return (
    <>
      {opened.map(({ prize, stars }) => (
        <Opened key={stars} prize={prize} />
      ))}
      {feats.length > 0 && (
        <p class="new-feats earned">
          {feats.map((feat) => (
            <span key={feat} class="seal">
              <Sticker name={`feat-${feat}`} />
            </span>
          ))}
          {t("shelf-new", { names })}
        </p>
      )}
      {!!next && (
        <p class="note next-prize">
          <Star aria-hidden="true" />{" "}
          {t("prize-next", { n: next.stars - headway.stars, name: describePrize(next.prize) })}
        </p>
      )}
    </>
  );
}
