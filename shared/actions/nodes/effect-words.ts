import type { Trigger } from '../../kernel/model/effect';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { signed } from '../../kernel/text';
import { boostedText } from '../language/boosts';
import type { Phrase, Reading } from '../language/node-kind';
import { quantityWords, textAt } from '../language/quantity';
import { type Span, spanWords } from '../language/span';
import { UNTYPED } from '../numbers/bonuses';
import { type EffectFields, sayings, WHEN } from './effect-plan';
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
  const { label, unit } = statWords(ruleset, stat);
  return [label, size + unit, type !== UNTYPED && type, against && `against ${against}`]
    .filter(Boolean)
    .join(' ');
}

export function durationPhrases(lasts: Span | null, { caster }: Reading): Phrase[] {
  return lasts
    ? [
        {
          topic: 'duration',
          label: 'Duration',
          text: spanWords(lasts, caster?.casterLevel ?? null),
        },
      ]
    : [];
}

export function triggerPhrases(triggers: readonly Trigger[], reading: Reading): Phrase[] {
  return triggers.flatMap(({ on, action }): Phrase[] => {
    const does = reading.sentenceOf(action);
    const notes = reading.phrasesOf(action).filter(({ topic }) => topic === 'note');
    return [
      ...(does
        ? [{ topic: 'effect', label: 'Triggers', text: `${WHEN[on]} (${does})` } as const]
        : []),
      ...notes,
    ];
  });
}

function timesWords({ lengthTimes }: EffectFields): string {
  if (lengthTimes === undefined) return '';
  return lengthTimes === 0.5 ? 'half of ' : `${lengthTimes} × `;
}

export function effectPhrases(node: EffectFields, reading: Reading): Phrase[] {
  const { name, conditions, bonuses, summary, wards, absorbs } = node;
  const each = (label: string, texts: string[]): Phrase[] =>
    texts.map((text) => ({ topic: 'effect', label, text }));
  if (summary) return each('Effect', [summary]);
  const amount = amountWords(node, reading);
  const limit =
    absorbs &&
    (reading.caster ? textAt(absorbs, reading.caster.casterLevel) : quantityWords(absorbs));
  const isCounted = conditions.length > 0 && name?.includes(AMOUNT_SIGN);
  return [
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
      sayings(node).map((text) => text.replaceAll(AMOUNT_SIGN, amount)),
    ),
    ...triggerPhrases(node.branches, reading),
    ...durationPhrases(node.lasts, reading).map((phrase) => ({
      ...phrase,
      text: `${timesWords(node)}${phrase.text}${node.isPerHitDie ? ' per Hit Die' : ''}`,
    })),
  ];
}
