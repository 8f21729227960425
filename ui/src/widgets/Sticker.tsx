import type { JSX } from "preact";
import type STICKERS from "../../../assets/stickers.json";

export type StickerName = keyof typeof STICKERS;

/** A small colourful picture. The words beside it speak for it. */
export function Sticker({ name }: { name: StickerName }): JSX.Element {
  return <img class="sticker" src={`stickers/${name}.svg`} alt="" />;
}
