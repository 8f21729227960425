// Choosing the square of a picture that its tile shows.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { forHands } from "../../app/appearance";
import { t } from "../../app/words";
import type { Crop, Picture } from "../../bindings";
import { Slider } from "../../widgets/fields";

/** The smallest square, as a share of the largest. */
const CLOSEST = 0.2;

const percent = (share: number): string => `${100 * share}%`;

/** A picture as its tile shows it. Its caption speaks for it. */
export function Cropped({ picture: { data, width, crop } }: { picture: Picture }): JSX.Element {
  const [left, top] = [percent(-crop.x / crop.size), percent(-crop.y / crop.size)];
  return (
    <span class="cropped">
      <img src={data} alt="" style={{ left, top, width: percent(width / crop.size) }} />
    </span>
  );
}

/** The nearest square with its middle there that lies within the picture. */
function around({ width, height }: Picture, middle: [number, number], side: number): Crop {
  const size = Math.max(1, Math.round(side));
  const start = (at: number, length: number): number =>
    Math.round(Math.min(Math.max(at - size / 2, 0), length - size));
  return { x: start(middle[0], width), y: start(middle[1], height), size };
}

export function Cropper({
  picture,
  onChange,
}: {
  picture: Picture;
  onChange: (crop: Crop) => void;
}): JSX.Element {
  const { data, width, height, crop } = picture;
  const [largest, frame] = [Math.min(width, height), useRef<HTMLDivElement>(null)];
  const [x, y] = [crop.x + crop.size / 2, crop.y + crop.size / 2];
  const follow = (event: PointerEvent): void => {
    const box = frame.current?.getBoundingClientRect();
    if (!box || event.buttons !== 1) return;
    frame.current?.setPointerCapture(event.pointerId);
    const scale = width / box.width;
    onChange(
      around(
        picture,
        [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale],
        crop.size,
      ),
    );
  };
  const nudge = (event: KeyboardEvent): void => {
    const along = (less: string, more: string): number =>
      ((Number(event.key === more) - Number(event.key === less)) * largest) / 25;
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    onChange(
      around(
        picture,
        [x + along("ArrowLeft", "ArrowRight"), y + along("ArrowUp", "ArrowDown")],
        crop.size,
      ),
    );
  };
  const square = {
    left: percent(crop.x / width),
    top: percent(crop.y / height),
    width: percent(crop.size / width),
    height: percent(crop.size / height),
  };
  return (
    <>
      <div
        class="cropper"
        ref={frame}
        role="application"
        aria-label={t(forHands("album-crop"))}
        tabIndex={0}
        style={{ "--ratio": width / height }}
        onPointerDown={follow}
        onPointerMove={follow}
        onKeyDown={nudge}
      >
        <img src={data} alt="" />
        <span style={square} />
      </div>
      <Slider
        label={t("album-zoom")}
        value={Math.round((100 * (1 - crop.size / largest)) / (1 - CLOSEST))}
        onChange={(zoom) =>
          onChange(around(picture, [x, y], largest * (1 - ((1 - CLOSEST) * zoom) / 100)))
        }
      />
    </>
  );
}
