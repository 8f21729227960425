import { Download, Ghost, Leaf, Play, Trophy, Upload } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { race, watch } from "../actions";
import { backend } from "../backend";
import type { GameResult, Setup, Table, Tally } from "../bindings";
import { describeHelp, describeSetup, exactClock } from "../format";
import { language, t } from "../i18n";
import { Button } from "../widgets/Button";
import { Sheet } from "../widgets/Dialog";
import { Choice } from "../widgets/fields";
import { Figure } from "../widgets/Figure";
import { useLoaded } from "../widgets/hooks";
import { Trend } from "./Trend";

const winRate = ({ won, played }: Tally): string =>
  played ? `${Math.round((100 * won) / played)}%` : "–";

function Games({ table: { setup, top, unaided } }: { table: Table }): JSX.Element {
  const words = t.value;
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium" });
  const [timed, named] = [
    setup.mode !== "puzzle",
    [...top, unaided].some((result) => result?.player),
  ];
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
      <td class="aside">{describeHelp(result.help, words)}</td>
      <td class="aside date">{dates.format(result.finished * 1000)}</td>
      <td class="replay">
        <Button
          look="quiet"
          icon={Play}
          label={words.replay.watch}
          onClick={() => watch(result.id)}
        />
        <Button
          look="quiet"
          icon={Ghost}
          label={words.replay.race}
          onClick={() => race(result.id)}
        />
      </td>
    </tr>
  );
  const headings = [
    words.result.rank,
    named && words.records.name,
    timed && words.hud.time,
    words.hud.score,
    words.records.help,
    words.records.date,
    words.records.replay,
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
        <tfoot>{row(unaided, <Leaf role="img" aria-label={words.records.unaided} />)}</tfoot>
      )}
    </table>
  );
}

function Ranking({ table }: { table: Table }): JSX.Element {
  const [{ setup, bests, unaided, tally, trend }, words] = [table, t.value.records];
  const byScore = setup.mode === "countdown";
  const time = (ms?: number | null): string => (typeof ms === "number" ? exactClock(ms) : "–");
  return (
    <div class="ranking">
      <dl class="figures">
        {setup.mode !== "puzzle" && (
          <Figure name="time" label={words.bestTime}>
            {time(bests.timeMs)}
          </Figure>
        )}
        {setup.mode === "versus" && (
          <Figure name="wins" label={words.winsAndLosses}>
            {tally.won} – {tally.played - tally.won}
          </Figure>
        )}
        {setup.mode !== "puzzle" && setup.mode !== "versus" && (
          <Figure name="unaided" label={words.unaided}>
            {byScore ? (unaided?.score ?? "–") : time(unaided?.timeMs)}
          </Figure>
        )}
        <Figure name="score" label={words.bestScore}>
          {bests.score ?? "–"}
        </Figure>
        <Figure name="played" label={words.played}>
          {tally.played}
        </Figure>
        <Figure name="won" label={words.winRate}>
          {winRate(tally)}
        </Figure>
        <Figure name="streak" label={words.streak}>
          {tally.streak}
          <small> / {tally.bestStreak}</small>
        </Figure>
      </dl>
      {trend.length > 1 && setup.mode !== "puzzle" && <Trend marks={trend} byScore={byScore} />}
      {table.top.length > 0 ? (
        <Games table={table} />
      ) : (
        <p class="note">{setup.mode === "versus" ? words.noneWon : words.noneRanked}</p>
      )}
    </div>
  );
}

export function Records(): JSX.Element {
  const book = useLoaded(backend.listRecords);
  const [mode, setMode] = useState<Setup["mode"] | null>(null);
  const [chosen, setChosen] = useState(0);
  const words = t.value.records;
  const modes = [...new Set(book?.tables.map(({ setup }) => setup.mode))].map((value) => ({
    value,
    label: t.value.modes[value],
  }));
  const tables = book?.tables.filter(({ setup }) => mode === null || setup.mode === mode) ?? [];
  const table = tables[chosen];
  const options = tables.map(({ setup }, value) => {
    const [label, note] = describeSetup(setup, t.value);
    return { value, label, note };
  });
  const filter = (only: typeof mode): void => {
    setMode(only);
    setChosen(0);
  };
  const footer = (
    <>
      <p class="note">
        {book &&
          table &&
          words.overall(
            book.tally.played,
            winRate(book.tally),
            book.tally.streak,
            book.tally.bestStreak,
          )}
      </p>
      <Button icon={Upload} label={words.export} onClick={() => void backend.exportProfile()} />
      <Button icon={Download} label={words.import} onClick={() => void backend.importProfile()} />
    </>
  );
  return (
    <Sheet class="records" title={words.title} footer={footer}>
      {modes.length > 1 && (
        <Choice
          label={t.value.newGame.mode}
          options={[{ value: null, label: words.all }, ...modes]}
          value={mode}
          onChange={filter}
        />
      )}
      {table && (
        <Choice
          look="list"
          label={words.setups}
          options={options}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {table && <Ranking table={table} />}
      {book?.tables.length === 0 && (
        <p class="nothing">
          <Trophy aria-hidden="true" />
          {words.empty}
        </p>
      )}
    </Sheet>
  );
}
