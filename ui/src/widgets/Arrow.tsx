import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "./Button";

interface Props {
  by: -1 | 1;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

/** Goes one step back or on, as often as it is pressed. */
export function Arrow({ by, ...rest }: Props): JSX.Element {
  return <Button repeats look="icon" icon={by < 0 ? ChevronLeft : ChevronRight} {...rest} />;
}
