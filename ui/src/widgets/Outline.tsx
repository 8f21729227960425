import type { JSX } from "preact";
import { cellsWhere, type Grid } from "../board/geometry";

/** A shape's tiles and walls. Its caption speaks for it. */
export function Outline({ grid }: { grid: Grid }): JSX.Element {
  const squares = (wanted: (kind: number) => boolean): string =>
    cellsWhere(grid, wanted)
      .map(([row, col]) => `M${col + 0.25} ${row + 0.25}h.5v.5h-.5z`)
      .join("");
  return (
    <svg
      viewBox={`-1 -1 ${(grid[0]?.length ?? 0) + 2} ${grid.length + 2}`}
      stroke-width="0.38"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={squares((kind) => kind > 0)} fill="#fff3d6" stroke="#fff3d6" />
      <path d={squares((kind) => kind < 0)} fill="#8b959f" stroke="#8b959f" />
    </svg>
  );
}
