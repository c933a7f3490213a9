import { heals } from '../../../actions/nodes/heal';
import { numberOf } from '../../../actions/numbers/number-of';
import { stillLiving } from '../../../features/casting/targets';
import { feetApart } from '../../../features/map/survey';
import type { Modifier } from '../../../kernel/dice/roll';
import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { mediaModifiers } from '../combat/media';
import { rangeModifier } from '../sheet/checks';
import { NUMBERS } from '../sheet/numbers';
import { riskRow, type Hindrance } from '../sheet/settings';
import { COUNTERS, detailsOf, statsOf } from '../sheet/sheet';
import { USUAL_FEET, type Circumstances } from './circumstances';

// What the circumstances of a casting add to its risk and to its roll.

const RISK_PER_ROUND_EARLY = 25;

function hindrances(world: World, id: string, said: Circumstances): Hindrance[] {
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
    const row = riskRow(world, hindrance);
    const value = (kind === 'elemental' ? row.elemental : null) ?? row[realm] ?? 0;
    return { label: row.label.toLowerCase(), value };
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
  return targetId && detailsOf(spell).kind === 'elemental'
    ? numberOf(world, targetId, NUMBERS.quickness).total
    : 0;
}

/** Against the first target. */
export function attackModifiers(
  world: World,
  id: string,
  spell: Spell,
  said: Circumstances,
): Modifier[] {
  const { kind } = detailsOf(spell);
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
        { label: 'range', value: said.rangeModifier },
        {
          label: 'target’s Quickness',
          value: 0 - quicknessAgainst(world, spell, targetId),
        },
        { label: 'Agility', value: usesWeaponHand ? statsOf(world, id).agility : 0 },
      ]
    : [{ label: `range of ${feet} ft`, value: kind === 'base' ? rangeModifier(feet) : 0 }];
  const situation = [
    ...own,
    { label: 'cover', value: 0 - said.cover },
    { label: 'static target', value: said.still ? (isElemental ? 30 : 10) : 0 },
    { label: `${said.aim} position`, value: 0 - aimPenalties[said.aim] },
    ...mediaModifiers(spell, said.media),
  ];
  const skill = isElemental ? NUMBERS.directedSpell : NUMBERS.baseSpell;
  return numberOf(world, id, skill, { situation }).modifiers;
}
