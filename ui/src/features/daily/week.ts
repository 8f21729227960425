const MONDAY = 1;

/** Newer web views have the method, and older ones the property. */
interface WithWeek {
  getWeekInfo?: () => { firstDay: number };
  weekInfo?: { firstDay: number };
}

/** The day that a week starts on where `locale` is used, from 1 for Monday to 7 for Sunday. */
export function firstWeekday(locale: string): number {
  try {
    const known = new Intl.Locale(locale).maximize() as WithWeek;
    return (known.getWeekInfo?.() ?? known.weekInfo)?.firstDay ?? MONDAY;
  } catch {
    // Such as "C", on Linux.
    return MONDAY;
  }
}
