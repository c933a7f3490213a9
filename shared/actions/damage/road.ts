import type { Rolled } from '../../kernel/dice/roll';
import type { Draft } from '../../kernel/engine/draft';
import type { Share } from '../../kernel/model/action';
import { harmSchema, type Consequence, type Harm } from '../../kernel/model/consequence';
import { rollQuestion } from '../../kernel/rules/questions';
import { defineStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { applyHarm } from './wounds';

// The one road of all damage and healing: the share, the game's defences, temporary points, hit
// points, and then the facts. Each stage that changes an amount is named in the log.

type Hit = Harm['hits'][number];

const FACTORS: Record<Share, number> = { full: 1, half: 0.5, none: 0, double: 2 };

function noted(hit: Hit, amount: number, words: string): Hit {
  return {
    id: hit.id,
    amount: Math.max(0, amount),
    note: [hit.note, words].filter(Boolean).join(', '),
  };
}

function lessened(hit: Hit, points: number, word = ''): Hit {
  return points > 0 ? noted(hit, hit.amount - points, `less ${points} ${word}`.trim()) : hit;
}

function shared(hit: Hit): Hit {
  const { amount, share = 'full', less = 0 } = hit;
  return lessened(
    noted(hit, Math.floor(amount * FACTORS[share]), share === 'full' ? '' : share),
    less,
  );
}

function defended(world: World, harm: Harm, rolls: readonly Rolled[]): Harm {
  const hits = harm.hits.map((hit) => {
    const own = rolls.filter(({ rollerId }) => rollerId === hit.id);
    return world.ruleset.defences.reduce(
      (left, defence) => lessened(left, defence.points(world, harm, hit.id, own), defence.word),
      hit,
    );
  });
  return { ...harm, hits, rolls: [...(harm.rolls ?? []), ...rolls], soaked: true };
}

export const takeDefences = defineStep(
  'takeDefences',
  harmSchema,
  (world, harm, { rolls }) => [defended(world, harm, rolls)],
  (world, harm) => [defended(world, harm, [])],
);

export function sendDownTheRoad(draft: Draft, sent: Harm): Consequence[] {
  const harm = { ...sent, hits: sent.hits.map(shared) };
  if (harm.kind !== 'damage' || harm.soaked) return applyHarm(draft, harm);
  const struck = harm.hits.filter(({ amount }) => amount > 0);
  const [first, ...others] = draft.ruleset.defences.flatMap(({ dice }) =>
    dice
      ? struck
          .flatMap(({ id }) => dice.rolls(draft, harm, id))
          .map((roll) => ({ roll, heading: dice.heading }))
      : [],
  );
  if (!first) return applyHarm(draft, defended(draft, harm, []));
  return [
    takeDefences.after(
      rollQuestion(first.heading, first.roll, ...others.map(({ roll }) => roll)),
      harm,
    ),
  ];
}
