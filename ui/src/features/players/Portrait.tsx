import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pixelRatio } from "../../app/appearance";
import { artOf } from "../../app/tiles";

/** In CSS pixels, at its largest. */
const SIDE = 64;

/** A player's picture: one of the animal faces. The name beside it speaks for it. */
export function Portrait({ picture }: { picture: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ sheet, faces }, side] = [artOf("animals"), Math.round(SIDE * pixelRatio.value)];
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.clearRect(0, 0, side, side);
    if (sheet) pen?.drawImage(sheet, (1 - picture) * side, 0, faces.length * side, side);
  }, [sheet, picture, side]);
  return (
    <span class="portrait" style={{ backgroundColor: faces[picture - 1]?.tint }}>
      <canvas ref={canvas} width={side} height={side} aria-hidden="true" />
    </span>
  );
}
