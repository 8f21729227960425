import { signal } from "@preact/signals";
import { Leaf, Repeat } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { describeHelp, exactClock, numeral, playerName } from "../../app/format";
import { players, settings } from "../../app/state";
import { language, t, type Label } from "../../app/words";
import type { GameResult, Table } from "../../bindings";
import { Choice } from "../../widgets/fields";
import { useLoaded } from "../../widgets/hooks";
import { GameButton } from "../../widgets/menu";

type Rows = "recent" | "mine" | "everyone";
/** Which games are listed. */
export const rows = signal<Rows>("recent");

interface Row {
  result: GameResult;
  place?: ComponentChildren;
  note?: string;
}

function rowsOf(table: Table, which: Rows): Row[] {
  if (which === "recent")
    return table.recent.map((result) => ({
      result,
      note: result.practised ? t("records-no-record") : undefined,
    }));
  const everyone = table.top.map((result, above) => ({ rank: above + 1, result }));
  // The player's own best stands under everyone's ten.
  const ranked =
    which === "mine"
      ? table.ownTop
      : [...everyone, ...table.ownTop.slice(0, 1).filter(({ rank }) => rank > everyone.length)];
  const [unaided, { practised }] = [which === "mine" ? table.ownUnaided : table.unaided, table];
  return [
    ...ranked.map(({ rank, result }) => ({ result, place: rank })),
    ...(unaided && unaided.id !== ranked[0]?.result.id
      ? [{ result: unaided, place: <Leaf aria-hidden="true" />, note: t("records-unaided") }]
      : []),
    ...(practised
      ? [{ result: practised, place: <Repeat aria-hidden="true" />, note: t("records-practised") }]
      : []),
  ];
}

export function Games({ table }: { table: Table }): JSX.Element {
  const { mode } = table;
  const isOffered = (it: Rows): boolean =>
    it === "everyone" ? players.value.length > 1 : table.recent.length > 0;
  const offered = (["recent", "mine", "everyone"] as const).filter(isOffered);
  const which = offered.find((it) => it === rows.value) ?? offered[0] ?? "everyone";
  const listed = rowsOf(table, which);
  const actions = useLoaded("list_actions", { ids: listed.map(({ result }) => result.id) }) ?? [];
  const [isRanked, isNamed] = [which !== "recent", which === "everyone"];
  const dates = new Intl.DateTimeFormat(language.value, {
    dateStyle: "medium",
    timeStyle: isRanked ? undefined : "short",
  });
  const isFinished = ({ outcome }: GameResult): boolean =>
    outcome === "won" || (mode.ranksBy === "score" && outcome !== "abandoned");
  const headings: (Label | false)[] = [
    isRanked && "result-rank",
    isNamed && "records-name",
    mode.shows.clock && "hud-time",
    mode.shows.stage && "run-stage",
    "hud-score",
    "records-help",
    "records-date",
    "records-replay",
  ];
  return (
    <>
      <Choice
        label={t("records-whose")}
        options={offered.map((value) => ({ value, label: t(`records-${value}`) }))}
        value={which}
        onChange={(next) => (rows.value = next)}
      />
      {listed.length === 0 ? (
        <p class="note">{t("records-none-won")}</p>
      ) : (
        <table>
          <thead>
            <tr>{headings.map((heading) => heading && <th key={heading}>{t(heading)}</th>)}</tr>
          </thead>
          <tbody>
            {listed.map(({ result, place, note }, at) => (
              <tr
                key={at}
                class={
                  isNamed && result.player === settings.value.player
                    ? "own"
                    : !isRanked && result.practised
                      ? "practised"
                      : undefined
                }
              >
                {isRanked && (
                  <td>
                    <span class="place" data-place={typeof place === "number" ? place : undefined}>
                      {place}
                    </span>
                  </td>
                )}
                {isNamed && (
                  <td class="name">
                    <bdi>{playerName(result.player)}</bdi>
                  </td>
                )}
                {mode.shows.clock &&
                  (isFinished(result) ? (
                    <td class="number">{exactClock(result.timeMs)}</td>
                  ) : (
                    <td class="aside">{t("records-unfinished")}</td>
                  ))}
                {mode.shows.stage && (
                  <td class="number">
                    {result.stage}
                    {result.outcome === "won" && " ✓"}
                  </td>
                )}
                <td class="number">{numeral(result.score)}</td>
                <td class="aside">{note ?? describeHelp(result)}</td>
                <td class="aside date">{dates.format(result.finished * 1000)}</td>
                <td class="replay">
                  <GameButton look="quiet" action="watch" id={result.id} among={actions} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
