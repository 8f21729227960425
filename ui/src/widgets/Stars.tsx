import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../i18n";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t.value.journey.stars(count)}>
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= count ? "earned" : ""} aria-hidden="true" />
      ))}
    </span>
  );
}
