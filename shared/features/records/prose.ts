import { listed } from '../../kernel/text';

/** Cuts text to a length, at a word if there is one near. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '')}…`;
}

/** "Ash, Birch and 3 more". */
export function firstFew(names: readonly string[], most: number): string {
  const rest = names.length > most ? [`${names.length - most} more`] : [];
  return listed([...names.slice(0, most), ...rest]);
}
