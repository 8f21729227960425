import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  label: string;
  note?: string;
  /** A key that does the same. */
  shortcut?: string;
  onClick: () => void;
  icon?: LucideIcon;
  /** "icon" shows the icon alone, and keeps the label for tooltips and screen readers. */
  look?: "primary" | "plain" | "quiet" | "icon";
  disabled?: boolean;
  /** Takes the focus when its dialog or panel opens. */
  first?: boolean;
  /** Counts both halves of a double click, and a key that is held. */
  repeats?: boolean;
  /** For one that the keyboard can do without, and would have to pass again and again. */
  outOfTabOrder?: boolean;
}

export function Button({
  label,
  note,
  shortcut,
  onClick,
  icon: Icon,
  look = "plain",
  disabled,
  first,
  repeats,
  outOfTabOrder,
}: Props): JSX.Element {
  const name = look === "icon" ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look}`}
      onClick={onClick}
      disabled={disabled}
      data-first={first}
      data-repeats={repeats}
      tabIndex={outOfTabOrder ? -1 : undefined}
      aria-label={shortcut ? label : name}
      aria-keyshortcuts={shortcut}
      title={name}
    >
      {Icon && <Icon aria-hidden="true" />}
      {look !== "icon" && label}

      {note !== undefined && <small class="badge"> {note}</small>}
    </button>
  );
}
