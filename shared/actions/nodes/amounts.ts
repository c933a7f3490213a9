import { hasDice, type Roll, type Rolled, totalsAfter } from '../../kernel/dice/roll';
import type { Origin } from '../../kernel/model/action';
import type { HarmKind } from '../../kernel/model/combatant';
import type { Answer } from '../../kernel/model/question';
import { type Heading, rollQuestion } from '../../kernel/rules/questions';
import { capitalised, listed } from '../../kernel/text';
import { splitAmong, totalOf } from '../damage/parts';
import type { NodeProgress, NodeVisit, Phrase, Reading } from '../language/node-kind';
import { atLevel, grows, type Quantity, quantityWords, textAt } from '../language/quantity';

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

export function amountRoll({ kind, quantity, types = [] }: Amount, origin: Origin): Roll {
  const label =
    kind === 'temporary'
      ? 'Temporary hit points'
      : capitalised([listed(types), kind].join(' ').trim());
  return { rollerId: origin.sourceId, label, ...atLevel(quantity, origin.casterLevel) };
}

/** The behaviour of a node that rolls amounts, and goes straight on if they have no dice. */
export function rolling<Fields>(
  plan: (node: Fields, visit: NodeVisit) => { heading: Heading; rolls: Roll[] },
  arrive: (node: Fields, visit: NodeVisit, totals: number[], rolls: Rolled[]) => NodeProgress,
): {
  run(node: Fields, visit: NodeVisit): NodeProgress;
  answer(node: Fields, visit: NodeVisit, answer: Answer): NodeProgress;
} {
  const settled = (node: Fields, visit: NodeVisit, rolled: Rolled[]): NodeProgress =>
    arrive(node, visit, totalsAfter(plan(node, visit).rolls, rolled), rolled);
  return {
    run(node, visit) {
      const { heading, rolls } = plan(node, visit);
      if (rolls.length > 0 && visit.targets.every(({ share }) => share === 'none')) return {};
      const thrown = rolls.filter(hasDice);
      return thrown.length > 0
        ? { question: rollQuestion(heading, ...thrown) }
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

interface Harming {
  /** All of one kind. They are one hit. */
  amounts: [Amount, ...Amount[]];
  traits: string[];
  /** What the log calls it, if that is not the action's own name. */
  cause: string | null;
}

/** The behaviour of a node whose total goes down the road of all damage and healing. */
export function harming<Fields>(
  read: (node: Fields) => Harming,
): ReturnType<typeof rolling<Fields>> & { words(node: Fields, reading: Reading): Phrase[] } {
  return {
    ...rolling<Fields>(
      (node, visit) => {
        const { amounts, cause } = read(node);
        const hasEffect = visit.following().some(({ kind }) => kind === 'effect');
        return {
          heading: amountHeading(amounts[0].kind, cause ?? visit.origin.name, hasEffect),
          rolls: amounts.map((amount) =>
            amountRoll({ ...amount, ...(amounts.length === 1 && { types: [] }) }, visit.origin),
          ),
        };
      },
      (node, { origin, targets }, totals, rolls) => {
        const { amounts, cause, traits } = read(node);
        const parts = amounts.flatMap(({ types = [] }, index) =>
          splitAmong(totals[index] ?? 0, types),
        );
        const hits = targets
          .filter(({ share }) => share !== 'none')
          .map((target) => ({ ...target, amount: totalOf(parts), parts }));
        const { kind } = amounts[0];
        return {
          consequences: [{ type: 'harm', kind, hits, cause: cause ?? origin.name, traits, rolls }],
        };
      },
    ),
    words: (node, reading) => read(node).amounts.map((amount) => amountPhrase(amount, reading)),
  };
}

/** "9d6 damage" in one caster's hands, and otherwise as a book has it: "1d6 per level". */
export function amountPhrase(
  { kind, quantity, types = [] }: Amount,
  { caster, ruleset }: Reading,
): Phrase {
  const phrase = (...words: string[]): Phrase => ({
    topic: 'amount',
    label: capitalised(kind),
    text: words.filter(Boolean).join(' '),
  });
  if (caster || !(grows(quantity) || ruleset.presentation.diceGrowWithLevel))
    return phrase(textAt(quantity, caster?.casterLevel ?? 1), listed(types), KIND_WORDS[kind]);
  const [formula, level] = [quantityWords(quantity), grows(quantity) ? '' : 'at any level'];
  const type = types.length > 0 && grows(quantity) ? `of ${listed(types)}` : listed(types);
  return kind === 'damage'
    ? phrase(formula, type, level)
    : phrase(KIND_WORDS[kind], 'of', formula, level);
}
