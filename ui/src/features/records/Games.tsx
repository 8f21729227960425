import { Leaf, Repeat } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { describeHelp, exactClock, playerName, numeral } from "../../app/format";
import { players, settings } from "../../app/state";
import { language, t, type Label } from "../../app/words";
import type { GameResult, Table } from "../../bindings";
import { useLoaded } from "../../widgets/hooks";
import { GameButton } from "../../widgets/menu";

/** A table's rows: everyone's best ten, with the player's own best under them; or the player's ten. */
export function Games({ table, onlyOwn }: { table: Table; onlyOwn: boolean }): JSX.Element {
  const { mode, ownTop, practised } = table;
  const everyone = table.top.map((result, above) => ({ rank: above + 1, result }));
  const ranked = onlyOwn
    ? ownTop
    : [...everyone, ...ownTop.slice(0, 1).filter(({ rank }) => rank > everyone.length)];
  const unaided = onlyOwn ? table.ownUnaided : table.unaided;
  const results = [...ranked.map(({ result }) => result), unaided, practised];
  const actions = useLoaded("list_actions", { ids: results.flatMap((it) => it?.id ?? []) }) ?? [];
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium" });
  const isShared = players.value.length > 1;
  const isNamed = isShared || !!settings.value.player;
  const row = (
    result: GameResult,
    place: ComponentChildren,
    note = describeHelp(result),
  ): JSX.Element => (
    <tr
      key={result.id}
      class={isShared && result.player === settings.value.player ? "own" : undefined}
    >
      <td>
        <span class="place" data-place={typeof place === "number" ? place : undefined}>
          {place}
        </span>
      </td>
      {isNamed && (
        <td class="name">
          <bdi>{playerName(result.player)}</bdi>
        </td>
      )}
      {mode.shows.clock && <td class="number">{exactClock(result.timeMs)}</td>}
      {mode.shows.stage && (
        <td class="number">
          {result.stage}
          {result.outcome === "won" && " ✓"}
        </td>
      )}
      <td class="number">{numeral(result.score)}</td>
      <td class="aside">{note}</td>
      <td class="aside date">{dates.format(result.finished * 1000)}</td>
      <td class="replay">
        {(["watch", "race", "review"] as const).map((action) => (
          <GameButton key={action} look="quiet" action={action} id={result.id} among={actions} />
        ))}
      </td>
    </tr>
  );
  const headings: (Label | false)[] = [
    "result-rank",
    isNamed && "records-name",
    mode.shows.clock && "hud-time",
    mode.shows.stage && "run-stage",
    "hud-score",
    "records-help",
    "records-date",
    "records-replay",
  ];
  return (
    <table>
      <thead>
        <tr>{headings.map((heading) => heading && <th key={heading}>{t(heading)}</th>)}</tr>
      </thead>
      <tbody>{ranked.map(({ rank, result }) => row(result, rank))}</tbody>
      <tfoot>
        {unaided && row(unaided, <Leaf aria-hidden="true" />, t("records-unaided"))}
        {practised && row(practised, <Repeat aria-hidden="true" />, t("records-practised"))}
      </tfoot>
    </table>
  );
}
