import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  label: string;
  onClick: () => void;
  icon?: LucideIcon;
  /** "icon" shows the icon alone, and keeps the label for tooltips and screen readers. */
  look?: "primary" | "plain" | "quiet" | "icon";
  disabled?: boolean;
  /** Takes the focus when its dialog or panel opens. */
  first?: boolean;
}

export function Button({
  label,
  onClick,
  icon: Icon,
  look = "plain",
  disabled,
  first,
}: Props): JSX.Element {
  const name = look === "icon" ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look}`}
      onClick={onClick}
      disabled={disabled}
      data-first={first}
      aria-label={name}
      title={name}
    >
      {Icon && <Icon aria-hidden="true" />}
      {look !== "icon" && label}
    </button>
  );
}
