import { Download, Trophy, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import type { Table } from "../bindings";
import { describeHelp, describeSetup, exactClock } from "../format";
import { language, t } from "../i18n";
import { onUpdate } from "../state";
import { Button } from "../widgets/Button";
import { Sheet } from "../widgets/Dialog";
import { Choice } from "../widgets/fields";
import { Figure } from "../widgets/Figure";

function Ranking({ table: { setup, bests, top, played, won } }: { table: Table }): JSX.Element {
  const words = t.value;
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium" });
  const [timed, named] = [setup.mode !== "puzzle", top.some(({ player }) => player)];
  return (
    <div class="ranking">
      <dl class="figures">
        {timed && (
          <Figure name="time" label={words.records.bestTime}>
            {bests.timeMs === null ? "–" : exactClock(bests.timeMs)}
          </Figure>
        )}
        <Figure name="score" label={words.records.bestScore}>
          {bests.score ?? "–"}
        </Figure>
        <Figure name="won" label={words.records.won}>
          {won}
          <small> / {played}</small>
        </Figure>
      </dl>
      {top.length === 0 ? (
        <p class="note">{words.records.noneRanked}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{words.result.rank}</th>
              {named && <th>{words.records.name}</th>}
              {timed && <th>{words.hud.time}</th>}
              <th>{words.hud.score}</th>
              <th>{words.records.help}</th>
              <th>{words.records.date}</th>
            </tr>
          </thead>
          <tbody>
            {top.map((result, above) => (
              <tr key={result.id}>
                <td>
                  <span class="place">{above + 1}</span>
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
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

export function Records(): JSX.Element {
  const [tables, setTables] = useState<Table[] | null>(null);
  const [chosen, setChosen] = useState(0);
  useEffect(() => {
    const load = (): void => void backend.listRecords().then(setTables);
    load();
    // An import arrives as an update.
    return onUpdate(load);
  }, []);

  const words = t.value.records;
  const table = tables?.[chosen];
  const options = (tables ?? []).map(({ setup }, value) => {
    const [label, note] = describeSetup(setup, t.value);
    return { value, label, note };
  });
  const footer = (
    <>
      <Button icon={Upload} label={words.export} onClick={() => void backend.exportProfile()} />
      <Button icon={Download} label={words.import} onClick={() => void backend.importProfile()} />
    </>
  );
  return (
    <Sheet class="records" title={words.title} footer={footer}>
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
      {tables?.length === 0 && (
        <p class="nothing">
          <Trophy aria-hidden="true" />
          {words.empty}
        </p>
      )}
    </Sheet>
  );
}
