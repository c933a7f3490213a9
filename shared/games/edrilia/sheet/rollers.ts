import { LEFT_TO_YOU } from '../../../actions/nodes/manual';
import { rollerWith } from '../../../actions/numbers/number-of';
import type { Roll, Roller } from '../../../kernel/dice/roll';
import type { Attack } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import type { Power } from './casters';
import { profileOf } from './nature';
import { NUMBERS } from './numbers';
import { featBonus } from './combat-feats';
import { saveBonusesOf } from './save-bonuses';
import { shiftOf } from './scores';
import type { Save } from './sheet';
import { footingOf } from './sight';
import { stanceOnSave } from './stance';

export const CHANNELLED = 'channelled energy';

export function saveRoller(
  world: World,
  id: string,
  save: Save,
  against: readonly string[] = [],
): Roller & Pick<Roll, 'note'> {
  const value = against.includes(CHANNELLED) ? profileOf(world, id).channelResistance : 0;
  const { bonuses, doubts } = saveBonusesOf(world, id, save, against);
  const roller = rollerWith(world, id, NUMBERS[save], {
    against,
    bonuses,
    situation: [
      ...(value > 0 ? [{ label: 'channel resistance', value }] : []),
      ...stanceOnSave(world, id, save),
    ],
  });
  return doubts.length > 0 ? { ...roller, note: `${LEFT_TO_YOU}${doubts.join('; ')}` } : roller;
}

export function concentrationRoller(
  world: World,
  id: string,
  power: Power,
  isInCombat = false,
): Roller {
  const base = [
    { label: 'caster level', value: power.casterLevel },
    { label: 'ability', value: power.modifier },
  ];
  const situation = isInCombat ? featBonus(world, id, 'Combat Casting', 4) : [];
  return rollerWith(world, id, NUMBERS.concentration, { base, situation });
}

export function spellcraftRoller(world: World, id: string): Roller {
  return rollerWith(world, id, NUMBERS.spellcraft);
}

export function touchRoller(world: World, id: string, kind: Attack['kind']): Roller {
  const situation = [
    ...shiftOf(world, id, kind === 'melee' ? 'strength' : 'dexterity'),
    ...footingOf(world, id, kind),
  ];
  return rollerWith(world, id, NUMBERS.touchAttack, { situation });
}
