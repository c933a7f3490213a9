import type { Action } from '../../kernel/model/action';
import type { Trigger } from '../../kernel/model/effect';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { capitalised, listed, signed } from '../../kernel/text';
import { boostedText } from '../language/boosts';
import type { Phrase, Reading } from '../language/node-kind';
import { DURATION, notesIn, notesUnder, sentenceFrom } from '../language/phrases';
import { bracketed, quantityWords, textAt } from '../language/quantity';
import { type Span, spanWords } from '../language/span';
import { branchesOf } from '../language/tree';
import { UNTYPED } from '../numbers/bonuses';
import { type EffectFields, sayings, suspensionWords, WHEN } from './effect-plan';
import { AMOUNT_SIGN, numberedText } from './manual';

/** An effect's own number in one caster's hands, or as a book has it. */
function amountWords({ amount, boosts }: EffectFields, { caster }: Reading): string {
  if (!amount) return AMOUNT_SIGN;
  return caster ? boostedText(amount, boosts, caster.casterLevel) : quantityWords(amount);
}

/** A form's "Speed (ft)" is "Speed +10 ft" in a sentence. */
export function statWords({ bonusStats }: Ruleset, stat: string): { label: string; unit: string } {
  const whole = bonusStats.find(({ id }) => id === stat)?.label ?? '';
  const [, label = whole, unit = ''] = /^(.*) \((%|ft)\)$/.exec(whole) ?? [];
  return { label, unit: unit === 'ft' ? ' ft' : unit };
}

function bonusWords(
  { stat, value, type, against, scaled }: EffectFields['bonuses'][number],
  amount: string,
  ruleset: Ruleset,
): string {
  const size = scaled
    ? `${value < 0 ? '−' : '+'}${Math.abs(value) === 1 ? '' : `${Math.abs(value)} × `}${/^\w+$/.test(amount) ? amount : `(${amount})`}`
    : signed(value);
  const { label: whole, unit } = statWords(ruleset, stat);
  const [label, proviso] = whole.split(', ');
  return [
    label,
    size + unit,
    type !== UNTYPED && type,
    against && `against ${against}`,
    proviso && `(${proviso})`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function durationPhrases(lasts: Span | null, { caster }: Reading): Phrase[] {
  return lasts
    ? [
        {
          topic: 'duration',
          label: DURATION,
          text: spanWords(lasts, caster?.casterLevel ?? null),
        },
      ]
    : [];
}

/** A trigger that is all named parts lists their names, and a book has a line for each. */
function partPhrases(when: string, action: Action, reading: Reading): Phrase[] {
  const parts = action.map((node) => ({
    title: String(node.title),
    phrases: branchesOf(node).flatMap((branch) => reading.phrasesOf(branch.action)),
  }));
  return [
    {
      topic: 'effect',
      label: 'Triggers',
      text: `${when} (${listed(parts.map(({ title }) => title))}, in turn)`,
    },
    ...parts.flatMap(({ title, phrases }): Phrase[] => [
      { topic: 'note', label: capitalised(title), text: sentenceFrom(phrases) },
      ...notesUnder(title, phrases),
    ]),
  ];
}

/** `uses` is how often its ability can be used, if there is a limit. */
export function triggerPhrases(
  triggers: readonly Trigger[],
  reading: Reading,
  uses = '',
): Phrase[] {
  return triggers.flatMap(({ on, action }): Phrase[] => {
    if (action.length > 1 && action.every(({ title }) => title))
      return partPhrases(WHEN[on], action, reading);
    const phrases = reading.phrasesOf(action);
    const [does, notes] = [sentenceFrom(phrases), notesIn(phrases)];
    if (!does) return notes;
    const own: Phrase = { topic: 'effect', label: 'Triggers', text: `${WHEN[on]} (${does})` };
    if (on !== 'used') return [own, ...notesUnder(WHEN[on], phrases)];
    if (uses === '0') return [];
    const often = uses && `, ${uses === '1' ? 'once' : `up to ${bracketed(uses)} times`}`;
    const repeats = {
      phrases: phrases.filter((phrase) => !notes.includes(phrase)),
      text: `can be used again${often}`,
    };
    return [{ ...own, text: own.text + often, repeats }, ...notes];
  });
}

function timesWords({ lengthTimes }: EffectFields): string {
  if (lengthTimes === undefined) return '';
  return lengthTimes === 0.5 ? 'half of ' : `${lengthTimes} × `;
}

function lengthWords(node: EffectFields, span: string): string {
  const length = `${timesWords(node)}${span}${node.isPerHitDie ? ' per Hit Die' : ''}`;
  return node.lingers ? `its stay and ${length} more` : length;
}

/** Whether its amount is part of a name, a bonus, a defence or a saying. Otherwise it is a stock that gets used up. */
function isAmountTold({ name, wards, says, bonuses }: EffectFields): boolean {
  return bonuses.some(({ scaled }) => scaled) || [name, wards, says].join().includes(AMOUNT_SIGN);
}

function stockWords(node: EffectFields, amount: string): string[] {
  if (
    !node.amount ||
    !node.says ||
    isAmountTold(node) ||
    node.branches.some(({ on }) => on === 'used')
  )
    return [];
  return [`a stock of ${amount}${node.amountAtMost ? ` (at most ${node.amountAtMost})` : ''}`];
}

function lastsOneRound({ lasts }: EffectFields, { caster }: Reading): boolean {
  return Boolean(caster && lasts && textAt(lasts.length, caster.casterLevel) === '1');
}

export function effectPhrases(node: EffectFields, reading: Reading): Phrase[] {
  const { name, conditions, bonuses, summary, wards, absorbs } = node;
  const each = (label: string, texts: string[]): Phrase[] =>
    texts.map((text) => ({ topic: 'effect', label, text }));
  if (summary) return each('Effect', [summary]);
  if (node.skipsFirstRound && lastsOneRound(node, reading)) return [];
  const amount = amountWords(node, reading);
  const limit =
    absorbs &&
    (reading.caster ? textAt(absorbs, reading.caster.casterLevel) : quantityWords(absorbs));
  // Beside words of its own, what it suspends is fine print.
  const finePrint = node.says && node.suspends && suspensionWords(node.suspends);
  const isCounted = conditions.length > 0 && name?.includes(AMOUNT_SIGN);
  return [
    ...each('Effect', stockWords(node, amount)),
    ...each(
      'Condition',
      isCounted && name ? [numberedText(name, amount).toLowerCase()] : conditions,
    ),
    ...each(
      'Modifiers',
      bonuses.map((bonus) => bonusWords(bonus, amount, reading.ruleset)),
    ),
    ...each(
      'Defences',
      wards ? [wards.replaceAll(AMOUNT_SIGN, amount) + (limit ? ` for ${limit} points` : '')] : [],
    ),
    ...each(
      'Effect',
      sayings(node).flatMap((text) =>
        text === finePrint ? [] : text.replaceAll(AMOUNT_SIGN, amount),
      ),
    ),
    ...(finePrint ? [{ topic: 'note', label: 'Also', text: finePrint } as const] : []),
    ...triggerPhrases(node.branches, reading, node.amount && !isAmountTold(node) ? amount : ''),
    ...each('Triggers', node.skipsFirstRound ? ['not in the first round'] : []),
    ...durationPhrases(node.lasts, reading).map((phrase) => ({
      ...phrase,
      text: lengthWords(node, phrase.text),
    })),
  ];
}
