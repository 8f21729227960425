// The part of a form that adds special tiles.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/words";
import { MARKS, type Mark } from "../bindings";
import { Diagram } from "./Diagram";

const SAMPLE = [[3]];

export const MarkPicture = ({ mark }: { mark: Mark }): JSX.Element => (
  <Diagram grid={SAMPLE} mark={mark} size={2.2} />
);

export function MarkChoice({
  marks,
  onChange,
}: {
  marks: Mark[];
  onChange: (marks: Mark[]) => void;
}): JSX.Element {
  const [latest, setLatest] = useState(marks.at(-1));
  const toggle = (mark: Mark): void => {
    setLatest(mark);
    onChange(MARKS.filter((it) => marks.includes(it) !== (it === mark)));
  };
  return (
    <fieldset class="choice marks">
      <legend aria-live="polite">
        {latest && marks.includes(latest)
          ? t("marks-with", { rule: t(`mark-${latest}-rule`) })
          : t("marks-title")}
      </legend>
      <div>
        {MARKS.map((mark) => (
          <label
            key={mark}
            class={marks.includes(mark) ? "chosen" : undefined}
            title={t(`mark-${mark}-rule`)}
          >
            <input type="checkbox" checked={marks.includes(mark)} onChange={() => toggle(mark)} />
            <MarkPicture mark={mark} />
            {t(`mark-${mark}`)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
