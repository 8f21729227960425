// Numbers as people type them. A Chinese input method may give full-width digits and its own full stop.

const plain = (text: string): string => text.normalize("NFKC").trim().replace("。", ".");

/** Zero for no text, and NaN for text that is no whole number. */
export function wholeNumber(text: string): number {
  return /^\d{0,6}$/.test(plain(text)) ? Number(plain(text)) : NaN;
}

/** As "2", "1.5", "1,5" or "1:30". */
export function readMinutes(text: string): number {
  const [, whole, seconds] = /^(\d{1,6}):([0-5]\d)$/.exec(plain(text)) ?? [];
  if (whole && seconds) return Number(whole) + Number(seconds) / 60;
  const decimal = plain(text).replace(",", ".");
  return /^\d{0,6}(\.\d*)?$/.test(decimal) ? Number(decimal) : NaN;
}
