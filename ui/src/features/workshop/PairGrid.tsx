// A list's pairs in two columns, to type and paste into. Only the rows in view are on the page.

import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { query } from "../../app/backend";
import { notify } from "../../app/state";
import { t, worded } from "../../app/words";
import { MAX_PAIRS } from "../../bindings";
import { letterOf } from "../../board/keys";
import { Button } from "../../widgets/Button";
import { isEnter } from "../../widgets/fields";
import { isTooLong, withCells, type Pair, type Place } from "./cells";

/** Rows that are there above the view, and in all. Tab needs the next one to be there. */
const [ROWS_ABOVE, ROWS_SHOWN] = [8, 48];

interface Props {
  pairs: Pair[];
  /** `isBulk` is for a paste or a removal, which a cell's own undo knows nothing of. */
  onChange: (pairs: Pair[], isBulk?: boolean) => void;
  /** Takes that back. */
  onUndo?: () => void;
  /** The cell to put the cursor in, whenever this is another value. */
  cursor: Place;
  onCursor: (place: Place) => void;
  /** Takes text of several columns that is pasted into an empty list. */
  onTable: (text: string) => void;
}

export function PairGrid({
  pairs,
  onChange,
  onUndo,
  cursor,
  onCursor,
  onTable,
}: Props): JSX.Element {
  const [box, [top, setTop]] = [useRef<HTMLDivElement>(null), useState(0)];
  const count = Math.max(pairs.length, Math.min(Math.max(pairs.length, cursor[0]) + 1, MAX_PAIRS));
  const first = Math.max(0, Math.min(top - ROWS_ABOVE, count - ROWS_SHOWN));
  const rowHeight = (): number => box.current?.querySelector("li")?.offsetHeight ?? 1;
  const wanted = useRef<Place | null>(null);
  useLayoutEffect(() => void (wanted.current = cursor), [cursor]);
  useLayoutEffect(() => {
    if (!wanted.current) return;
    const [row, side] = wanted.current;
    const cell = box.current?.querySelectorAll<HTMLElement>(`[data-row="${row}"] input`)[side];
    if (cell || row >= count) wanted.current = null;
    else setTop(row);
    cell?.focus();
  });

  const paste = async (text: string, place: Place): Promise<void> => {
    const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
    // A column of backs is not cut at its commas.
    const isColumn = place[1] === 1 && !text.includes("\t");
    const cells = isColumn ? lines.map((line) => [line]) : await query("split_cells", { text });
    const width = cells?.reduce((most, row) => Math.max(most, row.length), 0) ?? Infinity;
    if (pairs.length === 0 && width > 1) onTable(text);
    else if (!cells || place[0] + cells.length > MAX_PAIRS)
      notify({ message: t("words-too-many", { n: MAX_PAIRS }), problem: true });
    else if (width > 2 && place[1] === 0) {
      // The two columns are chosen as they are in a file.
      const read = await query("preview_list", { list: { name: "", text } });
      onChange(withCells(pairs, place, read.pairs), true);
      const said = [...(read.problem ? [read.problem] : []), ...read.warnings, ...read.notes];
      notify({ message: said.map(worded).join(" "), problem: true });
    } else {
      onChange(withCells(pairs, place, cells), true);
      if (width > 2 - place[1]) notify({ message: t("words-too-wide"), problem: true });
    }
  };

  const cell = (row: number, side: number): JSX.Element => {
    const value = pairs[row]?.[side] ?? "";
    const onKeyDown = (event: KeyboardEvent): void => {
      if (onUndo && (event.ctrlKey || event.metaKey) && letterOf(event) === "Z") {
        event.preventDefault();
        onUndo();
      }
      const step = event.isComposing ? 0 : { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!isEnter(event) && !step) return;
      event.preventDefault();
      const next: Place = step ? [row + step, side] : [row + side, 1 - side];
      if (next[0] >= 0 && next[0] <= pairs.length) onCursor(next);
    };
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      void paste(text, [row, side]);
    };
    return (
      <input
        type="text"
        dir="auto"
        autoComplete="off"
        spellcheck={false}
        data-first={row === cursor[0] && side === cursor[1] ? true : undefined}
        aria-label={`${t(side ? "words-back" : "words-front")} ${row + 1}`}
        aria-invalid={isTooLong(value)}
        placeholder={pairs.length ? undefined : ["apple", "苹果"][side]}
        value={value}
        onInput={({ currentTarget }) =>
          onChange(withCells(pairs, [row, side], [[currentTarget.value]]))
        }
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
    );
  };

  const rows = Array.from({ length: Math.min(ROWS_SHOWN, count - first) }, (_, at) => first + at);
  return (
    <div
      class="pair-grid"
      ref={box}
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / rowHeight()))}
    >
      <p aria-hidden="true">
        <span>{t("words-front")}</span>
        <span>{t("words-back")}</span>
      </p>
      <ol style={{ "--above": first, "--below": count - first - rows.length }}>
        {rows.map((row) => (
          <li key={row} data-row={row}>
            <small aria-hidden="true">{row + 1}</small>
            {cell(row, 0)}
            {cell(row, 1)}
            {row < pairs.length && (
              <Button
                look="icon"
                icon={X}
                outOfTabOrder
                label={t("words-remove", { n: row + 1 })}
                onClick={() =>
                  onChange(
                    pairs.filter((_, at) => at !== row),
                    true,
                  )
                }
              />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
