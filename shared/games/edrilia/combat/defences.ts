import { lessBy, totalOf } from '../../../actions/damage/parts';
import { WEAPON } from '../../../features/attacks/plain-attacks';
import { readDefenceLine, type Reduction } from '../../../features/records/defence-line';
import type { Share, Target } from '../../../kernel/model/action';
import {
  AREA,
  CONTINUOUS,
  damage,
  type DamagePart,
  MAGICAL,
} from '../../../kernel/model/consequence';
import type { Defence } from '../../../kernel/rules/action-parts';
import type { World } from '../../../kernel/rules/world';
import { listed } from '../../../kernel/text';
import {
  isFedByDeath,
  isIncorporeal,
  profileOf,
  SIZE_WORDS,
  sizeOf,
  SPARING,
} from '../sheet/nature';
import { CHANNELLED } from '../sheet/rollers';
import { EDGES, ENERGIES, OTHER_DAMAGE } from '../sheet/sheet';
import { isHelpless } from '../sheet/stance';
import { isImmune, isSwarm, isVulnerable, reduces, resists } from './hardiness';
import { SMITING } from './smite';
import { DAMAGE_WORDS, ON_A_WEAPON } from './weapon-damage';
import { WEAPON_WORDS } from '../sheet/weapons';
import { isLent, lentTo } from '../sheet/lent';
import { PHASING } from './phasing';

// What damage meets on its way to a creature, in order.

const PHYSICAL = [...EDGES, ...WEAPON_WORDS, WEAPON];

/** Spells pass damage reduction, whatever they strike with. */
function isWeapon({ traits }: DamagePart): boolean {
  const isEnergy = traits.some((trait) => ENERGIES.includes(trait) || OTHER_DAMAGE.includes(trait));
  return !traits.includes(MAGICAL) && !isEnergy && traits.some((trait) => PHYSICAL.includes(trait));
}

/** A defence that scales each part by itself. `meets` gives the factor and the words for it, or null. */
function scaling(
  isHeldBy: NonNullable<Defence['isHeldBy']>,
  meets: (world: World, id: string, part: DamagePart) => [factor: number, note: string] | null,
): Defence {
  return {
    isHeldBy,
    meet(world, { id, parts }) {
      const met = parts.map((part) => (part.amount > 0 ? meets(world, id, part) : null));
      if (met.every((found) => found === null)) return null;
      const notes = new Set(met.flatMap((found) => found?.[1] ?? []));
      return {
        parts: parts.map((part, index) => ({
          ...part,
          amount: Math.floor(part.amount * (met[index]?.[0] ?? 1)),
        })),
        note: [...notes].join(', '),
      };
    },
  };
}

const anyone = (): boolean => true;

const negativeOnUndead: Defence = {
  isHeldBy: isFedByDeath,
  meet(_world, { parts }) {
    const isAllNegative = parts.every(({ traits }) => traits.includes('negative'));
    return isAllNegative && totalOf(parts) > 0 ? { heals: totalOf(parts) } : null;
  },
};

const lifeEnergy = scaling(anyone, (world, id, { traits }) => {
  const { body } = profileOf(world, id);
  if (traits.includes('positive') && !isFedByDeath(world, id))
    return [0, 'positive energy harms only the undead'];
  return traits.includes('negative') && body !== 'living'
    ? [0, 'negative energy harms only the living']
    : null;
});

const immunity = scaling(isImmune, (world, id, part) => {
  const { immunities, limits } = profileOf(world, id);
  const edges = part.traits.filter((trait) => EDGES.includes(trait));
  const type =
    part.traits.find(
      (trait) =>
        (ENERGIES.includes(trait) || OTHER_DAMAGE.includes(trait)) && immunities.has(trait),
    ) ??
    (isWeapon(part) && immunities.has(WEAPON) ? 'weapons' : undefined) ??
    (edges.length > 0 && edges.every((edge) => immunities.has(edge)) ? listed(edges) : undefined);
  return type
    ? [
        0,
        `immune to ${type}${Object.hasOwn(limits, type) ? `, until you count ${limits[type]}` : ''}`,
      ]
    : null;
});

const bodiless = scaling(isIncorporeal, (_world, _id, part) => {
  const { traits } = part;
  if (traits.includes('force') || traits.includes('ghost touch') || traits.includes(CHANNELLED))
    return null;
  if (!traits.some((trait) => trait !== CONTINUOUS)) return null;
  const isMundane = (isWeapon(part) || traits.includes(ON_A_WEAPON)) && !traits.includes('magic');
  return isMundane ? [0, 'incorporeal, and the weapon is not magic'] : [0.5, 'half, incorporeal'];
});

const swarming = scaling(isSwarm, (world, id, part) => {
  if (part.traits.includes(AREA)) return [1.5, 'half again, a swarm in an area'];
  if (!isWeapon(part)) return null;
  if (sizeOf(world, id) < SIZE_WORDS.indexOf('tiny')) return [0, 'weapons do not harm this swarm'];
  const isSharp =
    !part.traits.includes('bludgeoning') && part.traits.some((trait) => EDGES.includes(trait));
  return isSharp ? [0.5, 'half, a swarm'] : null;
});

const halving = scaling(isLent('halves'), (world, id, { traits }) => {
  const type = lentTo(world, id, 'halves')
    .flat()
    .find((each) => traits.includes(each));
  // Force reaches into the Ethereal Plane, which is where the other half of an area's damage is escaped.
  if (!type || (type === AREA && traits.includes('force'))) return null;
  return [0.5, type === AREA ? 'half, partly ethereal' : `half, warded against ${type}`];
});

const vulnerability = scaling(isVulnerable, (world, id, { traits }) => {
  const type = profileOf(world, id).vulnerabilities.find(
    (each) => ENERGIES.includes(each) && traits.includes(each),
  );
  return type ? [1.5, `half again, vulnerable to ${type}`] : null;
});

const resistance: Defence = {
  isHeldBy: resists,
  meet(world, { id, parts }) {
    const resisted = Object.entries(profileOf(world, id).resistances).filter(([type]) =>
      parts.some(({ amount, traits }) => amount > 0 && traits.includes(type)),
    );
    if (resisted.length === 0) return null;
    return {
      parts: resisted.reduce(
        (left, [type, points]) => lessBy(left, points, ({ traits }) => traits.includes(type)),
        parts,
      ),
      note: resisted.map(([type, points]) => `${type} resistance ${points}`).join(', '),
    };
  },
};

function reductionText({ amount, bypass }: Reduction): string {
  return `DR ${amount}/${bypass === '-' ? '—' : bypass}`;
}

function passes({ bypass }: Reduction, traits: readonly string[]): boolean {
  const has = (word: string): boolean => traits.includes(word.replace(/^\+\d$/, 'magic'));
  return (
    traits.includes(SMITING) || bypass.split(' or ').some((way) => way.split(' and ').every(has))
  );
}

/** The best reduction that a blow does not pass. */
export function reducedBy(
  reductions: readonly Reduction[],
  parts: readonly DamagePart[],
): { parts: DamagePart[]; note: string } | null {
  const blow = parts.find((part) => part.amount > 0 && isWeapon(part));
  const [best] = reductions
    .filter((each) => blow && !passes(each, blow.traits))
    .sort((first, second) => second.amount - first.amount);
  return best
    ? {
        parts: lessBy(parts, best.amount, isWeapon),
        note: reductionText(best) + (best.remark && `, ${best.remark}`),
      }
    : null;
}

const reduction: Defence = {
  isHeldBy: reduces,
  // One that holds only against some attacks is named, and left to the GM.
  meet: (world, { id, parts }) =>
    reducedBy(profileOf(world, id).damageReduction.filter(isUnconditional), parts),
};

function isUnconditional({ remark }: Reduction): boolean {
  return /^(?:\d+ points)?$/.test(remark);
}

/** The points that one lent defence would stop. */
function stoppedBy(
  text: string,
  parts: readonly DamagePart[],
): { points: number; applies(part: DamagePart): boolean } {
  const { immunities, damageReduction } = readDefenceLine(text);
  const isStopped = ({ traits }: DamagePart): boolean =>
    immunities.some((type) => traits.includes(type));
  if (immunities.length > 0)
    return { points: totalOf(parts.filter(isStopped)), applies: isStopped };
  const reductions = damageReduction.filter(
    ({ remark }) => remark === '' || parts.some(({ traits }) => traits.includes(remark)),
  );
  return {
    points: totalOf(parts) - totalOf(reducedBy(reductions, parts)?.parts ?? parts),
    applies: isWeapon,
  };
}

/** A ward that wears out takes the blow before any resistance does, and in place of a weaker reduction. */
const wearing: Defence = {
  isHeldBy: (world, id) => world.effectsOn(id).some(({ wards }) => wards?.absorbs),
  meet(world, { id, parts }) {
    const own =
      totalOf(parts) -
      totalOf(
        reducedBy(profileOf(world, id).damageReduction.filter(isUnconditional), parts)?.parts ??
          parts,
      );
    for (const { id: effectId, name, wards } of world.effectsOn(id)) {
      if (!wards?.absorbs) continue;
      const { points: all, applies } = stoppedBy(wards.text, parts);
      const points = Math.min(wards.absorbs, all - (applies === isWeapon ? own : 0));
      if (points > 0)
        return {
          parts: lessBy(parts, points, applies),
          note: `${name} stops ${points}`,
          spent: [{ type: 'absorb', effectId, points }],
        };
    }
    return null;
  },
};

const sparing: Defence = {
  meet(world, { id, parts }) {
    const excess =
      totalOf(parts) - Math.max(0, world.hitPoints(id).now + world.vitals(id).temporary - 1);
    const spares = excess > 0 && parts.every(({ traits }) => traits.includes(SPARING));
    return spares ? { parts: lessBy(parts, excess), note: 'it leaves 1 hit point' } : null;
  },
};

/** The other half has passed the bearer's defences, and meets none of the caster's. */
const sharing: Defence = {
  isHeldBy: isLent('sharesWounds'),
  meet(world, { id, kind, parts }) {
    const { name, sourceId } = world.effectsOn(id).find(({ marks }) => marks?.sharesWounds) ?? {};
    if (!sourceId || sourceId === id || kind !== 'damage') return null;
    const amount = Math.ceil(totalOf(parts) / 2);
    if (amount === 0 || !world.living().includes(sourceId)) return null;
    return {
      parts: lessBy(parts, amount),
      note: `${world.name(sourceId)} takes ${amount}`,
      spent: [{ ...damage(sourceId, amount, name ?? ''), soaked: true }],
    };
  },
};

/** Says so where a defence may have been due, and the damage does not tell. */
const unapplied: Defence = {
  isHeldBy: (world, id) => [isImmune, isVulnerable, resists, reduces].some((has) => has(world, id)),
  meet(world, { id, parts }) {
    const { damageReduction, resistances, immunities, vulnerabilities } = profileOf(world, id);
    const dealt = parts.filter(({ amount }) => amount > 0);
    const blow = dealt.find(isWeapon);
    const untyped = dealt.find(
      ({ traits }) => !traits.some((trait) => DAMAGE_WORDS.includes(trait)),
    );
    const isUntold = untyped && !untyped.traits.includes(CONTINUOUS);
    const energies = ENERGIES.filter(
      (type) => type in resistances || immunities.has(type) || vulnerabilities.includes(type),
    );
    const open = isUntold
      ? [
          ...(untyped.traits.includes(MAGICAL) ? [] : damageReduction.map(reductionText)),
          ...energies.map((type) => `its defence against ${type}`),
        ]
      : [];
    const conditional = blow && damageReduction.find((each) => !isUnconditional(each));
    const byEdge =
      blow &&
      !blow.traits.some((trait) => EDGES.includes(trait)) &&
      damageReduction.some(({ bypass }) => EDGES.some((edge) => bypass.includes(edge)));
    if (open.length > 0)
      return { caveat: `The damage has no type, so ${listed(open)} did not apply` };
    if (conditional)
      return { caveat: `Left to you: ${reductionText(conditional)} (${conditional.remark})` };
    return byEdge
      ? { caveat: 'The weapon’s type is not known. Add it after its dice, as in 1d8 slashing' }
      : null;
  },
};

export const DEFENCES: Defence[] = [
  ...PHASING,
  negativeOnUndead,
  lifeEnergy,
  immunity,
  bodiless,
  swarming,
  halving,
  wearing,
  vulnerability,
  resistance,
  reduction,
  sharing,
  sparing,
  unapplied,
];

export function evade(
  world: World,
  { id, halvedBy, share }: Target,
  parts: readonly DamagePart[],
): Share | null {
  const isWarded = lentTo(world, id, 'evades').some((type) =>
    parts.every(({ traits }) => traits.includes(type)),
  );
  if (isWarded && halvedBy === 'reflex' && share === 'half') return 'none';
  const { qualities } = profileOf(world, id);
  const isImproved = qualities.includes('improved evasion');
  if (
    halvedBy !== 'reflex' ||
    !(isImproved || qualities.includes('evasion')) ||
    isHelpless(world, id)
  )
    return null;
  if (share === 'half') return 'none';
  return isImproved && share === undefined ? 'half' : null;
}
