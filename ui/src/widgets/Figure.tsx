import type { ComponentChildren, JSX } from "preact";

interface Props {
  name: string;
  label: string;
  children: ComponentChildren;
}

/** A number under its name, inside a `<dl>`. */
export function Figure({ name, label, children }: Props): JSX.Element {
  return (
    <div class={`figure ${name}`}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
