import { Download, Ghost, Leaf, Play, Trophy, Upload } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { race, watch } from "../../app/actions";
import { backend } from "../../app/backend";
import { describeDetails, describeHelp, exactClock, modeName } from "../../app/format";
import { language, t } from "../../app/words";
import type { GameResult, Setup, Table, Tally } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Choice } from "../../widgets/fields";
import { Figure } from "../../widgets/Figure";
import { useLoaded } from "../../widgets/hooks";
import { Trend } from "./Trend";
import "./records.css";

const winRate = ({ won, played }: Tally): string =>
  played ? `${Math.round((100 * won) / played)}%` : "–";

function Games({ table: { mode, top, unaided } }: { table: Table }): JSX.Element {
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium" });
  const [timed, named] = [mode.shows.clock, [...top, unaided].some((result) => result?.player)];
  const row = (result: GameResult, place: ComponentChildren): JSX.Element => (
    <tr key={result.id}>
      <td>
        <span class="place">{place}</span>
      </td>
      {named && (
        <td class="name">
          <bdi>{result.player}</bdi>
        </td>
      )}
      {timed && <td class="number">{exactClock(result.timeMs)}</td>}
      <td class="number">{result.score}</td>
      <td class="aside">{describeHelp(result.help)}</td>
      <td class="aside date">{dates.format(result.finished * 1000)}</td>
      <td class="replay">
        <Button
          look="quiet"
          icon={Play}
          label={t("replay-watch")}
          onClick={() => watch(result.id)}
        />
        <Button
          look="quiet"
          icon={Ghost}
          label={t("replay-race")}
          onClick={() => race(result.id)}
        />
      </td>
    </tr>
  );
  const headings = [
    t("result-rank"),
    named && t("records-name"),
    timed && t("hud-time"),
    t("hud-score"),
    t("records-help"),
    t("records-date"),
    t("records-replay"),
  ];
  return (
    <table>
      <thead>
        <tr>
          {headings.filter(Boolean).map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{top.map((result, above) => row(result, above + 1))}</tbody>
      {unaided && (
        <tfoot>{row(unaided, <Leaf role="img" aria-label={t("records-unaided")} />)}</tfoot>
      )}
    </table>
  );
}

function Ranking({ table }: { table: Table }): JSX.Element {
  const { mode, bests, unaided, tally, trend } = table;
  const byScore = mode.ranksBy === "score";
  const time = (ms?: number | null): string => (typeof ms === "number" ? exactClock(ms) : "–");
  return (
    <div class="ranking">
      <dl class="figures">
        {mode.shows.clock && (
          <Figure name="time" label={t("records-best-time")}>
            {time(bests.timeMs)}
          </Figure>
        )}
        {mode.raced && (
          <Figure name="wins" label={t("records-wins-and-losses")}>
            {tally.won} – {tally.played - tally.won}
          </Figure>
        )}
        {mode.shows.clock && !mode.raced && (
          <Figure name="unaided" label={t("records-unaided")}>
            {byScore ? (unaided?.score ?? "–") : time(unaided?.timeMs)}
          </Figure>
        )}
        <Figure name="score" label={t("records-best-score")}>
          {bests.score ?? "–"}
        </Figure>
        <Figure name="played" label={t("records-played")}>
          {tally.played}
        </Figure>
        <Figure name="won" label={t("records-win-rate")}>
          {winRate(tally)}
        </Figure>
        <Figure name="streak" label={t("records-streak")}>
          {tally.streak}
          <small> / {tally.bestStreak}</small>
        </Figure>
      </dl>
      {trend.length > 1 && mode.shows.clock && <Trend marks={trend} byScore={byScore} />}
      {table.top.length > 0 ? (
        <Games table={table} />
      ) : (
        <p class="note">{mode.raced ? t("records-none-won") : t("records-none-ranked")}</p>
      )}
    </div>
  );
}

export function Records(): JSX.Element {
  const book = useLoaded(backend.listRecords);
  const [mode, setMode] = useState<Setup["mode"] | null>(null);
  const [chosen, setChosen] = useState(0);
  const modes = [...new Set(book?.tables.map(({ setup }) => setup.mode))].map((value) => ({
    value,
    label: t(`mode-${value}`),
  }));
  const tables = book?.tables.filter(({ setup }) => mode === null || setup.mode === mode) ?? [];
  const table = tables[chosen];
  const options = tables.map(({ setup, mode }, value) => ({
    value,
    label: modeName(setup),
    note: describeDetails(mode.details),
  }));
  const filter = (only: typeof mode): void => {
    setMode(only);
    setChosen(0);
  };
  const footer = (
    <>
      <p class="note">
        {book &&
          table &&
          t("records-overall", {
            played: book.tally.played,
            rate: winRate(book.tally),
            streak: book.tally.streak,
            best: book.tally.bestStreak,
          })}
      </p>
      <Button
        icon={Upload}
        label={t("records-export")}
        onClick={() => void backend.exportProfile()}
      />
      <Button
        icon={Download}
        label={t("records-import")}
        onClick={() => void backend.importProfile()}
      />
    </>
  );
  return (
    <Sheet class="records" title={t("records-title")} footer={footer}>
      {modes.length > 1 && (
        <Choice
          label={t("new-game-mode")}
          options={[{ value: null, label: t("records-all") }, ...modes]}
          value={mode}
          onChange={filter}
        />
      )}
      {table && (
        <Choice
          look="list"
          label={t("records-setups")}
          options={options}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {table && <Ranking table={table} />}
      {book?.tables.length === 0 && (
        <p class="nothing">
          <Trophy aria-hidden="true" />
          {t("records-empty")}
        </p>
      )}
    </Sheet>
  );
}
