import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeSheet } from "../app/actions";
import { isTouch } from "../app/appearance";
import { t } from "../app/words";
import { Button } from "./Button";
import { Notices } from "./Notices";

export const openDialogs = signal(0);

interface DialogProps {
  class: string;
  /** What Escape does. */
  onCancel?: () => void;
  /** One of them has the id "dialog-title". */
  children: ComponentChildren;
  describedBy?: string;
}

/** A modal dialog, open for as long as it is rendered. The focus goes back to where it came from. */
export function Dialog({ class: name, onCancel, children, describedBy }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    openDialogs.value++;
    element?.querySelector<HTMLElement>("[data-first]")?.focus();
    // A phone's keyboard would cover the sheet before it has been read.
    if (isTouch.peek() && document.activeElement?.matches("[type=text], textarea"))
      element?.querySelector<HTMLElement>("button:enabled")?.focus();
    // A centred dialog that shrinks moves its buttons from under a click that is on its way.
    const observer = new ResizeObserver(() => {
      if (element) element.style.minHeight = `min(${element.offsetHeight}px, 100% - 2rem)`;
    });
    if (element?.matches(".sheet")) observer.observe(element);
    return (): void => {
      observer.disconnect();
      element?.close();
      openDialogs.value--;
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  useLayoutEffect(() => {
    // macOS leaves full screen on any Escape that the page has not taken for itself.
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) onCancel?.();
    };
    addEventListener("keydown", onKeyDown, true);
    return (): void => removeEventListener("keydown", onKeyDown, true);
  }, [onCancel]);
  const cancel = (event: Event): void => {
    event.preventDefault();
    onCancel?.();
  };
  return (
    <dialog
      ref={dialog}
      class={name}
      aria-labelledby="dialog-title"
      aria-describedby={describedBy}
      onCancel={cancel}
      // A second request to close, such as a phone's Back, works in Chromium whatever the page says.
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected && !currentTarget.open) currentTarget.showModal();
      }}
    >
      {children}
      {/* Everything outside a modal dialog is out of reach. */}
      <Notices />
    </dialog>
  );
}

interface SheetProps {
  title: string;
  class: string;
  children: ComponentChildren;
  footer?: ComponentChildren;
  /** Beside the title. */
  aside?: ComponentChildren;
  onClose?: () => void;
  onEscape?: () => void;
  describedBy?: string;
}

export function Sheet({
  title,
  class: name,
  children,
  footer,
  aside,
  onClose = closeSheet,
  onEscape = onClose,
  describedBy,
}: SheetProps): JSX.Element {
  return (
    <Dialog class={`sheet ${name}`} onCancel={onEscape} describedBy={describedBy}>
      <div class="sheet-head">
        <h2 id="dialog-title">{title}</h2>
        {aside}
        <Button look="icon" icon={X} label={t("close")} onClick={onClose} />
      </div>
      <div class="sheet-body">{children}</div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </Dialog>
  );
}

interface ConfirmProps {
  title: string;
  class: string;
  children: ComponentChildren;
  /** The label and the action of the choice that loses nothing. It is the default. */
  safe: [string, () => void];
  risky: [string, () => void];
  /** What Close and Escape do, if that is not the safe choice. */
  onClose?: () => void;
}

export function Confirm({
  title,
  class: name,
  children,
  safe,
  risky,
  onClose,
}: ConfirmProps): JSX.Element {
  const footer = (
    <>
      <Button label={risky[0]} onClick={risky[1]} />
      <Button first look="primary" label={safe[0]} onClick={safe[1]} />
    </>
  );
  return (
    <Sheet class={`confirm ${name}`} title={title} footer={footer} onClose={onClose ?? safe[1]}>
      {children}
    </Sheet>
  );
}
