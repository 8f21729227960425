// A QR code's squares, as a shape.

/** The light squares that a reader needs around a code. */
const MARGIN = 4;

/** As an SVG path in units of one square, with the margin. */
export function pathOf(rows: boolean[][]): string {
  const square = (x: number, y: number): string => `M${x + MARGIN} ${y + MARGIN}h1v1h-1z`;
  return rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? square(x, y) : ""))).join("");
}

export const sideOf = (rows: boolean[][]): number => rows.length + 2 * MARGIN;
