/** "+3", "−1", "+0". */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** "1 round", "3 rounds". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "Ash, Birch and Cedar". */
export function listed(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items[0] ?? '';
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(` ${joint} `);
}

/** "Ash and Birch", or past `most` names "Ash and 3 more". */
export function listedUpTo(most: number, names: readonly string[]): string {
  return names.length > most ? `${names[0]} and ${names.length - 1} more` : listed(names);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The form in which two typed names are compared. */
export function comparable(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').replace(/[‘’]/g, "'").toLowerCase();
}

/** The start of a text, in at most this many code units, with no character cut in half. */
export function shortened(text: string, length: number): string {
  return text.length <= length
    ? text
    : text
        .slice(0, length)
        .replace(/\p{Surrogate}$/u, '')
        .trimEnd();
}

/** A name without the number that its copy was given. */
export function baseName(name: string): string {
  return name.replace(/ \d+$/, '');
}

/** "Goblin 1", "Goblin 2" and "Ogre" as "2 × Goblin" and "Ogre". */
export function tally(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names.map(baseName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${count} × ${name}` : name));
}

/** "CR 3" needs its label, and "Evocation" does not. */
export function labelledIfNumber(label: string, text: string): string {
  return /^\d/.test(text) ? `${label} ${text}` : text;
}

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A span of seconds in the largest unit that it fills twice, rounded up. */
export function spanText(seconds: number): string {
  if (seconds >= 2 * DAY) return counted(Math.ceil(seconds / DAY), 'day');
  if (seconds >= 2 * HOUR) return counted(Math.ceil(seconds / HOUR), 'hour');
  return counted(Math.ceil(seconds / MINUTE), 'minute');
}

/** 12800 as "12,800". `toLocaleString` would load the locale's data, which costs a launch 6 ms. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
