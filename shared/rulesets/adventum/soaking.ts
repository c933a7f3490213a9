import { formulaSchema } from '../../dice/notation';
import type { Rolled } from '../../dice/roll';
import { rollQuestion } from '../../engine/questions';
import { defineStep } from '../../engine/step';
import type { World } from '../../engine/world';
import { harmSchema, MAGICAL, type Consequence, type Harm } from '../../model/consequence';
import { marked } from '../../tracker/marks';
import { amountOf } from '../../tracker/payload';
import { armorOf } from './numbers';
import { settingsOf } from './settings';
import { MARKS } from './sheet';

export const PIERCING = 'piercing';

function soaked(world: World, harm: Harm, wards: readonly Rolled[]): Consequence[] {
  const meetsArmor = settingsOf(world).armorSubtracts && !harm.traits?.includes(PIERCING);
  const hits = harm.hits.map(({ id, amount, note }) => {
    const armor = meetsArmor ? armorOf(world, id) : 0;
    const warded = wards
      .filter(({ rollerId }) => rollerId === id)
      .reduce((sum, { total }) => sum + Math.max(0, total), 0);
    const notes = [note, armor > 0 && `less ${armor} armor`, warded > 0 && `less ${warded} warded`];
    return {
      id,
      amount: Math.max(0, amount - armor - warded),
      note: notes.filter(Boolean).join(', '),
    };
  });
  return [{ ...harm, hits, rolls: [...(harm.rolls ?? []), ...wards], soaked: true }];
}

export const takeWards = defineStep(
  'adventum.takeWards',
  harmSchema,
  (world, harm, { rolls }) => soaked(world, harm, rolls),
  (world, harm) => soaked(world, harm, []),
);

/** Two castings of one ward do not add up, but the different wards of one spell do. */
export function soak(world: World, harm: Harm): Consequence[] {
  const struck = harm.traits?.includes(MAGICAL) ? harm.hits.filter(({ amount }) => amount > 0) : [];
  const rolls = struck.flatMap(({ id }) => {
    const wards = new Map(
      marked(world, id, MARKS.ward).map(({ name, marks }) => {
        const ward = { name, typed: marks?.[MARKS.ward] };
        return [JSON.stringify(ward), ward];
      }),
    );
    return [...wards.values()].map(({ name, typed }) => {
      const { dice, modifiers } = amountOf('damage', formulaSchema.parse(typed));
      return { rollerId: id, label: `${name} on ${world.name(id)}`, dice, modifiers };
    });
  });
  if (rolls.length === 0) return soaked(world, harm, []);
  const heading = {
    title: 'A ward takes the edge off',
    rule: 'passive',
    cancelLabel: 'Ignore the ward',
  };
  return [takeWards.after(rollQuestion(heading, ...rolls), harm)];
}
