import type { Rolled } from '../../kernel/dice/roll';
import type { Draft } from '../../kernel/engine/draft';
import type { Share } from '../../kernel/model/action';
import {
  type Consequence,
  type DamagePart,
  type Harm,
  harmSchema,
} from '../../kernel/model/consequence';
import { perMakeup } from '../../kernel/rules/makeup';
import { rollQuestion } from '../../kernel/rules/questions';
import { defineStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { lessBy, scaled, totalOf } from './parts';
import { applyHarm } from './wounds';

// The one road of all damage and healing: the share, the game's defences, temporary points, hit
// points, and then the facts. Each stage that changes an amount is named in the log.

type Hit = Harm['hits'][number];

const FACTORS: Record<Share, number> = { full: 1, half: 0.5, quarter: 0.25, none: 0, double: 2 };

function changed(hit: Hit, parts: DamagePart[], words: string | false): Hit {
  const { id, caveat } = hit;
  const note = [hit.note, words].filter(Boolean).join(', ');
  return { id, amount: totalOf(parts), parts, note, ...(caveat && { caveat }) };
}

function shared(world: World, { traits = [] }: Harm, hit: Hit): Hit {
  const { amount, parts = [{ amount, traits: [] }], less = 0, percent = 100 } = hit;
  const evaded = hit.halvedBy ? world.ruleset.combat.evade?.(world, hit, parts) : null;
  const share = evaded ?? hit.share ?? 'full';
  const typed = parts.map((part) => ({
    amount: Math.max(0, part.amount),
    traits: [...new Set([...part.traits, ...traits])],
  }));
  const words = [
    evaded && 'evasion',
    share !== 'full' && share,
    percent < 100 && `${Math.round(percent)}%`,
    less > 0 && `less ${less}`,
  ];
  return changed(
    hit,
    lessBy(scaled(typed, FACTORS[share] * (percent / 100)), less),
    words.filter(Boolean).join(', '),
  );
}

const defencesOf = perMakeup((world, id) =>
  world.ruleset.combat.defences.filter((defence) => defence.isHeldBy?.(world, id) ?? true),
);

/** A hit that has passed the defences, the healing that one of them has made of it, and what it cost them. */
function afterDefences(
  world: World,
  { kind }: Harm,
  sent: Hit,
  rolls: readonly Rolled[],
): { hit: Hit; heals: number; spent: Consequence[] } {
  const own = rolls.filter(({ rollerId }) => rollerId === sent.id);
  const spent: Consequence[] = [];
  let hit = sent;
  for (const defence of defencesOf(world, hit.id)) {
    const met = defence.meet(world, { id: hit.id, kind, parts: hit.parts ?? [] }, own);
    if (!met) continue;
    if ('heals' in met) return { hit, heals: met.heals, spent };
    if ('spent' in met) spent.push(...(met.spent ?? []));
    hit = 'caveat' in met ? { ...hit, caveat: met.caveat } : changed(hit, met.parts, met.note);
  }
  return { hit, heals: 0, spent };
}

function defended(world: World, harm: Harm, rolls: readonly Rolled[]): [Harm, ...Consequence[]] {
  const met = harm.hits.map((hit) => afterDefences(world, harm, shared(world, harm, hit), rolls));
  const hits = met.flatMap(({ hit, heals }) => (heals > 0 ? [] : hit));
  const healed = met.flatMap(({ hit: { id }, heals }) => (heals > 0 ? { id, amount: heals } : []));
  const past = { ...harm, rolls: [...(harm.rolls ?? []), ...rolls], soaked: true };
  return [
    { ...past, hits },
    ...(healed.length > 0 ? [{ ...past, kind: 'healing' as const, hits: healed }] : []),
    ...met.flatMap(({ spent }) => spent),
  ];
}

/** What each part of a harm's first hit would come to, with no defence rolled. The odds go by this. */
export function partsDealt(world: World, harm: Harm): DamagePart[] {
  return defended(world, harm, [])[0]?.hits[0]?.parts ?? [];
}

export const takeDefences = defineStep(
  'takeDefences',
  harmSchema,
  (world, harm, { rolls }) => defended(world, harm, rolls),
  (world, harm) => defended(world, harm, []),
);

export function sendDownTheRoad(draft: Draft, sent: Harm): Consequence[] {
  const present = sent.hits.filter(({ id }) => draft.find('sheet', id)?.kind === 'creature');
  const harm = { ...sent, hits: present.map((hit) => shared(draft, sent, hit)) };
  if (harm.soaked || (harm.kind !== 'damage' && harm.kind !== 'nonlethal'))
    return applyHarm(draft, harm);
  // A ward that one ray wears out is gone for the next.
  const isWarded = ({ id }: Hit): boolean =>
    draft.effectsOn(id).some(({ wards }) => wards?.absorbs);
  const repeat = present.findIndex(
    (hit, index) => isWarded(hit) && present.slice(0, index).some(({ id }) => id === hit.id),
  );
  if (repeat > 0)
    return [
      { ...sent, hits: present.slice(0, repeat) },
      { ...sent, hits: present.slice(repeat), rolls: [] },
    ];
  const struck = harm.hits.filter(({ amount }) => amount > 0);
  const [first, ...others] = draft.ruleset.combat.defences.flatMap(({ dice }) =>
    dice
      ? struck
          .flatMap(({ id }) => dice.rolls(draft, harm, id))
          .map((roll) => ({ roll, heading: dice.heading }))
      : [],
  );
  if (!first) return defended(draft, harm, []);
  return [
    takeDefences.after(
      rollQuestion(first.heading, first.roll, ...others.map(({ roll }) => roll)),
      harm,
    ),
  ];
}
