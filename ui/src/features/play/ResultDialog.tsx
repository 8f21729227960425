// The frame of a result, solo or raced.

import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameResult } from "../../bindings";
import { Dialog } from "../../widgets/Dialog";
import { Earned } from "../shelf/Earned";
import { pictureInPlay } from "./picture";

/** How long the input must have paused before a result that came by itself takes any. */
const QUIET_MS = 900;

/** Whether clicks and keys may still be meant for tiles. */
function useGuard(isNeeded: boolean): boolean {
  const [isGuarded, setGuarded] = useState(isNeeded);
  useLayoutEffect(() => {
    if (!isGuarded) return;
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(setGuarded, QUIET_MS, false);
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "pointerup", "keydown"])
      addEventListener(type, wait, { capture: true, signal: listening.signal });
    wait();
    return (): void => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isGuarded]);
  return isGuarded;
}

/** The result that has been up before. It does not come as a surprise again, as after a sheet. */
let familiar: string | undefined;

interface Props {
  class: string;
  result: Pick<GameResult, "id" | "outcome">;
  icon: LucideIcon;
  title: string;
  /** Of the picture that the game has uncovered. */
  caption?: string;
  onCancel: () => void;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

export function ResultDialog({
  class: name,
  result,
  icon: Icon,
  title,
  caption,
  onCancel,
  buttons,
  children,
}: Props): JSX.Element {
  const isGuarded = useGuard(result.outcome !== "won" && result.id !== familiar);
  const picture = result.outcome === "won" && pictureInPlay.value;
  const choices = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (isGuarded) return;
    familiar = result.id;
    choices.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, [isGuarded]);
  return (
    <Dialog
      class={`result ${name} ${picture ? "pictured" : ""}`}
      onCancel={isGuarded ? undefined : onCancel}
      describedBy="result-figures"
    >
      {picture ? (
        <figure class="photo">
          <img src={picture.src} alt="" />
          {caption && <figcaption>{caption}</figcaption>}
        </figure>
      ) : (
        <div class="emblem">
          <Icon aria-hidden="true" />
        </div>
      )}
      <h2 id="dialog-title">{title}</h2>
      <div id="result-figures">
        {children}
        <Earned id={result.id} />
      </div>
      <fieldset class="buttons" role="presentation" disabled={isGuarded} ref={choices}>
        {buttons}
      </fieldset>
    </Dialog>
  );
}
