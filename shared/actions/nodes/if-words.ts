import { capitalised } from '../../kernel/text';
import type { Phrase, Reading } from '../language/node-kind';
import { EXCEPTIONS, isAmong, notesIn, notesUnder, sentenceFrom } from '../language/phrases';
import { doubled } from '../language/quantity';
import { damage } from './damage';
import { end } from './end';
import { type IfFields, isRare, mostHitDice } from './if-fields';
import { manual } from './manual';
import { tallyNode } from './tally';

/** In characters. */
const MOST_TOLD = 100;

export function testWords(node: IfFields, casterLevel: number | null): string {
  const { is, has, bears = [], hitDiceAtMost, addsCasterLevel, hitPointsAtMost } = node;
  const byLevel = `the caster level${hitDiceAtMost ? ` ${hitDiceAtMost < 0 ? 'less' : 'plus'} ${Math.abs(hitDiceAtMost)}` : ''} in`;
  const hitDice =
    addsCasterLevel && casterLevel === null ? byLevel : mostHitDice(node, casterLevel ?? 0);
  return [
    [...is, ...has, ...bears.map((kind) => `under ${kind}`)].join(' or '),
    node.underLevelOver
      ? `of Hit Dice under 1/${node.underLevelOver} of the caster level`
      : hitDice !== Infinity && `of up to ${hitDice} Hit Dice`,
    hitPointsAtMost !== null &&
      (hitPointsAtMost < 0 ? 'below 0 hit points' : `of up to ${hitPointsAtMost} hit points`),
    node.score && `of ${capitalised(node.score[0])} ${node.score[1]} or less`,
  ]
    .filter(Boolean)
    .join(' ');
}

function isMeasure({
  hitDiceAtMost,
  addsCasterLevel,
  underLevelOver,
  hitPointsAtMost,
}: IfFields): boolean {
  return addsCasterLevel || (hitDiceAtMost ?? underLevelOver ?? hitPointsAtMost) !== null;
}

/** Whether it is one of several grades of an action, none of which is the usual one. */
function isTier(node: IfFields, { siblings }: Reading): boolean {
  const [those, rest] = node.branches;
  const isAlone = siblings.filter(({ kind }) => kind !== manual.kind).length === 1;
  if (those.action.length === 0) return false;
  return rest.action.length > 0
    ? isMeasure(node)
    : !isAlone && (isMeasure(node) || node.has.length > 0);
}

/** Short grades are told in the sentence. Longer ones have a line each in a book. */
function tierPhrases(node: IfFields, reading: Reading): Phrase[] {
  const [those = [], rest = []] = node.branches.map(({ action }) => reading.phrasesOf(action));
  const whom = testWords(node, reading.caster?.casterLevel ?? null);
  const [does, otherwise] = [sentenceFrom(those) || 'left to the GM', sentenceFrom(rest)];
  const told = `if ${whom} (${does})${otherwise && `, else (${otherwise})`}`;
  const varies = `varies with ${node.hitPointsAtMost === null ? 'Hit Dice' : 'hit points'}`;
  const isShort = !isMeasure(node) || (told.length <= MOST_TOLD && !told.includes(varies));
  const line = (label: string, text: string): Phrase[] =>
    isShort || !text || text.endsWith(varies) ? [] : [{ topic: 'note', label, text }];
  const always = those.filter((phrase) => phrase.topic !== 'duration' && isAmong(rest, phrase));
  return [
    ...(isShort ? [] : always),
    { topic: 'effect', label: 'By target', text: isShort ? told : varies },
    ...notesUnder(`if ${whom}`, those),
    ...line(`If ${whom}`, does),
    ...line('Otherwise', otherwise),
    ...notesIn(rest),
  ];
}

/** Whether all that sets those apart is twice the dice of the same damage. */
function isDoubled({ branches }: IfFields): boolean {
  const [those, rest] = branches.map(({ action }) =>
    action.length === 1 && action[0]?.kind === damage.kind ? damage.in(action)[0] : undefined,
  );
  if (!those || !rest) return false;
  return (
    JSON.stringify(those) === JSON.stringify({ ...rest, amount: doubled(rest.amount) }) &&
    rest.also.length === 0
  );
}

/** An exception to what an action usually does is for the book, and would crowd a single line. */
function usualPhrases(node: IfFields, reading: Reading): Phrase[] {
  const [those = [], rest = []] = node.branches.map(({ action }) => reading.phrasesOf(action));
  const [isIdle, isOnly] = node.branches.map(({ action }) => action.length === 0);
  const whom = testWords(node, reading.caster?.casterLevel ?? null);
  const onlyIf = { topic: 'duration', label: 'Applies', text: `if ${whom}` } as const;
  const isUsual = node.is.every((word) => reading.ruleset.combat.usualVictim?.includes(word));
  // That only the living lose ability scores would read as a limit on the whole spell.
  const isLoss =
    node.is.length > 0 && node.branches[0].action.every(({ kind }) => kind === tallyNode.kind);
  if (isOnly) return isUsual && isLoss ? those : [...those, onlyIf];
  const exception = (when: string, phrases: Phrase[]): Phrase[] => {
    const does = sentenceFrom(phrases) || (phrases.length > 0 ? 'see below' : 'nothing');
    const told = phrases === those && isDoubled(node) ? 'double damage' : does;
    const own: Phrase = { topic: 'note', label: EXCEPTIONS, text: `${when}: ${told}` };
    if (phrases === rest) return [own, ...notesIn(rest)];
    const isNews = (note: Phrase): boolean =>
      !isAmong(rest, note) &&
      !(
        note.label === EXCEPTIONS &&
        (note.text.endsWith(`: ${does}`) || note.text.startsWith(`${when}:`))
      );
    return [own, ...notesUnder(when, phrases.filter(isNews))];
  };
  // Without its condition, an ending would seem to come at once.
  if (isIdle && node.has.length > 0 && end.in(node.branches[1].action).length > 0)
    return [...rest, { ...onlyIf, text: `unless ${whom}` }];
  return !isUsual || isRare(node) || isIdle
    ? [...rest, ...exception(onlyIf.text, those)]
    : [
        ...those.filter(({ topic }) => topic !== 'note'),
        onlyIf,
        ...notesUnder(onlyIf.text, those),
        ...exception('otherwise', rest),
      ];
}

export function ifPhrases(node: IfFields, reading: Reading): Phrase[] {
  return (isTier(node, reading) ? tierPhrases : usualPhrases)(node, reading);
}
