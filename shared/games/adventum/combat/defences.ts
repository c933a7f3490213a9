import { hasTrait, subtracting } from '../../../actions/damage/parts';
import { atLevel, fixed } from '../../../actions/language/quantity';
import { bonusesOn, stacked } from '../../../actions/numbers/bonuses';
import { numberOf } from '../../../actions/numbers/number-of';
import { isSpentWard } from '../../../features/duel/running';
import { marked } from '../../../features/effects/marks';
import { formulaSchema } from '../../../kernel/dice/notation';
import type { Roll } from '../../../kernel/dice/roll';
import { CONTINUOUS, type Harm, MAGICAL } from '../../../kernel/model/consequence';
import type { Defence } from '../../../kernel/rules/action-parts';
import type { World } from '../../../kernel/rules/world';
import { NUMBERS } from '../sheet/numbers';
import { settingsOf } from '../sheet/settings';
import { MARKS } from '../sheet/sheet';

export const PIERCING = 'piercing';

/** Two castings of one ward do not add up, but the different wards of one spell do. */
function wardRolls(world: World, { traits }: Harm, id: string): Roll[] {
  if (!traits?.includes(MAGICAL)) return [];
  const wards = new Map(
    marked(world, id, MARKS.ward).flatMap(({ name, marks }) => {
      const ward = { name, formula: formulaSchema.safeParse(marks?.[MARKS.ward]).data };
      return ward.formula ? [[JSON.stringify(ward), { name, formula: ward.formula }] as const] : [];
    }),
  );
  return [...wards.values()].map(({ name, formula }) => ({
    rollerId: id,
    label: `${name} on ${world.name(id)}`,
    ...atLevel([fixed(formula)], 1),
  }));
}

/** A duel's wards are armor here, and would otherwise soak up the duel's own blast. */
function armorLeft(world: World, id: string): number {
  const spent = world.effectsOn(id).filter((effect) => isSpentWard(world, effect));
  const bonuses = bonusesOn(world, id, NUMBERS.armor.stats).filter(
    ({ effectId }) => !spent.some((effect) => effect.id === effectId),
  );
  const printed = { ...NUMBERS.armor, stats: [] };
  return numberOf(world, id, printed, { situation: stacked(world, bonuses) }).total;
}

const armor = subtracting('armor', (world, incoming) => {
  const isBlow = incoming.kind === 'damage' || incoming.kind === 'nonlethal';
  const passes = !isBlow || hasTrait(incoming, PIERCING) || hasTrait(incoming, CONTINUOUS);
  return settingsOf(world).armorSubtracts && !passes ? armorLeft(world, incoming.id) : 0;
});

const wards: Defence = {
  ...subtracting('warded', (_world, _incoming, rolls) =>
    rolls.reduce((sum, { total }) => sum + Math.max(0, total), 0),
  ),
  dice: {
    heading: {
      title: 'A ward takes the edge off',
      rule: 'passive',
      cancelLabel: 'Ignore the ward',
    },
    rolls: wardRolls,
  },
};

export const DEFENCES = [armor, wards];
