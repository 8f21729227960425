// After a win, the player walks on to the next level, which then begins. A click or a key skips the walk.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { closeSheet, playOnce } from "../../app/actions";
import { shown } from "../../app/state";
import { t, worded } from "../../app/words";
import { Dialog } from "../../widgets/Dialog";
import { useLoaded } from "../../widgets/hooks";
import { ChapterMap, WALK_MS } from "./ChapterMap";
import { placeOf, type Place } from "./levels";

function Walk({ place }: { place: Place }): JSX.Element {
  const hasArrived = useRef(false);
  const arrive = (): void => {
    if (!hasArrived.current) playOnce({ mode: "journey", level: place.level.id });
    hasArrived.current = true;
  };
  useEffect(() => {
    const timer = setTimeout(arrive, WALK_MS);
    return (): void => clearTimeout(timer);
  }, []);
  return (
    <Dialog class="road" onCancel={closeSheet}>
      <h2 id="dialog-title">
        {t("journey-level", { n: place.number })} · {worded(place.level.name)}
      </h2>
      <ChapterMap place={place} />
      <button type="button" class="skip" data-first aria-label={t("guide-skip")} onClick={arrive} />
    </Dialog>
  );
}

export function Road(): JSX.Element | null {
  const progress = useLoaded("list_levels");
  const place = progress && placeOf(progress, shown.value?.game.mode.nextLevel?.id);
  return place ? <Walk place={place} /> : null;
}
