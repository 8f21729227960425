import type { JSX } from "preact";
import type { Mark } from "../bindings";
import { cellsWhere, kindAt, type Grid } from "../board/geometry";

const COLOURS: Record<Mark | "tile" | "wall", string> = {
  tile: "#fff3d6",
  wall: "#8b959f",
  ice: "#7cc4ff",
  crate: "#b8783a",
  lock: "#252b36",
  key: "#ff8a5c",
  "face-down": "#7a6ed0",
  gold: "#ffc21a",
  fuse: "#e5321e",
};

/** A shape's tiles, walls and marks, which are in reading order. Its caption speaks for it. */
export function Outline({ grid, marks }: { grid: Grid; marks?: (Mark | null)[] }): JSX.Element {
  const cols = grid[0]?.length ?? 0;
  const squares = new Map<string, string>();
  for (const [row, col] of cellsWhere(grid, (kind) => kind !== 0)) {
    const colour =
      COLOURS[marks?.[row * cols + col] ?? (kindAt(grid, [row, col]) > 0 ? "tile" : "wall")];
    squares.set(colour, `${squares.get(colour) ?? ""}M${col + 0.25} ${row + 0.25}h.5v.5h-.5z`);
  }
  return (
    <svg
      viewBox={`-1 -1 ${cols + 2} ${grid.length + 2}`}
      stroke-width="0.38"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {[...squares].map(([colour, outline]) => (
        <path key={colour} d={outline} fill={colour} stroke={colour} />
      ))}
    </svg>
  );
}
