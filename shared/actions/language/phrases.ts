import type { Phrase } from './node-kind';

export const DURATION = 'Duration';

export function notesIn(phrases: readonly Phrase[]): Phrase[] {
  return phrases.filter(({ topic }) => topic === 'note');
}

/** "1d6 per level (at most 10d6), Reflex half". What is left to the GM is said as it applies. */
export function sentenceFrom(phrases: readonly Phrase[]): string {
  const texts = phrases.flatMap(({ topic, text }) => (topic === 'note' ? [] : text));
  return [...new Set(texts)].join(', ');
}

export function isAmong(phrases: readonly Phrase[], { label, text }: Phrase): boolean {
  return phrases.some((other) => other.text === text && other.label === label);
}

/** Of several lengths, each but the last is joined to what it times: "dazed for 1 round". */
export function withLengthsPlaced(phrases: readonly Phrase[]): Phrase[] {
  const last = phrases.findLast(({ label }) => label === DURATION);
  const timed = new Map<string, string>();
  const rest = phrases.filter((phrase, index) => {
    if (phrase.label !== DURATION || phrase.text === last?.text) return true;
    const before = phrases.slice(0, index).findLast(({ text }) => text !== phrase.text);
    if (before?.topic !== 'effect') return true;
    timed.set(before.text, `${before.text} for ${phrase.text}`);
    return false;
  });
  return rest.map((phrase) => ({ ...phrase, text: timed.get(phrase.text) ?? phrase.text }));
}

export function withRepeatsShortened(phrases: readonly Phrase[]): Phrase[] {
  return phrases.map(({ repeats, ...phrase }) =>
    repeats?.phrases.every((part) => isAmong(phrases, part))
      ? { ...phrase, text: repeats.text }
      : { ...phrase, ...(repeats && { repeats }) },
  );
}

export const EXCEPTIONS = 'Exceptions';
export const ASKED = 'You are asked';
export const AFTER_A_SAVE = 'After a save';

/** The notes of a part of an action. One that holds only in some case says of which part it is. */
export function notesUnder(part: string, phrases: readonly Phrase[]): Phrase[] {
  return notesIn(phrases).map((note) => {
    if (![EXCEPTIONS, ASKED, AFTER_A_SAVE].includes(note.label)) return note;
    const isNarrower = part.startsWith('if ') && note.text.startsWith('if ');
    return {
      ...note,
      text: isNarrower ? `${part} and ${note.text.slice('if '.length)}` : `${part}: ${note.text}`,
    };
  });
}
