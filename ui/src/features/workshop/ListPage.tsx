// A list that is being made. A file or a paste is read once, and from then on the list is its pairs.

import { ArrowLeftRight, Pencil, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { forHands } from "../../app/appearance";
import { query } from "../../app/backend";
import { notify } from "../../app/state";
import { t } from "../../app/words";
import {
  MAX_ITEM_NAME,
  MAX_SIDE,
  PAIRS_PER_BOARD,
  type ListDraft,
  type Preview,
} from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { ErrorLine } from "../../widgets/ErrorLine";
import { TextField } from "../../widgets/fields";
import { firstFault, withoutBlanks, type Pair, type Place } from "./cells";
import { Guesses, Outcome } from "./Guesses";
import { PairGrid } from "./PairGrid";
import { change, draft, draftOf, freshId, goTo, keepDraft, page } from "./place";
import "./lists.css";

interface StepProps {
  id: string;
  list: ListDraft;
  edit: (changes: Partial<ListDraft>) => void;
}

const isUnread = ({ text, file }: ListDraft): boolean => !!text || !!file;

/** Keeps the settings that the list had. Tells whether it worked. */
async function keep(id: string, name: string, pairs: Pair[]): Promise<boolean> {
  const usual = { perBoard: PAIRS_PER_BOARD[1], shuffled: false, clock: false };
  const list = { ...usual, ...(await query("read_list", { id })), name, pairs };
  return change({ type: "keep-list", id, list });
}

function finish(id: string): void {
  keepDraft({ list: null });
  goTo("lists", id);
}

function Name({ list, edit }: StepProps): JSX.Element {
  return (
    <TextField
      label={t("workshop-name")}
      maxLength={MAX_ITEM_NAME}
      value={list.name}
      onChange={(name) => edit({ name })}
    />
  );
}

function Reading(props: StepProps): JSX.Element {
  const { id, list, edit } = props;
  const [shown, setShown] = useState<{ preview: Preview; of: ListDraft["reading"] } | null>(null);
  useEffect(() => {
    let isCurrent = true;
    void query("preview_list", { list }).then(
      (preview) => isCurrent && setShown({ preview, of: list.reading }),
    );
    return (): void => void (isCurrent = false);
  }, [list.text, list.file, list.reading]);
  const preview = shown?.preview;
  const isReady = !!preview?.pairs.length && shown?.of === list.reading;
  const reading = { ...draftOf("", []).reading, ...list.reading };
  const [name, part] = [list.name || (preview?.title ?? ""), preview?.readAs.part ?? null];

  const keepPart = async ({ pairs, parts }: Preview): Promise<void> => {
    const numbered =
      part === null
        ? name
        : `${Array.from(name)
            .slice(0, MAX_ITEM_NAME - 5)
            .join("")} (${part + 1})`.trim();
    if (!(await keep(id, numbered, pairs))) return;
    if (part === null || part + 1 === parts) {
      finish(id);
      return;
    }
    notify({ message: t("words-part-kept", { n: part + 1 }), problem: false });
    page.value = {
      type: "list",
      id: freshId(),
      list: { ...list, reading: { ...reading, part: part + 1 } },
    };
  };
  const footer = (
    <>
      {part === null && (
        <Button
          icon={Pencil}
          label={t("workshop-edit")}
          disabled={!isReady}
          onClick={() => edit(draftOf(name, preview?.pairs ?? []))}
        />
      )}
      <p class="note">{t("words-check")}</p>
      <Button
        first
        look="primary"
        label={t("workshop-keep")}
        disabled={!isReady}
        onClick={() => preview && void keepPart(preview)}
      />
    </>
  );
  return (
    <Sheet
      class="word-list reading"
      title={t("workshop-lists")}
      footer={footer}
      onClose={() => goTo("lists", id)}
    >
      <div>
        <Name {...props} />
        {preview && (
          <Guesses
            chosen={reading}
            preview={preview}
            onChange={(changes) => edit({ reading: { ...reading, ...changes } })}
          />
        )}
      </div>
      {preview && <Outcome preview={preview} />}
    </Sheet>
  );
}

function Editing(props: StepProps): JSX.Element {
  const { id, list, edit } = props;
  const pairs = list.pairs ?? [];
  const [cursor, setCursor] = useState<Place>([0, 0]);
  const [before, setBefore] = useState<Pair[] | null>(null);
  const setPairs = (next: Pair[], isBulk = false): void => {
    setBefore(isBulk ? pairs : null);
    edit({ pairs: next });
  };
  const [hasTried, setTried] = useState(false);
  const [fault, filled] = [firstFault(pairs), withoutBlanks(pairs)];
  const keepAll = async (): Promise<void> => {
    setTried(true);
    if (fault) setCursor(fault);
    else if (await keep(id, list.name, filled)) finish(id);
  };
  const complaint = (row: number, side: number): string =>
    pairs[row]?.[side]?.trim()
      ? t("words-row-long", { row: row + 1, n: MAX_SIDE })
      : t("words-row-half", { row: row + 1 });
  const footer = (
    <>
      {hasTried && fault ? (
        <ErrorLine about={complaint(...fault)} />
      ) : (
        <p class="note">{t(forHands("words-how"))}</p>
      )}
      <Button
        look="primary"
        label={t("workshop-keep")}
        disabled={!filled.length}
        onClick={() => void keepAll()}
      />
    </>
  );
  return (
    <Sheet
      class="word-list editing"
      title={t("workshop-lists")}
      footer={footer}
      onClose={() => goTo("lists", id)}
    >
      <div class="button-row">
        <Name {...props} />
        <b aria-live="polite">{t("words-count", { n: filled.length })}</b>
        {before && <Button icon={Undo2} label={t("hud-undo")} onClick={() => setPairs(before)} />}
        <Button
          icon={ArrowLeftRight}
          label={t("words-swap")}
          disabled={!filled.length}
          onClick={() => setPairs(pairs.map(([front, back]) => [back, front]))}
        />
      </div>
      <PairGrid
        pairs={pairs}
        cursor={cursor}
        onCursor={setCursor}
        onChange={setPairs}
        onUndo={before ? (): void => setPairs(before) : undefined}
        onTable={(text) => edit({ text })}
      />
    </Sheet>
  );
}

export function ListPage({ id, list: first }: { id: string; list: ListDraft }): JSX.Element {
  const begun = draft.peek()?.list;
  const [list, setList] = useState(begun?.[0] === id ? begun[1] : first);
  const edit = (changes: Partial<ListDraft>): void => {
    const next = { ...list, ...changes };
    setList(next);
    keepDraft({ list: isUnread(next) || next.name || next.pairs?.length ? [id, next] : null });
  };
  // A file is in the draft from the moment that it is dropped.
  useLayoutEffect(() => {
    if (isUnread(list)) edit({});
  }, []);
  const Step = isUnread(list) ? Reading : Editing;
  return <Step id={id} list={list} edit={edit} />;
}
