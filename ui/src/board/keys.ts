/**
 * The capital letter or digit of a key. An input method, or a layout without Latin letters, hides it from
 * `key`; then the key's place on the keyboard tells.
 */
export function letterOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return /^[ -~]$/.test(key) ? undefined : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
}

/** The name of a key that is no letter, such as "ArrowUp", which an input method may hide too. */
export const nameOfKey = ({ key, code }: Pick<KeyboardEvent, "key" | "code">): string =>
  key === "Process" ? code : key;
