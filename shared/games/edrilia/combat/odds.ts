import {
  type ResultChances,
  resultChances,
  resultOdds,
  volleyOdds,
  woundSpreads,
} from '../../../actions/attacks/odds';
import type { StrikeResult } from '../../../actions/attacks/strikes';
import { totalOf } from '../../../actions/damage/parts';
import { WEAPON } from '../../../features/attacks/plain-attacks';
import { d } from '../../../kernel/dice/notation';
import { form, type ValuesOf, whole } from '../../../kernel/forms/form';
import { type Odds, succeeds } from '../../../kernel/odds/chances';
import { type Check, defineCheck, someone } from '../../../kernel/odds/check';
import { passOr } from '../../../kernel/odds/rolls';
import { required } from '../../../kernel/required';
import { CRITICAL, HIT, MISS } from '../../../kernel/rules/combat';
import { maneuverRoll, nextAttackRoll, resistanceCheck } from '../sheet/checks';
import { reducedBy } from './defences';
import { FAILS, SUCCEEDS } from './maneuvers';
import { RESISTED } from '../sheet/action-checks/resisting';
import { multipliedBy } from './weapon-damage';

const bonus = whole('Attack bonus', 7, [-50, 99]);
const ac = whole('AC', 18, [0, 99]);
const threat = whole('Threatens from', 20, [2, 20]);

function chancesOf(terms: {
  bonus: number;
  ac: number;
  threat: number;
  concealment?: number;
}): ResultChances {
  const { ac, threat, concealment: missChance = 0 } = terms;
  return resultChances((outcomes) =>
    nextAttackRoll({ roller: someone(terms.bonus), ac, target: '', threat, missChance }, outcomes),
  );
}

const fullAttackForm = form({
  bonus,
  count: whole('Attacks', 3, [1, 12]),
  step: whole('Each lower by', 0, [0, 20]),
  dice: whole('Dice', 1, [0, 20]),
  sides: whole('Sides', 8, [1, 100]),
  plus: whole('Plus', 6, [-99, 999]),
  ac,
  hp: whole('Hit points', 30, [1, 2000]),
  dr: whole('Damage reduction', 0, [0, 99]),
  threat,
  multiplier: whole('Critical multiplier', 2, [1, 6]),
});

function fullAttack(values: ValuesOf<typeof fullAttackForm>): Odds {
  const weapon = {
    label: '',
    dice: d(values.sides, values.dice),
    modifiers: [{ label: '', value: values.plus }],
    traits: [WEAPON],
    nonlethal: false,
  };
  const reductions = [{ amount: values.dr, bypass: '-', remark: '' }];
  const [plain, critical] = [1, values.multiplier].map((times) =>
    woundSpreads({ parts: [multipliedBy(weapon, times)], share: 'full', grazes: true }, (part) =>
      totalOf(reducedBy(reductions, [part])?.parts ?? [part]),
    ),
  );
  const prospects = Array.from({ length: values.count }, (_, index) => ({
    chances: chancesOf({ ...values, bonus: values.bonus - index * values.step }),
    spreads: (result: StrikeResult) =>
      required({ [MISS]: [], [HIT]: plain, [CRITICAL]: critical }[result]),
  }));
  return volleyOdds(prospects, values.hp);
}

export const COMBAT_CHECKS: Check[] = [
  defineCheck(
    { id: 'edrilia.attack', title: 'An attack', required: ['bonus', 'ac'] },
    form({ bonus, ac, threat, concealment: whole('Miss chance (%)', 0, [0, 100]) }),
    (values) => resultOdds(chancesOf(values)),
  ),
  defineCheck(
    {
      id: 'edrilia.full-attack',
      title: 'A full attack',
      required: ['bonus', 'count', 'dice', 'sides', 'plus', 'ac', 'hp'],
    },
    fullAttackForm,
    fullAttack,
  ),
  defineCheck(
    { id: 'edrilia.maneuver', title: 'A combat manoeuvre', required: ['cmb', 'cmd'] },
    form({ cmb: whole('CMB', 9, [-50, 99]), cmd: whole('CMD', 22, [0, 99]) }),
    ({ cmb, cmd }) => passOr(maneuverRoll(someone(cmb), cmd), SUCCEEDS, FAILS),
  ),
  defineCheck(
    { id: 'edrilia.spell-resistance', title: 'Spell resistance', required: ['level', 'sr'] },
    form({ level: whole('Caster level', 7, [0, 100]), sr: whole('Spell resistance', 18, [0, 99]) }),
    ({ level, sr }) =>
      passOr(resistanceCheck(someone(level), sr), succeeds('passes', 'Gets through'), RESISTED),
  ),
];
