// Form controls. Each is the browser's own underneath, for the keyboard and screen readers.

import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../app/words";
import { Button } from "./Button";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export interface Option<T> {
  value: T;
  label: string;
  note?: string;
  picture?: ComponentChildren;
}

interface ChoiceProps<T> extends Field<T> {
  options: Option<T>[];
  /** "pictures" hides the options' labels from the eye. */
  look?: "pills" | "cards" | "pictures" | "list";
}

export const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] =>
  Object.keys(record) as Key[];

export function Choice<T>({
  label,
  value,
  onChange,
  options,
  look = "pills",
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
              checked={option.value === value}
              onChange={() => {
                onChange(option.value);
              }}
            />
            {option.picture}
            <span class={look === "pictures" ? "unseen" : undefined}>{option.label}</span>
            {option.note && <small>{option.note}</small>}
          </label>
        ))}
      </div>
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
        onKeyDown={({ key, isComposing }) => {
          if (key === "Enter" && !isComposing) onEnter?.();
        }}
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

/** A whole number that is typed or stepped. Whether it is in range is for Rust to say. */
export function Stepper({
  label,
  value,
  onChange,
  zero,
}: Field<number> & { zero?: string }): JSX.Element {
  const id = useId();
  const set = (next: number): void => {
    onChange(Math.min(999, Math.max(0, next)));
  };
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    // A Chinese input method may type full-width digits.
    field.value = field.value.normalize("NFKC").replace(/\D/g, "");
    set(Number(field.value));
  };
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <div>
        <Button
          look="icon"
          icon={Minus}
          label={t("fewer", { what: label })}
          onClick={() => {
            set(value - 1);
          }}
        />
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autoComplete="off"
          value={value || ""}
          placeholder={zero}
          onInput={onInput}
        />
        <Button
          look="icon"
          icon={Plus}
          label={t("more", { what: label })}
          onClick={() => {
            set(value + 1);
          }}
        />
      </div>
    </div>
  );
}
