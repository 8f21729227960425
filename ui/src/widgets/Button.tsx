import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  label: string;
  note?: string;
  onClick: () => void;
  icon?: LucideIcon;
  /** "icon" shows the icon alone, and keeps the label for tooltips and screen readers. */
  look?: "primary" | "plain" | "quiet" | "icon";
  disabled?: boolean;
  /** Takes the focus when its dialog or panel opens. */
  first?: boolean;
  /** Counts both halves of a double click, and a key that is held. */
  repeats?: boolean;
}

export function Button({
  label,
  note,
  onClick,
  icon: Icon,
  look = "plain",
  disabled,
  first,
  repeats,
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
      aria-label={name}
      title={name}
    >
      {Icon && <Icon aria-hidden="true" />}
      {look !== "icon" && label}
      {note !== undefined && <small class="badge"> {note}</small>}
    </button>
  );
}
