import { diceCount } from '../../kernel/dice/notation';
import { sumOf, type Rolled } from '../../kernel/dice/roll';
import type { HarmKind } from '../../kernel/model/combatant';
import type { Harm } from '../../kernel/model/consequence';
import type { Answer } from '../../kernel/model/question';
import { rollQuestion } from '../../kernel/rules/questions';
import { capitalised } from '../../kernel/text';
import type { NodeProgress, NodeVisit, Phrase, Reading } from '../language/node-kind';
import { atLevel, grows, quantityWords, textAt, type Quantity } from '../language/quantity';

// What the nodes that roll for hit points have in common. One roll serves all their targets.

export const KIND_WORDS: Record<HarmKind, string> = {
  damage: 'damage',
  healing: 'healing',
  nonlethal: 'nonlethal damage',
  temporary: 'temporary hit points',
};

export interface Amount {
  kind: HarmKind;
  quantity: Quantity;
  /** What the log calls it, if that is not the action's own name. */
  cause: string | null;
}

export interface Total {
  total: number;
  rolls: Rolled[];
}

export function totalIn({ rolls }: Answer): Total {
  return { total: rolls[0]?.total ?? 0, rolls };
}

/** Asks for the roll or, if there are no dice, goes straight on. */
export function rolling(
  { kind, quantity, cause }: Amount,
  visit: NodeVisit,
  hasEffect: boolean,
  arrive: (total: Total) => NodeProgress,
): NodeProgress {
  const { origin, targets } = visit;
  if (targets.every(({ share }) => share === 'none')) return {};
  const { dice, modifiers } = atLevel(quantity, origin.casterLevel);
  if (diceCount(dice) === 0) return arrive({ total: sumOf(modifiers), rolls: [] });
  const label = kind === 'temporary' ? 'Temporary hit points' : capitalised(kind);
  const from = cause ?? origin.name;
  const heading = {
    title: from ? `${label} from ${from}` : label,
    rule: 'damage',
    cancelLabel: hasEffect ? 'Waive it and its effect' : `Waive the ${label.toLowerCase()}`,
  };
  return { question: rollQuestion(heading, { rollerId: origin.sourceId, label, dice, modifiers }) };
}

/** The behaviour of a node whose total goes down the road of all damage and healing. */
export function harming<Fields>(read: (node: Fields) => Amount & { traits: string[] }): {
  run(node: Fields, visit: NodeVisit): NodeProgress;
  answer(node: Fields, visit: NodeVisit, answer: Answer): NodeProgress;
  words(node: Fields, reading: Reading): Phrase[];
} {
  const arrive = (
    node: Fields,
    { origin, targets }: NodeVisit,
    { total, rolls }: Total,
  ): NodeProgress => {
    const { kind, cause, traits } = read(node);
    const hits = targets
      .filter(({ share }) => share !== 'none')
      .map((target) => ({ ...target, amount: total }));
    const harm: Harm = { type: 'harm', kind, hits, cause: cause ?? origin.name, traits, rolls };
    return { consequences: [harm] };
  };
  return {
    run(node, visit) {
      const hasEffect = visit.following().some(({ kind }) => kind === 'effect');
      return rolling(read(node), visit, hasEffect, (total) => arrive(node, visit, total));
    },
    answer: (node, visit, answer) => arrive(node, visit, totalIn(answer)),
    words: (node, reading) => [amountPhrase(read(node), reading)],
  };
}

/** "9d6 damage" in one caster's hands, and otherwise as a book has it: "1d6 per level". */
export function amountPhrase({ kind, quantity }: Amount, { caster, ruleset }: Reading): Phrase {
  const phrase = (text: string): Phrase => ({ topic: 'amount', label: capitalised(kind), text });
  if (caster || !(grows(quantity) || ruleset.presentation.diceGrowWithLevel))
    return phrase(`${textAt(quantity, caster?.casterLevel ?? 1)} ${KIND_WORDS[kind]}`);
  const formula = quantityWords(quantity) + (grows(quantity) ? '' : ' at any level');
  return phrase(kind === 'damage' ? formula : `${KIND_WORDS[kind]} of ${formula}`);
}
