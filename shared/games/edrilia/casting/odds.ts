import { loopOdds } from '../../../features/duel/forming';
import { duelCheck } from '../../../features/duel/odds';
import { form, toggle, whole } from '../../../kernel/forms/form';
import { fails, succeeds } from '../../../kernel/odds/chances';
import { defineCheck, someone, type Check } from '../../../kernel/odds/check';
import { passOr } from '../../../kernel/odds/rolls';
import { concentrationCheck, dispelCheck, identifyCheck, STRAINS } from '../sheet/checks';
import { DISPEL_FAILS } from '../sheet/action-checks/dispelling';

export const COUNTERED = succeeds('countered', 'Countered');
export const UNIDENTIFIED = fails('unidentified', 'Unidentified');

const level = whole('Spell level', 3, [0, 20]);

export const CHECKS: Check[] = [
  { ...duelCheck, id: 'edrilia.duel' },
  defineCheck(
    { id: 'edrilia.counter', title: 'A counterspell', required: ['level', 'bonus'] },
    form({ level, bonus: whole('Spellcraft', 12, [-50, 99]), loop: toggle('A loop could form') }),
    (values, houseRules) =>
      passOr(
        identifyCheck(someone(values.bonus), values.level),
        values.loop ? loopOdds(houseRules, COUNTERED) : COUNTERED,
        UNIDENTIFIED,
      ),
  ),
  defineCheck(
    { id: 'edrilia.dispel', title: 'Countering with a dispel', required: ['a', 'b'] },
    form({
      a: whole('The dispeller’s caster level', 7, [0, 100]),
      b: whole('The other’s caster level', 9, [0, 100]),
    }),
    ({ a, b }) => passOr(dispelCheck(someone(a), b), COUNTERED, DISPEL_FAILS),
  ),
  defineCheck(
    {
      id: 'edrilia.concentration',
      title: 'Concentration after a hit',
      required: ['level', 'bonus', 'damage'],
    },
    form({
      level,
      bonus: whole('Concentration', 11, [-50, 99]),
      damage: whole('Damage', 9, [0, 999]),
    }),
    (values) => {
      const { dc } = STRAINS.injured(values.damage)(values.level);
      const roll = concentrationCheck(someone(values.bonus), dc, '');
      return passOr(roll, succeeds('holds', 'Holds'), fails('fails', 'Fails'));
    },
  ),
];
