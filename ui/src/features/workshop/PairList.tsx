import type { JSX } from "preact";

/** Fronts and backs, as their tiles look. */
export function PairList({
  pairs,
  label,
}: {
  pairs: [string, string][];
  label: string;
}): JSX.Element {
  return (
    <ul class="pair-list" aria-label={label} tabIndex={0}>
      {pairs.map(([front, back], at) => (
        <li key={at} class="sample">
          <span dir="auto">{front}</span> <span dir="auto">{back}</span>
        </li>
      ))}
    </ul>
  );
}
