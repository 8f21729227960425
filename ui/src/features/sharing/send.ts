// Getting a message into a chat.

import { writeText } from "clipboard-polyfill";
import { isTouch } from "../../app/appearance";
import { notify } from "../../app/state";
import { t, type Label } from "../../app/words";

/** Whether the phone's own list of chat programs can be shown. That needs HTTPS. */
export const canShare = (): boolean => isTouch.value && "share" in navigator;

/** Hands `text` to a chat program where a phone can, and else copies it and says `copied`. */
export function sendText(text: string, copied: Label): void {
  const copy = (): Promise<void> =>
    writeText(text).then(
      () => notify({ message: t(copied), problem: false }),
      () => notify({ message: t("pause-not-copied", { code: text }), problem: true }),
    );
  const unlessCancelled = (error: unknown): unknown =>
    (error instanceof DOMException && error.name === "AbortError") || copy();
  void (canShare() ? navigator.share({ text }).catch(unlessCancelled) : copy());
}
