// The collection: an album of the pictures, the badges and the medals that a player has won.

import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sayDate } from "../../app/format";
import { t } from "../../app/words";
import type { Achievement, Medal, Progress, Shelf as Collection } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Choice, keysOf } from "../../widgets/fields";
import { useLoaded } from "../../widgets/hooks";
import { Sticker } from "../../widgets/Sticker";
import { drawingUrl } from "../play/picture";
import { pagesOfJourney, pagesOfRelaxed, Pictures, type Slot } from "./Pictures";
import "./shelf.css";

function Badge({ feat, count, goal, earnedBy }: Achievement): JSX.Element {
  return (
    <li class={earnedBy === null ? "feat" : "feat earned"}>
      <span class="seal">
        <Sticker name={`feat-${feat}`} />
      </span>
      <b>{t(`feat-${feat}`)}</b>
      <span class="unseen"> {t(earnedBy === null ? "shelf-not-yet" : "shelf-earned")} </span>
      <small>
        {t(`feat-${feat}-note`)}
        {earnedBy === null && count > 0 && ` · ${count}/${goal}`}
      </small>
    </li>
  );
}

function Month({ month, won, days, grade }: Medal): JSX.Element {
  return (
    <li class={grade ? "feat earned medal" : "feat medal"}>
      <Sticker name={grade ?? "bronze"} />
      <b>{sayDate(month, { year: "numeric", month: "short" })}</b>{" "}
      <small>
        {grade && `${t(`medal-${grade}`)} · `}
        {won}/{days}
      </small>
    </li>
  );
}

function Badges({ achievements, medals }: Collection): JSX.Element {
  const won = achievements.filter(({ earnedBy }) => earnedBy !== null);
  return (
    // Focusable, so that the keyboard can scroll a page that has no controls.
    <div class="page badges" tabIndex={0}>
      <ul>
        {[...new Set([...won, ...achievements])].map((it) => (
          <Badge key={it.feat} {...it} />
        ))}
      </ul>
      <h3>{t("shelf-medals")}</h3>
      <p class="note">{t("shelf-medals-note")}</p>
      {medals.length > 0 && (
        <ul>
          {medals.map((it) => (
            <Month key={it.month} {...it} />
          ))}
        </ul>
      )}
    </div>
  );
}

function Album({ shelf, progress }: { shelf: Collection; progress: Progress }): JSX.Element {
  const books = {
    "journey-first": pagesOfJourney(progress.levels),
    "wonder-title": pagesOfJourney(progress.wonder),
    "mode-relaxed": pagesOfRelaxed(shelf.relaxedPictures),
  };
  const counts = keysOf(books).map((value) => ({
    value,
    all: books[value].flatMap(({ slots }) => slots.map(({ isKept }) => isKept)),
  }));
  const parts = [
    ...counts,
    {
      value: "shelf-badges" as const,
      all: shelf.achievements.map(({ earnedBy }) => earnedBy !== null),
    },
  ];
  const [part, setPart] = useState(
    parts.find(({ all }) => all.includes(true))?.value ?? "journey-first",
  );
  const [large, setLarge] = useState<Slot | null>(null);
  const options = parts.map(({ value, all }) => ({
    value,
    label: `${t(value)} ${all.filter(Boolean).length}/${all.length}`,
  }));
  return (
    <Sheet
      class="shelf"
      title={t("shelf-title")}
      onEscape={large ? (): void => setLarge(null) : undefined}
      aside={
        <Choice
          label={t("shelf-title")}
          options={options}
          value={part}
          onChange={(next) => {
            setPart(next);
            setLarge(null);
          }}
        />
      }
    >
      {part === "shelf-badges" ? (
        <Badges {...shelf} />
      ) : (
        <div class="leaves" inert={!!large}>
          <Pictures key={part} pages={books[part]} onOpen={setLarge} />
        </div>
      )}
      {large && (
        <figure class="photo large" ref={(it) => it?.querySelector("button")?.focus()}>
          <img src={drawingUrl(large.drawing)} alt="" />
          <figcaption>{large.name}</figcaption>
          <Button look="icon" icon={X} label={t("new-game-back")} onClick={() => setLarge(null)} />
        </figure>
      )}
    </Sheet>
  );
}

export function Shelf(): JSX.Element | null {
  const [shelf, progress] = [useLoaded("list_shelf"), useLoaded("list_levels")];
  return shelf && progress && <Album shelf={shelf} progress={progress} />;
}
