import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../app/words";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("journey-stars", { n: count })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= count ? "earned" : ""} aria-hidden="true" />
      ))}
    </span>
  );
}
