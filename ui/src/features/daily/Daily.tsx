import { Check, ChevronLeft, ChevronRight, Copy, Flame, Medal, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copy, playOnce } from "../../app/actions";
import { sceneUrl } from "../../app/appearance";
import { SCENERY } from "../../app/chapters";
import { exactClock, sayDate as say, shareText } from "../../app/format";
import { region } from "../../app/state";
import { t } from "../../app/words";
import type { Calendar } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { keysOf } from "../../widgets/fields";
import { Figure } from "../../widgets/Figure";
import { useLoaded } from "../../widgets/hooks";
import { firstWeekday } from "./week";
import "./daily.css";

// Dates here are days of the calendar, not moments, so they are all worked with in UTC.
const dateOf = (year: number, month: number, day: number): string =>
  new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);

interface MonthProps {
  calendar: Calendar;
  chosen: string;
  choose: (date: string) => void;
}

function Month({ calendar: { today, won }, chosen, choose }: MonthProps): JSX.Element {
  const [year, month] = [new Date(chosen).getUTCFullYear(), new Date(chosen).getUTCMonth()];
  const days = Array.from({ length: Number(dateOf(year, month + 1, 0).slice(8)) }, (_, day) =>
    dateOf(year, month, day + 1),
  );
  const [title, next] = [
    say(chosen, { year: "numeric", month: "long" }),
    dateOf(year, month + 1, 1),
  ];
  const first = firstWeekday(region.value);
  // 2024 began on a Monday.
  const week = Array.from({ length: 7 }, (_, day) => dateOf(2024, 0, first + day));
  return (
    <div class="month">
      <div class="month-head">
        <Button
          repeats
          look="icon"
          icon={ChevronLeft}
          label={t("daily-earlier")}
          onClick={() => choose(dateOf(year, month, 0))}
        />
        <h3>{title}</h3>
        <Button
          repeats
          look="icon"
          icon={ChevronRight}
          label={t("daily-later")}
          onClick={() => choose(next > today ? today : next)}
        />
      </div>
      <div class="days" role="radiogroup" aria-label={title}>
        {week.map((date) => (
          <span key={date} class="note" aria-hidden="true">
            {say(date, { weekday: "short" })}
          </span>
        ))}
        {days.map((date, at) => {
          const mark = won[date] && (won[date].onTime ? "on-time" : "late");
          const Icon = mark === "on-time" ? Flame : Check;
          const classes = [
            mark,
            date === today && "today",
            date === chosen && "chosen",
            date > today && "to-come",
          ];
          return (
            <label
              key={date}
              class={classes.filter(Boolean).join(" ")}
              style={{ gridColumn: ((new Date(date).getUTCDay() + 7 - first) % 7) + 1 }}
            >
              <input
                type="radio"
                name="day"
                value={date}
                disabled={date > today}
                checked={date === chosen}
                onChange={() => choose(date)}
                aria-label={[say(date, { dateStyle: "full" }), mark && t(`daily-${mark}`)]
                  .filter(Boolean)
                  .join(", ")}
              />
              {at + 1}
              {mark && <Icon aria-hidden="true" />}
            </label>
          );
        })}
      </div>
    </div>
  );
}

/** How far the month of `date` has come on the way to its medals. */
function Medals({ calendar: { won }, date }: { calendar: Calendar; date: string }): JSX.Element {
  const n = Object.keys(won).filter((day) => day.startsWith(date.slice(0, 7))).length;
  const total = Number(dateOf(Number(date.slice(0, 4)), Number(date.slice(5, 7)), 0).slice(8));
  const grades = { bronze: 10, silver: 20, gold: total };
  return (
    <div class="way" title={t("shelf-medals-note")}>
      {t("daily-month", { n, total })}
      <span class="share" style={{ "--share": n / total }}>
        {keysOf(grades).map((grade) => (
          <i key={grade} class={grade} style={{ left: `${(100 * grades[grade]) / total}%` }}>
            <Medal aria-hidden="true" />
          </i>
        ))}
      </span>
    </div>
  );
}

function Days({ calendar }: { calendar: Calendar }): JSX.Element {
  // Null is today, which moves on at midnight.
  const [past, setPast] = useState<string | null>(null);
  const date = past !== null && past < calendar.today ? past : calendar.today;
  const choose = (day: string): void => setPast(day < calendar.today ? day : null);
  const best = calendar.won[date]?.best;
  const footer = (
    <>
      {best ? (
        <Button
          icon={Copy}
          label={t("daily-share")}
          onClick={() => copy(shareText(best, [{ type: "text", text: date }]))}
        />
      ) : (
        <span />
      )}
      <Button
        first
        look="primary"
        icon={Play}
        label={t("new-game-start")}
        onClick={() => playOnce({ mode: "daily", date })}
      />
    </>
  );
  return (
    <Sheet class="daily" title={t("mode-daily")} footer={footer}>
      <Month calendar={calendar} chosen={date} choose={choose} />
      <div class="day-card">
        <div class="leaf">
          <img src={sceneUrl(SCENERY[new Date(date).getUTCDate() % SCENERY.length] ?? "")} alt="" />
          <h3>{say(date, { month: "long", day: "numeric", weekday: "long" })}</h3>
        </div>
        <dl class="figures">
          <Figure name="streak" label={t("daily-streak")}>
            <Flame aria-hidden="true" />
            {calendar.streak}
          </Figure>
          <Figure name="longest" label={t("daily-best-streak")}>
            {calendar.bestStreak}
          </Figure>
        </dl>
        <Medals calendar={calendar} date={date} />
        {best && <p>{t("result-to-beat", { mark: exactClock(best.timeMs) })}</p>}
        <p class="note">{date === calendar.today ? t("daily-today") : t("daily-past")}</p>
      </div>
    </Sheet>
  );
}

export function Daily(): JSX.Element | null {
  const calendar = useLoaded("list_days");
  return calendar && <Days calendar={calendar} />;
}
