import { heals } from '../../actions/nodes/heal';
import type { Modifier } from '../../dice/roll';
import { modifiersOn } from '../../engine/bonuses';
import type { World } from '../../engine/world';
import { feetApart } from '../../map/survey';
import type { Spell } from '../../model/combatant';
import { stillLiving } from '../../tracker/targets';
import { rangeModifier } from './checks';
import { USUAL_FEET, type Circumstances } from './circumstances';
import { mediaModifiers } from './media';
import { RISKS, settingsOf } from './settings';
import { COUNTERS, detailsOf, statsOf } from './sheet';

// What the circumstances of a casting add to its risk and to its roll.

const RISK_PER_ROUND_EARLY = 25;

function hindrances(world: World, id: string, said: Circumstances): (keyof typeof RISKS)[] {
  const { armour, metal } = statsOf(world, id);
  const hands = world.hasCondition(id, 'bound') ? 'noHands' : said.hands;
  const noVocals = said.noVocals || world.hasCondition(id, 'silenced');
  return [
    ...(armour === 'none' ? [] : ([armour === 'metal' ? 'metalArmour' : 'leather'] as const)),
    ...(metal === 'none' ? [] : [metal]),
    ...(hands === 'weapon' || said.silent ? [] : [hands]),
    ...(noVocals && !said.silent ? ['noVocals' as const] : []),
    ...(said.noSymbol ? ['noSymbol' as const] : []),
  ];
}

export function riskOf(
  world: World,
  id: string,
  spell: Spell,
  said: Circumstances,
  roundsEarly: number,
): Modifier[] {
  const { kind, instantaneous, item, self } = detailsOf(spell);
  if (item) return [];
  const { realm, level } = statsOf(world, id);
  const isSelfHealing = self && heals(spell.action);
  const fromTable = hindrances(world, id, said).map((hindrance) => {
    const row = settingsOf(world).risks.find(({ label }) => label === RISKS[hindrance]);
    const value = (kind === 'elemental' ? row?.elemental : null) ?? row?.[realm] ?? 0;
    return { label: RISKS[hindrance].toLowerCase(), value };
  });
  return [
    {
      label: 'injury',
      value: instantaneous || isSelfHealing ? 0 : world.counter(id, COUNTERS.injury),
    },
    { label: 'early', value: RISK_PER_ROUND_EARLY * roundsEarly },
    { label: 'above their level', value: spell.level > level ? 15 + 5 * (spell.level - level) : 0 },
    ...fromTable,
  ];
}

/** An elemental attack is lessened by the Quickness of whoever it comes at. */
export function quicknessAgainst(world: World, spell: Spell, targetId: string | undefined): number {
  return targetId && detailsOf(spell).kind === 'elemental' ? statsOf(world, targetId).quickness : 0;
}

/** Against the first target. */
export function attackModifiers(
  world: World,
  id: string,
  spell: Spell,
  said: Circumstances,
): Modifier[] {
  const { kind } = detailsOf(spell);
  const stats = statsOf(world, id);
  const [targetId] = stillLiving(world, said.targets);
  const feet = said.feet ?? feetApart(world, id, targetId ?? '') ?? USUAL_FEET;
  const isElemental = kind === 'elemental';
  const usesWeaponHand =
    said.hands === 'weapon' && !said.silent && !world.hasCondition(id, 'bound');
  const aimPenalties = {
    seen: 0,
    reflection: 0,
    guessed: said.guessPenalty,
    mirror: said.mirrorPenalty,
  };
  const own = isElemental
    ? [
        { label: 'directed spell', value: stats.directedSpell },
        { label: 'range', value: said.rangeModifier },
        {
          label: 'target’s Quickness',
          value: 0 - quicknessAgainst(world, spell, targetId),
        },
        { label: 'Agility', value: usesWeaponHand ? stats.agility : 0 },
      ]
    : [
        { label: 'base spell', value: stats.baseSpell },
        { label: `range of ${feet} ft`, value: kind === 'base' ? rangeModifier(feet) : 0 },
      ];
  return [
    ...own,
    { label: 'cover', value: 0 - said.cover },
    { label: 'static target', value: said.still ? (isElemental ? 30 : 10) : 0 },
    { label: `${said.aim} position`, value: 0 - aimPenalties[said.aim] },
    ...mediaModifiers(spell, said.media),
    ...modifiersOn(world, id, 'actions'),
  ];
}
