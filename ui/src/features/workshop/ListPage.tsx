// Typing or pasting a list, beside what is made of it.

import { ArrowLeftRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { query } from "../../app/backend";
import { brief } from "../../app/format";
import { keptLists } from "../../app/kept";
import { t, worded } from "../../app/words";
import {
  MAX_ITEM_NAME,
  PAIRS_PER_BOARD,
  type Phrase,
  type Preview,
  type TypedList,
} from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { ErrorLine } from "../../widgets/ErrorLine";
import { Choice, TextField } from "../../widgets/fields";
import { change, draft, goTo, keepDraft } from "./place";

type Columns = [number, number];

/** More would make typing slow. */
const PAIRS_SHOWN = 200;

function usePreview(
  text: string,
  columns: Columns | null,
): { preview?: Preview; problem?: Phrase } {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    let isCurrent = true;
    void query("preview_list", { text, columns }).then((reply) => {
      if (isCurrent)
        setOutcome({ preview: reply.preview ?? undefined, problem: reply.problem ?? undefined });
    });
    return (): void => void (isCurrent = false);
  }, [text, columns]);
  return outcome;
}

function Pairs({
  preview,
  onColumns,
}: {
  preview: Preview;
  onColumns: (columns: Columns) => void;
}): JSX.Element {
  const {
    columns,
    chosen: [front, back],
    pairs,
    notes,
  } = preview;
  const options = columns.map(([value, label]) => ({ value, label: brief(label) }));
  return (
    <>
      {columns.length > 2 && (
        <>
          <Choice
            label={t("words-front")}
            options={options}
            value={front}
            onChange={(it) => onColumns([it, it === back ? front : back])}
          />
          <Choice
            label={t("words-back")}
            options={options}
            value={back}
            onChange={(it) => onColumns([it === front ? back : front, it])}
          />
        </>
      )}
      <div class="button-row">
        <b aria-live="polite">{t("words-count", { n: pairs.length })}</b>
        <Button
          look="quiet"
          icon={ArrowLeftRight}
          label={t("words-swap")}
          onClick={() => onColumns([back, front])}
        />
      </div>
      {notes.map((note) => (
        <ErrorLine key={worded(note)} about={note} />
      ))}
      <PairList pairs={pairs.slice(0, PAIRS_SHOWN)} label={t("words-preview")} />
      {pairs.length > PAIRS_SHOWN && (
        <p class="note">{t("words-more", { n: pairs.length - PAIRS_SHOWN })}</p>
      )}
    </>
  );
}

/** Fronts and backs, as their tiles look. */
export function PairList({
  pairs,
  label,
}: {
  pairs: [string, string][];
  label: string;
}): JSX.Element {
  return (
    <ul class="pair-list" aria-label={label} tabIndex={0}>
      {pairs.map(([front, back], at) => (
        <li key={at} class="sample">
          <span dir="auto">{front}</span> <span dir="auto">{back}</span>
        </li>
      ))}
    </ul>
  );
}

export function ListPage({ id, list: first }: { id: string; list: TypedList }): JSX.Element {
  const begun = draft.peek()?.list;
  const [typed, setTyped] = useState(begun?.[0] === id ? begun[1] : first);
  const [columns, setColumns] = useState<Columns | null>(null);
  const { preview, problem } = usePreview(typed.text, columns);
  const stored = keptLists()?.items.find((it) => it.id === id)?.list;

  const field = useRef<HTMLTextAreaElement>(null);
  // A list that was read from a file shows from its top.
  useLayoutEffect(() => {
    field.current?.setSelectionRange(0, 0);
    field.current?.scrollTo(0, 0);
  }, []);

  const type = (changes: Partial<TypedList>): void => {
    const next = { ...typed, ...changes };
    setTyped(next);
    keepDraft({ list: next.text || next.name ? [id, next] : null });
  };
  const keep = async (): Promise<void> => {
    // The preview may be a keystroke behind.
    const reply = await query("preview_list", { text: typed.text, columns });
    if (!reply.preview) return;
    const { pairs, title } = reply.preview;
    const usual = { perBoard: PAIRS_PER_BOARD[1], shuffled: false, clock: false };
    const list = { ...usual, ...stored, name: typed.name || title, pairs };
    if (!(await change({ type: "keep-list", id, list }))) return;
    keepDraft({ list: null });
    goTo("lists", id);
  };
  const footer = (
    <>
      {problem && typed.text.trim() ? (
        <ErrorLine about={problem} />
      ) : (
        <p class="note">{t("words-how")}</p>
      )}
      <Button
        look="primary"
        label={t("workshop-keep")}
        disabled={!preview?.pairs.length}
        onClick={() => void keep()}
      />
    </>
  );
  return (
    <Sheet
      class="word-list"
      title={t("workshop-lists")}
      footer={footer}
      onClose={() => goTo("lists", id)}
    >
      <div>
        <TextField
          label={t("workshop-name")}
          maxLength={MAX_ITEM_NAME}
          value={typed.name}
          onChange={(name) => type({ name })}
        />
        <label class="text-field">
          {t("words-field")}
          <textarea
            data-first
            ref={field}
            spellcheck={false}
            placeholder={"apple = 苹果\n7 × 8 = 56"}
            value={typed.text}
            onInput={({ currentTarget }) => type({ text: currentTarget.value })}
          />
        </label>
      </div>
      <div>{preview && <Pairs preview={preview} onColumns={setColumns} />}</div>
    </Sheet>
  );
}
