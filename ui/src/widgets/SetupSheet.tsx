// The frame of every set-up screen: a few choices in pictures, and the rest under More.

import { ChevronLeft, Play, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { describeDetails } from "../app/format";
import { t } from "../app/words";
import type { Detail, Mark, Recipe } from "../bindings";
import { Button } from "./Button";
import { Sheet } from "./Dialog";
import { ErrorLine } from "./ErrorLine";

/** The choices that only show under More. */
export function describeRules(
  { difficulty, shift, paths }: Recipe,
  marks: Mark[] = [],
  more: Detail[] = [],
): string {
  const details: (Detail | false)[] = [
    { type: "text", text: t("new-game-level", { name: t(`difficulty-${difficulty}`) }) },
    shift !== "none" && { type: "shift", shift },
    paths === "inside" && { type: "closed-edges" },
    marks.length > 0 && { type: "marks", marks },
  ];
  return describeDetails([...details.filter((it) => it !== false), ...more]);
}

interface Props {
  class: string;
  title: string;
  children: ComponentChildren;
  more?: ComponentChildren;
  /** What has been chosen under More, in a line. */
  summary?: string;
  problem?: string | null;
  aside?: ComponentChildren;
  startLabel?: string;
  /** Undefined while the form cannot be sent. */
  onStart?: () => void;
  onClose?: () => void;
}

export function SetupSheet(props: Props): JSX.Element {
  const { class: name, title, children, more, summary, problem, aside, onStart, onClose } = props;
  const [isExpanded, setExpanded] = useState(false);
  const footer = (
    <>
      {more && (
        <Button
          icon={isExpanded ? ChevronLeft : SlidersHorizontal}
          label={t(isExpanded ? "new-game-back" : "new-game-more")}
          onClick={() => setExpanded(!isExpanded)}
        />
      )}
      {problem ? <ErrorLine about={problem} /> : <p class="note">{summary}</p>}
      <Button
        first
        look="primary"
        icon={Play}
        label={props.startLabel ?? t("new-game-start")}
        disabled={!onStart || !!problem}
        onClick={() => onStart?.()}
      />
    </>
  );
  return (
    <Sheet
      key={isExpanded}
      class={`setup ${name} ${isExpanded ? "expanded" : "brief"}`}
      title={title}
      aside={aside}
      footer={footer}
      onClose={onClose}
      onEscape={isExpanded ? (): void => setExpanded(false) : undefined}
    >
      {isExpanded ? more : children}
    </Sheet>
  );
}
