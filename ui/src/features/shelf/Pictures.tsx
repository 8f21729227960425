// The pages of pictures in the collection.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lookUp, t, worded } from "../../app/words";
import { RELAXED_PICTURES, type MapLevel } from "../../bindings";
import { Arrow } from "../../widgets/Arrow";
import { Stars } from "../../widgets/Stars";
import { chaptersOf } from "../journey/levels";
import { drawingUrl } from "../play/picture";

export interface Slot {
  drawing: string;
  name: string;
  number: number;
  isKept: boolean;
  stars?: number;
}

export interface Page {
  title: string;
  slots: Slot[];
}

export const pagesOfJourney = (levels: MapLevel[]): Page[] =>
  chaptersOf(levels).map((chapter) => ({
    title: worded(chapter[0].chapter),
    slots: chapter.map((level) => ({
      drawing: level.id,
      name: worded(level.name),
      number: levels.indexOf(level) + 1,
      isKept: level.stars > 0,
      stars: level.stars,
    })),
  }));

export function pagesOfRelaxed(kept: number): Page[] {
  const titles = ["shelf-spring", "shelf-autumn", "shelf-zodiac", "shelf-flowers"] as const;
  const length = RELAXED_PICTURES / titles.length;
  const slot = (number: number): Slot => ({
    drawing: `relaxed-${number}`,
    name: lookUp(`picture-relaxed-${number}`),
    number,
    isKept: number <= kept,
  });
  return titles.map((title, page) => ({
    title: t(title),
    slots: Array.from({ length }, (_, at) => slot(page * length + at + 1)),
  }));
}

export function Pictures({
  pages,
  onOpen,
}: {
  pages: Page[];
  onOpen: (slot: Slot) => void;
}): JSX.Element | null {
  // It opens at the page that was last added to.
  const [at, turnTo] = useState(() =>
    Math.max(
      0,
      pages.findLastIndex(({ slots }) => slots.some(({ isKept }) => isKept)),
    ),
  );
  const page = pages[at];
  if (!page) return null;
  const turn = (by: -1 | 1): JSX.Element => (
    <Arrow
      by={by}
      label={t(by < 0 ? "shelf-earlier" : "shelf-later")}
      onClick={() => turnTo((at + by + pages.length) % pages.length)}
    />
  );
  return (
    <>
      <div class="page-head">
        {turn(-1)}
        <h3 aria-live="polite">
          {page.title}{" "}
          <small class="note">
            {at + 1} / {pages.length}
          </small>
        </h3>
        {turn(1)}
      </div>
      <ul class="page" style={{ "--across": page.slots.length > 10 ? 4 : 5 }}>
        {page.slots.map((slot) => (
          <li key={slot.drawing}>
            {slot.isKept ? (
              <button type="button" class="photo" onClick={() => onOpen(slot)}>
                <img src={drawingUrl(slot.drawing)} alt="" />
                <span>{slot.name}</span>
                {slot.stars && <Stars count={slot.stars} />}
              </button>
            ) : (
              <p class="gap">
                <b>{slot.number}</b> {slot.name}
                <span class="unseen"> {t("shelf-not-yet")}</span>
              </p>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
