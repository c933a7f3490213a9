import type { Action } from '../../kernel/model/action';
import { oncePer, keepingLast } from '../../kernel/once';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { TOPICS, type Phrase, type Reading } from '../language/node-kind';
import {
  AFTER_A_SAVE,
  ASKED,
  EXCEPTIONS,
  sentenceFrom,
  withLengthsPlaced,
  withRepeatsShortened,
} from '../language/phrases';
import { kindOf } from '../nodes';

/** What an action does, in parts, in the order that a sentence takes them. */
export function phrasesOf(
  ruleset: Ruleset,
  action: Action,
  caster: Reading['caster'] = null,
): Phrase[] {
  const reading: Reading = {
    ruleset,
    caster,
    siblings: action,
    phrasesOf: (inner) => phrasesOf(ruleset, inner, caster),
    sentenceOf: (inner) => sentenceOf(ruleset, inner, caster),
  };
  const phrases = withLengthsPlaced(
    withRepeatsShortened(action.flatMap((node) => kindOf(node).words(node, reading))),
  );
  return TOPICS.flatMap((topic) => phrases.filter((phrase) => phrase.topic === topic));
}

export function sentenceOf(
  ruleset: Ruleset,
  action: Action,
  caster: Reading['caster'] = null,
): string {
  return sentenceFrom(phrasesOf(ruleset, action, caster));
}

/** Each step describes every spell of whoever is up, and seldom in other hands than the last time. */
const sentencesOf = oncePer((action: Action) =>
  keepingLast((ruleset: Ruleset, casterLevel: number, dc: number) =>
    sentenceOf(ruleset, action, { casterLevel, dc }),
  ),
);

export function sentenceInHands(
  ruleset: Ruleset,
  action: Action,
  casterLevel: number,
  dc: number,
): string {
  return sentencesOf(action)(ruleset, casterLevel, dc);
}

/** The same as a book prints it, with a line for each label. */
export function bookLines(ruleset: Ruleset, action: Action): { label: string; text: string }[] {
  const phrases = phrasesOf(ruleset, action);
  // What holds for every option goes first, or it would read as part of the last one.
  const ordered = phrases.toSorted(
    (one, other) => Number(one.isOfOption ?? false) - Number(other.isOfOption ?? false),
  );
  return [...new Set(phrases.map(({ label }) => label))].map((label) => ({
    label,
    text: [...new Set(ordered.flatMap((phrase) => (phrase.label === label ? phrase.text : [])))]
      // What holds for the whole need not be said again of a part.
      .filter(
        (text, _, all) => label !== EXCEPTIONS || !all.some((whole) => text.endsWith(`: ${whole}`)),
      )
      .map((text) => text.replace(/\.$/, ''))
      .join(['Left to the GM', EXCEPTIONS, ASKED, AFTER_A_SAVE].includes(label) ? '; ' : ', '),
  }));
}
