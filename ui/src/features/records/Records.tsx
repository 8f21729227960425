import { Download, Flower2, Trophy, Upload } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { query } from "../../app/backend";
import { describeDetails, exactClock, modeName, percent, numeral } from "../../app/format";
import { baseOf, type BaseSetup } from "../../app/setups";
import { players } from "../../app/state";
import { t } from "../../app/words";
import type { Table, Tally } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Choice } from "../../widgets/fields";
import { Figure } from "../../widgets/Figure";
import { useLoaded } from "../../widgets/hooks";
import { SheetButtons } from "../../widgets/menu";
import { Games } from "./Games";
import { Trend } from "./Trend";
import "./records.css";

const winRate = ({ won, played }: Tally): string => (played ? percent(won / played) : "–");

/** The figures are the player's own. `children` choose among the tables of a series. */
function Ranking({ table, children }: { table: Table; children: ComponentChildren }): JSX.Element {
  const [onlyOwn, setOnlyOwn] = useState(false);
  const { mode, ownBests: bests, ownUnaided: unaided, tally, trend } = table;
  const byScore = mode.ranksBy === "score";
  const time = (ms?: number | null): string => (typeof ms === "number" ? exactClock(ms) : "–");
  const score = (n?: number | null): string => (typeof n === "number" ? numeral(n) : "–");
  return (
    <div class="ranking">
      <div class="narrowing">
        {children}
        {players.value.length > 1 && (
          <Choice
            label={t("records-whose")}
            options={[
              { value: false, label: t("records-everyone") },
              { value: true, label: t("records-mine") },
            ]}
            value={onlyOwn}
            onChange={setOnlyOwn}
          />
        )}
      </div>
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
            {byScore ? score(unaided?.score) : time(unaided?.timeMs)}
          </Figure>
        )}
        {mode.shows.stage && (
          <Figure name="stage" label={t("run-furthest")}>
            {table.furthest ?? "–"}
          </Figure>
        )}
        <Figure name="score" label={t("records-best-score")}>
          {score(bests.score)}
        </Figure>
        <Figure name="played" label={t("records-played")}>
          {numeral(tally.played)}
        </Figure>
        <Figure name="won" label={t("records-win-rate")}>
          {winRate(tally)}
        </Figure>
        <Figure name="streak" label={t("records-streak")}>
          {tally.streak}
          <small> / {tally.bestStreak}</small>
        </Figure>
      </dl>
      {trend.length > 1 && (mode.shows.clock || byScore) && (
        <Trend marks={trend} byScore={byScore} />
      )}
      {table.top.length > 0 || table.practised ? (
        <Games table={table} onlyOwn={onlyOwn} />
      ) : (
        <p class="note">{mode.raced ? t("records-none-won") : t("records-none-ranked")}</p>
      )}
    </div>
  );
}

/** One entry for each table, but only one for all the days or levels of a series. */
function grouped(tables: Table[]): Table[][] {
  const groups = new Map<unknown, Table[]>();
  for (const table of tables) {
    const key = table.mode.series ? baseOf(table.setup).mode : table;
    groups.set(key, [...(groups.get(key) ?? []), table]);
  }
  return [...groups.values()];
}

export function Records(): JSX.Element {
  const book = useLoaded("list_records");
  const [mode, setMode] = useState<BaseSetup["mode"] | null>(null);
  const [[chosen, within], setChosen] = useState([0, 0]);
  const modes = [...new Set(book?.tables.map(({ setup }) => baseOf(setup).mode))].map((value) => ({
    value,
    label: t(`mode-${value}`),
  }));
  const tables =
    book?.tables.filter(({ setup }) => mode === null || baseOf(setup).mode === mode) ?? [];
  const groups = grouped(tables);
  const group = groups[chosen] ?? [];
  const table = group[within];
  const options = groups.flatMap(([first, ...more], value) => {
    if (!first) return [];
    const note =
      first.mode.ranksBy === "nothing"
        ? undefined
        : more.length > 0
          ? t("records-boards", { n: more.length + 1 })
          : describeDetails(first.mode.details);
    return { value, label: modeName(first.setup), note };
  });
  const filter = (only: typeof mode): void => {
    setMode(only);
    setChosen([0, 0]);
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
      <SheetButtons sheets={["habits"]} />
      <Button
        icon={Upload}
        label={t("records-export")}
        onClick={() => void query("export_profile")}
      />
      <Button
        icon={Download}
        label={t("records-import")}
        onClick={() => void query("import_profile")}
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
          onChange={(next) => setChosen([next, 0])}
        />
      )}
      {table?.mode.ranksBy === "nothing" && (
        <p class="nothing counted">
          <Flower2 aria-hidden="true" />
          {t("relaxed-count", { n: group.reduce((sum, { tally }) => sum + tally.won, 0) })}
        </p>
      )}
      {table && table.mode.ranksBy !== "nothing" && (
        <Ranking table={table}>
          {group.length > 1 && (
            <select
              aria-label={t("records-board")}
              value={within}
              onChange={({ currentTarget }) => setChosen([chosen, currentTarget.selectedIndex])}
            >
              {group.map(({ mode }, at) => (
                <option key={at} value={at}>
                  {describeDetails(mode.details)}
                </option>
              ))}
            </select>
          )}
        </Ranking>
      )}
      {book?.tables.length === 0 && (
        <p class="nothing">
          <Trophy aria-hidden="true" />
          {t("records-empty")}
        </p>
      )}
    </Sheet>
  );
}
