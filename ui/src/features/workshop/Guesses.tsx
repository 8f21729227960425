// How a file or a paste was read: each guess, to be changed, beside the pairs that come of it.

import type { JSX } from "preact";
import { brief } from "../../app/format";
import { t, worded, type Label } from "../../app/words";
import { ENCODINGS, MAX_PAIRS, type Preview, type Reading, type Separator } from "../../bindings";
import { ErrorLine } from "../../widgets/ErrorLine";
import { Menu, Toggle } from "../../widgets/fields";
import { PairList } from "./PairList";

/** More would be slow to show, and Edit has them all. */
const PAIRS_SHOWN = 200;

const SEPARATORS: Separator[] = ["tab", "comma", "semicolon", "bar", "colon", "space", "typed"];

const WRITTEN_IN: Partial<Record<string, Label>> = {
  GBK: "encoding-simplified",
  Big5: "encoding-traditional",
  Shift_JIS: "encoding-japanese",
  "EUC-KR": "encoding-korean",
  "windows-1252": "encoding-western",
  "windows-1258": "encoding-vietnamese",
};

function encodingOption(value: string): { value: string; label: string } {
  const script = WRITTEN_IN[value];
  return { value, label: script ? `${t(script)} (${value})` : value };
}

interface Props {
  preview: Preview;
  /** What the player has chosen, which the preview may not show yet. */
  chosen: Reading;
  onChange: (changes: Partial<Reading>) => void;
}

export function Guesses({
  preview: { readAs: read, sheets, columns, parts },
  chosen,
  onChange,
}: Props): JSX.Element {
  // What was chosen for one set of columns means nothing for another.
  const afresh = { heading: null, columns: null, part: null };
  const options = columns.map(([value, label]) => ({
    value,
    label: `${value + 1}. ${brief(label, 16)}`,
  }));
  const [front, back] = read.columns ?? [0, 1];
  return (
    <div class="guesses">
      {read.encoding && (
        <Menu
          label={t("words-encoding")}
          options={[...new Set([...ENCODINGS, read.encoding])].map(encodingOption)}
          value={read.encoding}
          onChange={(encoding) => onChange({ encoding })}
        />
      )}
      {read.separator && (
        <Menu
          label={t("words-separator")}
          options={SEPARATORS.map((value) => ({ value, label: t(`separator-${value}`) }))}
          value={read.separator}
          onChange={(separator) => onChange({ ...afresh, separator })}
        />
      )}
      {read.sheet !== null && sheets.length > 1 && (
        <Menu
          label={t("words-sheet")}
          options={sheets.map((value) => ({ value, label: value }))}
          value={read.sheet}
          onChange={(sheet) => onChange({ ...afresh, sheet })}
        />
      )}
      {columns.length > 1 && (
        <div class="two">
          <Menu
            label={t("words-front")}
            options={options}
            value={front}
            onChange={(it) => onChange({ columns: [it, it === back ? front : back] })}
          />
          <Menu
            label={t("words-back")}
            options={options}
            value={back}
            onChange={(it) => onChange({ columns: [it === front ? back : front, it] })}
          />
        </div>
      )}
      {read.heading !== null && (
        <Toggle
          label={t("words-heading")}
          value={chosen.heading ?? read.heading}
          onChange={(heading) => onChange({ heading })}
        />
      )}
      {read.part !== null && (
        <Menu
          label={t("words-parts", { n: MAX_PAIRS })}
          options={Array.from({ length: parts }, (_, value) => ({
            value,
            label: `${value + 1} / ${parts}`,
          }))}
          value={read.part}
          onChange={(part) => onChange({ part })}
        />
      )}
    </div>
  );
}

export function Outcome({
  preview: { pairs, warnings, notes, problem },
}: {
  preview: Preview;
}): JSX.Element {
  return (
    <div>
      {problem ? (
        <ErrorLine about={problem} />
      ) : (
        <b aria-live="polite">{t("words-count", { n: pairs.length })}</b>
      )}
      {warnings.map((it) => (
        <ErrorLine key={it.id} about={it} />
      ))}
      {notes.length > 0 && <p class="note">{notes.map(worded).join(" ")}</p>}
      {pairs.length > 0 && (
        <PairList pairs={pairs.slice(0, PAIRS_SHOWN)} label={t("words-preview")} />
      )}
      {pairs.length > PAIRS_SHOWN && (
        <p class="note">{t("words-more", { n: pairs.length - PAIRS_SHOWN })}</p>
      )}
    </div>
  );
}
