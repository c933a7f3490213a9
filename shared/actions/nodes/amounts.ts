import { hasDice, type Roll, type Rolled, totalsAfter } from '../../kernel/dice/roll';
import type { Origin } from '../../kernel/model/action';
import type { HarmKind } from '../../kernel/model/combatant';
import type { Answer } from '../../kernel/model/question';
import { type Heading, rollQuestion } from '../../kernel/rules/questions';
import { capitalised, listed } from '../../kernel/text';
import { JOINED } from '../damage/parts';
import { boosted, boostedText, type Boosts, unboosted } from '../language/boosts';
import type { NodeProgress, NodeVisit, Phrase, Reading } from '../language/node-kind';
import { atLevel, grows, type Quantity, quantityWords } from '../language/quantity';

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
  /** The game's words for it. With several, it is of each in equal shares. */
  types?: readonly string[];
}

/** What a blow carries for the defences alone to read. */
const UNSAID = ['weapon', 'on a weapon', 'melee', 'ranged'];

function typesText(types: readonly string[]): string {
  const said = (type: string): string[] =>
    type.split(JOINED).filter((word) => !UNSAID.includes(word));
  return listed(types.map((type) => said(type).join(JOINED)).filter(Boolean));
}

export function amountRoll({ kind, quantity, types = [] }: Amount, origin: Origin): Roll {
  const label =
    kind === 'temporary'
      ? 'Temporary hit points'
      : capitalised([typesText(types), kind].join(' ').trim());
  return { rollerId: origin.sourceId, label, ...atLevel(quantity, origin.casterLevel) };
}

interface Plan {
  heading: Heading;
  rolls: Roll[];
  boosts?: Boosts;
}

/** The behaviour of a node that rolls amounts, and goes straight on if they have no dice. */
export function rolling<Fields>(
  plan: (node: Fields, visit: NodeVisit) => Plan,
  arrive: (node: Fields, visit: NodeVisit, totals: number[], rolls: Rolled[]) => NodeProgress,
): {
  run(node: Fields, visit: NodeVisit): NodeProgress;
  answer(node: Fields, visit: NodeVisit, answer: Answer): NodeProgress;
} {
  const settled = (node: Fields, visit: NodeVisit, rolled: Rolled[]): NodeProgress => {
    const { rolls, boosts = [] } = plan(node, visit);
    const totals = totalsAfter(
      rolls.map((roll) => unboosted(roll, boosts)),
      rolled,
    );
    return arrive(
      node,
      visit,
      rolls.map((roll, index) => boosted(roll, boosts, totals[index] ?? 0)),
      rolled,
    );
  };
  return {
    run(node, visit) {
      const { heading, rolls, boosts = [] } = plan(node, visit);
      const isSpared =
        visit.targets.length > 0 && visit.targets.every(({ share }) => share === 'none');
      if (rolls.length > 0 && isSpared) return {};
      const thrown = rolls.map((roll) => unboosted(roll, boosts)).filter(hasDice);
      const hint = boosts.includes('half again') && {
        hint: 'Enter the plain roll. The extra half is added for you',
      };
      return thrown.length > 0
        ? { question: rollQuestion({ ...heading, ...hint }, ...thrown) }
        : settled(node, visit, []);
    },
    answer: (node, visit, { rolls }) => settled(node, visit, rolls),
  };
}

export function amountHeading(kind: HarmKind, from: string, hasEffect: boolean): Heading {
  const noun = kind === 'temporary' ? 'temporary hit points' : kind;
  return {
    title: capitalised(noun) + (from && ` from ${from}`),
    rule: 'damage',
    cancelLabel: hasEffect ? 'Waive it and its effect' : `Waive the ${noun}`,
  };
}

/** "9d6 damage" in one caster's hands, and otherwise as a book has it: "1d6 per level". */
export function amountPhrase(
  { kind, quantity, types = [] }: Amount,
  { caster, ruleset }: Reading,
  boosts: Boosts = [],
): Phrase {
  const phrase = (...words: string[]): Phrase => ({
    topic: 'amount',
    label: capitalised(kind),
    text: words.filter(Boolean).join(' '),
  });
  if (caster || !(grows(quantity) || ruleset.presentation.diceGrowWithLevel))
    return phrase(
      boostedText(quantity, boosts, caster?.casterLevel ?? 1),
      listed(types),
      KIND_WORDS[kind],
    );
  const [formula, level] = [quantityWords(quantity), grows(quantity) ? '' : 'at any level'];
  const type = types.length > 0 && grows(quantity) ? `of ${listed(types)}` : listed(types);
  return kind === 'damage'
    ? phrase(formula, type, level)
    : phrase(KIND_WORDS[kind], 'of', formula, level);
}
