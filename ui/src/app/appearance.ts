// Theme, backdrop, motion and language, from the settings and the system.

import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Language, TextSize } from "../bindings";
import { paintStill } from "../board/still";
import { chapter } from "./chapters";
import { hasCompany, screen, settings } from "./state";
import { language, type Label } from "./words";

const SCENES = import.meta.glob<string>("../../../assets/backdrops/*.svg", {
  eager: true,
  import: "default",
  query: "?url",
});

/** The scenery is soft, so a bitmap wider than this would add memory and nothing to see. */
const MAX_BACKDROP_WIDTH = 2560;

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener("change", () => (state.value = list.matches));
  return state;
}

const systemDark = matches("(prefers-color-scheme: dark)");
const systemCalm = matches("(prefers-reduced-motion: reduce)");

/** A phone or a tablet: there are fingers, and no mouse. */
export const isTouch = matches("(hover: none) and (pointer: coarse)");

/** A message that speaks of keys or a mouse has a twin for fingers. */
export function forHands<Id extends Label>(id: Id): Id | `${Id}-touch` {
  return isTouch.value ? `${id}-touch` : id;
}

export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== "system") return chosen;
  return systemDark.value ? "dark" : "light";
});

export const calm = computed(() => settings.value.calm || systemCalm.value);

/** Changes when the window moves to another monitor. */
export const pixelRatio = signal(devicePixelRatio);

function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", watchPixelRatio, { once: true });
}

const sceneFile = (name: string): string | undefined =>
  SCENES[`../../../assets/backdrops/${name}.svg`];

/** Some scenery has a day and a night. The rest is as it is, and is dimmed in the dark theme. */
export const sceneUrl = (scenery: string): string =>
  sceneFile(`${scenery}-${theme.value}`) ?? sceneFile(scenery) ?? "";

/** Draws the scenery into a bitmap once. As a CSS background it would be redrawn under every frame. */
function paintBackdrop(
  canvas: HTMLCanvasElement,
  url: string,
  isDimmed: boolean,
  width: number,
  height: number,
): () => void {
  const image = new Image();
  image.onload = (): void => {
    const cover = Math.max(width / 1600, height / 1000);
    const [x, y] = [(width - 1600 * cover) / 2, (height - 1000 * cover) / 2];
    paintStill(canvas, { width, height }, (pen) => {
      pen.drawImage(image, x, y, 1600 * cover, 1000 * cover);
      pen.fillStyle = "#0b143099";
      if (isDimmed) pen.fillRect(0, 0, width, height);
    });
  };
  // The scenery takes a while to draw, and the first screen should not wait for it.
  requestAnimationFrame(() => setTimeout(() => (image.src = url)));
  return () => (image.onload = null);
}

/**
 * Loads the fonts while Rust answers. Text that is laid out before its font has come sets off a search
 * of the system's, which takes longer than the wait.
 */
export function warmUpFonts(likely: Language): Promise<unknown> {
  const pen = document.createElement("canvas").getContext("2d");
  if (likely.startsWith("zh")) setTimeout(() => pen?.measureText("简"));
  const fonts = ["400 1em Fredoka", "500 1em Fredoka", "600 1em Fredoka", "1em Title"];
  return Promise.allSettled(fonts.map((font) => document.fonts.load(font, "a连看")));
}

export const TEXT_SCALES: Record<TextSize, number> = { normal: 1, large: 1.25, largest: 1.5 };

/** Says how much room there is in rem. A media query cannot, since it ignores the page's text size. */
function measureRoom(): void {
  const root = document.documentElement;
  const rem = parseFloat(getComputedStyle(root).fontSize);
  const isNarrow = innerWidth < 56 * rem;
  root.toggleAttribute("data-narrow", isNarrow);
  root.toggleAttribute("data-low", innerHeight < 45.7 * rem);
  root.toggleAttribute("data-tiny", innerHeight < 34 * rem);
  root.toggleAttribute("data-cramped", innerHeight < 29 * rem);
  const isWide = innerWidth > 1.6 * innerHeight && !hasCompany.value;
  const isUpright = innerHeight > innerWidth;
  // Beside the board, the figures and tools leave it the window's height.
  root.toggleAttribute(
    "data-sides",
    !isUpright && (isNarrow || isWide || settings.value.largeTiles),
  );
  root.toggleAttribute("data-upright", isUpright);
  // A phone, upright and on its side.
  root.toggleAttribute("data-slim", innerWidth < 36 * rem && innerWidth < 800);
  root.toggleAttribute("data-flat", !isUpright && innerHeight < 480);
}

export function followAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    root.lang = language.value;
    root.dataset.theme = theme.value;
    root.toggleAttribute("data-calm", calm.value);
    root.style.setProperty("--text-scale", String(TEXT_SCALES[settings.value.textSize]));
    measureRoom();
  });
  addEventListener("resize", measureRoom);
  watchPixelRatio();

  const [width, height] = [signal(innerWidth), signal(innerHeight)];
  let settling: number | undefined;
  addEventListener("resize", () => {
    clearTimeout(settling);
    settling = window.setTimeout(
      () => ([width.value, height.value] = [innerWidth, innerHeight]),
      120,
    );
  });
  const scenery = computed(
    () => (screen.value === "play" ? chapter.value?.scenery : null) ?? settings.value.backdrop,
  );
  const canvas = document.querySelector<HTMLCanvasElement>("#backdrop");
  if (!canvas) return;
  effect(() => {
    const scale = Math.min(pixelRatio.value, MAX_BACKDROP_WIDTH / width.value);
    return paintBackdrop(
      canvas,
      sceneUrl(scenery.value),
      theme.value === "dark" && !!sceneFile(scenery.value),
      Math.ceil(width.value * scale),
      Math.ceil(height.value * scale),
    );
  });
}
