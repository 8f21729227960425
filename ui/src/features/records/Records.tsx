import { signal } from "@preact/signals";
import { Eraser, Flower2, Trophy, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { attempt, show } from "../../app/actions";
import { send } from "../../app/backend";
import { describeDetails, modeName, percent } from "../../app/format";
import { isWatching, sheet } from "../../app/state";
import { language, t } from "../../app/words";
import type { Contents, Entry, Setup } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Choice, Menu } from "../../widgets/fields";
import { useLoaded } from "../../widgets/hooks";
import { SheetButtons, TransferButtons } from "../../widgets/menu";
import { rows } from "./Games";
import { Ranking } from "./Ranking";
import "./records.css";

/** The entry that the player has chosen, and the table within it if that is a series. */
const chosen = signal<{ entry?: string; table?: Setup }>({});
// A replay leads back to the table that it was opened from. Any other visit begins at the top.
sheet.subscribe((next) => {
  if (next !== "records" && !isWatching.peek()) [chosen.value, rows.value] = [{}, "recent"];
});

const keyOf = ({ setup }: Entry): string => JSON.stringify(setup);

function Series({ entry }: { entry: Entry }): JSX.Element | null {
  const tables = useLoaded("list_series", { setup: entry.setup });
  if (!tables) return null;
  const options = tables.map(([setup, details]) => ({
    value: JSON.stringify(setup),
    label: describeDetails(details),
  }));
  const choose = (text: string): void =>
    void (chosen.value = { entry: keyOf(entry), table: JSON.parse(text) as Setup });
  return (
    <Menu
      label={t("records-board")}
      options={options}
      value={JSON.stringify(chosen.value.table ?? entry.setup)}
      onChange={choose}
    />
  );
}

function Tables({ entries }: Contents): JSX.Element {
  const entry = entries.find((it) => keyOf(it) === chosen.value.entry) ?? entries[0];
  // On a phone they are one row, which scrolls.
  useEffect(
    () => document.querySelector(".records .list .chosen")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  if (!entry)
    return (
      <p class="nothing">
        <Trophy aria-hidden="true" />
        {t("records-empty")}
      </p>
    );
  const options = entries.map((it) => ({
    value: keyOf(it),
    label: modeName(it.setup),
    note:
      it.mode.ranksBy === "nothing"
        ? undefined
        : it.tables > 1
          ? t("records-boards", { n: it.tables })
          : describeDetails(it.mode.details),
  }));
  return (
    <>
      <Choice
        look="list"
        label={t("records-setups")}
        options={options}
        value={keyOf(entry)}
        onChange={(entry) => (chosen.value = { entry })}
      />
      {entry.mode.ranksBy === "nothing" ? (
        <p class="nothing counted">
          <Flower2 aria-hidden="true" />
          {t("relaxed-count", { n: entry.won })}
        </p>
      ) : (
        <Ranking setup={chosen.value.table ?? entry.setup}>
          {entry.tables > 1 && <Series entry={entry} />}
        </Ranking>
      )}
    </>
  );
}

function Footer({ tally, since }: Contents): JSX.Element {
  const date =
    since === null
      ? null
      : new Date(since * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });
  const overall =
    tally.played > 0 &&
    t("records-overall", {
      played: tally.played,
      rate: percent(tally.won / tally.played),
      streak: tally.streak,
      best: tally.bestStreak,
    });
  return (
    <>
      <p class="note">
        {[date && t("records-since", { date }), overall].filter(Boolean).join(" · ")}
      </p>
      {date && (
        <Button
          look="quiet"
          icon={Undo2}
          label={t("records-restore")}
          onClick={() => attempt(send("restore_records"))}
        />
      )}
      {overall && (
        <Button
          look="quiet"
          icon={Eraser}
          label={t("records-afresh")}
          onClick={() => show("afresh")}
        />
      )}
      <TransferButtons />
    </>
  );
}

export function Records(): JSX.Element {
  const contents = useLoaded("list_records");
  return (
    <Sheet
      class="records"
      title={t("records-title")}
      aside={<SheetButtons sheets={["habits"]} />}
      footer={contents && <Footer {...contents} />}
    >
      {contents && <Tables {...contents} />}
    </Sheet>
  );
}
