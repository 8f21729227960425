import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Phrase } from "../bindings";
import { language } from "../i18n";

/** What is wrong, shown in place for as long as it is wrong. */
export function Complaint({ about }: { about: Phrase }): JSX.Element {
  return (
    <p class="complaint" role="alert">
      <TriangleAlert aria-hidden="true" />
      {about[language.value]}
    </p>
  );
}
