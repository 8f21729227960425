import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { worded } from "../app/words";
import type { Phrase } from "../bindings";

/** What is wrong, shown in place for as long as it is wrong. */
export function ErrorLine({ about }: { about: Phrase | string }): JSX.Element {
  return (
    <p class="complaint" role="alert">
      <TriangleAlert aria-hidden="true" />
      {worded(about)}
    </p>
  );
}
