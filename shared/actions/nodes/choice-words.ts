import type { Action } from '../../kernel/model/action';
import { listed } from '../../kernel/text';
import type { Phrase, Reading } from '../language/node-kind';
import { isAmong, notesIn, sentenceFrom } from '../language/phrases';
import { damage } from './damage';

interface Option {
  label: string;
  action: Action;
}

const MOST_NAMED = 8;
const FIRST_FEW = 3;

/** Leaves "AC" and "Hit Dice" as they are. */
function inSentence(label: string): string {
  return label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
}

/** "black, blue or red dragon". */
function endingOnce(names: readonly string[]): string {
  const ending = names.length > 2 && / \S+$/.exec(names[0] ?? '')?.[0];
  if (!ending || !names.every((name) => name.endsWith(ending))) return listed(names, 'or');
  return (
    listed(
      names.map((name) => name.slice(0, -ending.length)),
      'or',
    ) + ending
  );
}

function namesText(options: readonly Option[]): string {
  const names = options.map(({ label }) => inSentence(label));
  const comma = names.some((name) => /,| or /.test(name)) ? ' / ' : ', ';
  if (names.length > MOST_NAMED)
    return `${names.slice(0, FIRST_FEW).join(comma)} or one of ${names.length - FIRST_FEW} more`;
  if (comma !== ', ') return names.join(comma);
  return endingOnce(names);
}

/** Options that differ only in their own name are said once: "cures 1d4 Strength or Wisdom damage". */
function framedText(told: readonly { label: string; own: Phrase[] }[]): string | null {
  const frames = told.map(({ label, own }) => {
    const does = sentenceFrom(own);
    return does.endsWith(` ${label}`) ? does.slice(0, -label.length) : null;
  });
  const [frame] = frames;
  const alike = told.filter((_, index) => frames[index] === frame).map(({ label }) => label);
  if (!frame || alike.length < 2) return null;
  const others = told.filter((_, index) => frames[index] !== frame);
  return [
    frame + endingOnce(alike),
    ...others.map(({ label, own }) => sentenceFrom(own) || inSentence(label)),
  ].join(', or ');
}

/** Some of the modifiers would be taken for all of them, so a line is shared whole or not at all. */
function commonTo(wholes: readonly Phrase[][]): Phrase[] {
  const isShared = (phrase: Phrase): boolean => wholes.every((all) => isAmong(all, phrase));
  const differing = new Set(
    wholes.flat().flatMap((phrase) => (isShared(phrase) ? [] : phrase.label)),
  );
  return (wholes[0] ?? []).filter((phrase) =>
    phrase.topic === 'note' ? isShared(phrase) : !differing.has(phrase.label),
  );
}

/** A book has a line for each option. It does not follow a choice that an option leads to. */
function optionNotes(told: readonly { label: string; own: Phrase[] }[]): Phrase[] {
  const lines = told.map(({ label, own }): Phrase => ({
    topic: 'note',
    label,
    text: sentenceFrom(own),
  }));
  const notes = told.flatMap(({ label, own }) =>
    notesIn(own)
      .filter(({ isOfOption }) => !isOfOption)
      .map((note) => ({ ...note, text: `${inSentence(label)}: ${note.text}` })),
  );
  return [...lines, ...notes].flatMap((note) => (note.text ? { ...note, isOfOption: true } : []));
}

/** What all the options have in common is said once. */
export function choicePhrases(
  heading: string,
  options: readonly Option[],
  reading: Reading,
): Phrase[] {
  const wholes = options.map(({ action }) => reading.phrasesOf(action));
  const common = commonTo(wholes);
  const told = options.map(({ label }, index) => ({
    label,
    own: (wholes[index] ?? []).filter((phrase) => !isAmong(common, phrase)),
  }));
  // A caster who picks between two kinds of damage wants the dice.
  const isSpelledOut =
    reading.caster &&
    options.length === 2 &&
    options.every(({ action }) => damage.in(action).length > 0) &&
    told.every(({ own }) => sentenceFrom(own));
  const framed = framedText(told);
  const text = isSpelledOut
    ? told.map(({ label, own }) => `${sentenceFrom(own)} (${inSentence(label)})`).join(' or ')
    : (framed ?? namesText(options));
  return [
    { topic: isSpelledOut ? 'amount' : 'effect', label: heading, text },
    ...common,
    ...optionNotes(framed ? told.map(({ label, own }) => ({ label, own: notesIn(own) })) : told),
  ];
}
