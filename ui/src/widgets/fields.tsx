// Form controls. Each is the browser's own underneath, for the keyboard and screen readers.

import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../app/words";
import { Button } from "./Button";
import { wholeNumber } from "./numbers";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export interface Option<T> {
  value: T;
  label: string;
  /** Of its label, where that is not the page's. */
  lang?: string;
  note?: string;
  picture?: ComponentChildren;
  disabled?: boolean;
}

interface ChoiceProps<T> extends Field<T> {
  options: Option<T>[];
  /** "pictures" hides the options' labels from the eye. */
  look?: "pills" | "cards" | "pictures" | "list" | "shifts";
  /** Takes the focus when its dialog opens. */
  first?: boolean;
  /** What the chosen option means. */
  note?: string;
}

export const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] =>
  Object.keys(record) as Key[];

export function Choice<T>({
  label,
  value,
  onChange,
  options,
  look = "pills",
  first,
  note,
}: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={`choice ${look}`}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label
            key={option.value}
            class={option.value === value ? "chosen" : undefined}
            title={look === "pictures" ? option.label : undefined}
          >
            <input
              type="radio"
              name={name}
              data-first={first}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => {
                onChange(option.value);
              }}
            />
            {option.picture}
            <span class={look === "pictures" ? "unseen" : undefined} lang={option.lang}>
              {option.label}
            </span>
            {option.note && <small>{option.note}</small>}
          </label>
        ))}
      </div>
      {note && (
        <p class="note" aria-live="polite">
          {note}
        </p>
      )}
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
        }}
      />
      {label}
    </label>
  );
}

/** One of many options, in little room. */
export function Menu<T>({ label, value, onChange, options }: ChoiceProps<T>): JSX.Element {
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const option = options[currentTarget.selectedIndex];
    if (option) onChange(option.value);
  };
  return (
    <label class="text-field">
      {label}
      <select value={options.findIndex((it) => it.value === value)} onChange={choose}>
        {options.map((option, at) => (
          <option key={at} value={at}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Not the one that ends an input method's composition. On macOS, only its code tells that. */
export const isEnter = (event: KeyboardEvent): boolean =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  event.key === "Enter" && !event.isComposing && event.keyCode !== 229;

interface TextProps extends Field<string> {
  maxLength: number;
  /** Takes the focus when its dialog opens. */
  first?: boolean;
  onEnter?: () => void;
}

export function TextField({
  label,
  value,
  onChange,
  maxLength,
  first,
  onEnter,
}: TextProps): JSX.Element {
  return (
    <label class="text-field">
      {label}
      <input
        data-first={first}
        type="text"
        dir="auto"
        maxLength={maxLength}
        autoComplete="off"
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(event) => isEnter(event) && onEnter?.()}
      />
    </label>
  );
}

/** From 0 to 100. */
export function Slider({ label, value, onChange }: Field<number>): JSX.Element {
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        step={5}
        value={value}
        style={{ "--filled": `${value}%` }}
        onInput={({ currentTarget }) => {
          onChange(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}

interface StepperProps extends Field<number> {
  /** What stands for zero. */
  zero?: string;
  read?: (text: string) => number;
  /** Tells of typed text only once the field is left, since the 1 of 12 would do harm. */
  settles?: boolean;
}

/** A number that is typed or stepped. Text that is none gives NaN; the range is for Rust to judge. */
export function Stepper({
  label,
  value,
  onChange,
  zero,
  read = wholeNumber,
  settles,
}: StepperProps): JSX.Element {
  const id = useId();
  // What was typed stays as it is, for as long as it means the value.
  const [typed, setTyped] = useState("");
  const [isTyping, setTyping] = useState(false);
  const text =
    isTyping || Object.is(read(typed), value) ? typed : String(Number(value.toFixed(2)) || "");
  const step = (next: number): void => onChange(Math.max(0, next || 0));
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    setTyped(currentTarget.value);
    if (settles) setTyping(true);
    else onChange(read(currentTarget.value));
  };
  const settle = (): void => {
    if (isTyping) onChange(read(typed));
    setTyping(false);
  };
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <div>
        <Button
          repeats
          look="icon"
          icon={Minus}
          label={t("fewer", { what: label })}
          onClick={() => step(Math.ceil(value) - 1)}
        />
        <input
          id={id}
          type="text"
          inputMode="decimal"
          autoComplete="off"
          aria-invalid={Number.isNaN(value)}
          value={text}
          placeholder={zero}
          onInput={onInput}
          onBlur={settle}
          onKeyDown={({ key }) => key === "Enter" && settle()}
        />
        <Button
          repeats
          look="icon"
          icon={Plus}
          label={t("more", { what: label })}
          onClick={() => step(Math.floor(value) + 1)}
        />
      </div>
    </div>
  );
}
