import type { Modifier } from '../../../kernel/dice/roll';
import type { Values } from '../../../kernel/forms/field';
import { form, one, optionalWhole, toggle, whole, worded } from '../../../kernel/forms/form';
import { asFailures, fails, followedBy, succeeds, type Odds } from '../../../kernel/odds/chances';
import { defineCheck, someone, type Check } from '../../../kernel/odds/check';
import { oddsOf, passOr } from '../../../kernel/odds/rolls';
import {
  failureRoll,
  masteryFailure,
  masteryRoll,
  meditationRoll,
  parryRoll,
  resistanceRoll,
  riskFailure,
  riskRoll,
  silentFailure,
  silentRoll,
} from '../sheet/checks';
import { settings } from '../sheet/settings';

const TABLES = ['essence', 'channeling', 'mentalism', 'arcane', 'elemental'] as const;

const realm = one('Failure table', worded(TABLES));
const bonus = whole('Bonus', 50, [-500, 500]);

/** A roll's own outcomes, with the failure table in place of those that lead there. */
function withFailures(
  odds: Odds,
  table: { realm: (typeof TABLES)[number]; houseRules: Values },
  failure: (outcome: string) => Modifier | null,
): Odds {
  const rows = settings.read(table.houseRules)[`${table.realm}Failure`];
  return followedBy(odds, (outcome) => {
    const added = failure(outcome.id);
    if (!added) return [{ ...outcome, chance: 1 }];
    return asFailures(oddsOf(failureRoll(someone(added.value), rows)));
  });
}

export const CHECKS: Check[] = [
  defineCheck(
    { id: 'law.esf', title: 'Extraordinary spell failure', required: ['risk'] },
    form({
      risk: whole('Risk', 25, [0, 1000]),
      multiplier: optionalWhole('Multiplier', [0, 10], { hint: 'Blank: by the rules' }),
      realm,
    }),
    ({ risk, multiplier, realm }, houseRules) => {
      const cast = succeeds('cast', 'Cast');
      // With no risk there is no roll.
      if (risk === 0) return cast;
      const added = riskFailure(risk, multiplier ?? settings.read(houseRules).riskMultiplier);
      const odds = passOr(riskRoll(someone(0), risk), cast, fails('failure', 'Failure'));
      return withFailures(odds, { realm, houseRules }, (id) => (id === 'failure' ? added : null));
    },
  ),
  defineCheck(
    { id: 'law.silent', title: 'Casting without words or gestures', required: ['level', 'bonus'] },
    form({ level: whole('Spell level', 4, [1, 100]), bonus, realm }),
    ({ level, bonus, realm }, houseRules) =>
      withFailures(oddsOf(silentRoll(someone(bonus), level)), { realm, houseRules }, (outcome) =>
        silentFailure(outcome, level),
      ),
  ),
  defineCheck(
    { id: 'law.mastery', title: 'Spell mastery', required: ['bonus'] },
    form({ bonus, realm }),
    ({ bonus, realm }, houseRules) =>
      withFailures(
        oddsOf(masteryRoll(someone(bonus), false)),
        { realm, houseRules },
        masteryFailure,
      ),
  ),
  defineCheck(
    { id: 'law.parry', title: 'Parrying a spell', required: ['level', 'bonus'] },
    form({
      level: whole('The caster’s level', 8, [1, 100]),
      bonus,
      foreign: toggle('Of another realm'),
    }),
    ({ level, bonus, foreign }) => oddsOf(parryRoll(someone(bonus), level, foreign)),
  ),
  defineCheck(
    { id: 'law.meditate', title: 'An hour of meditation', required: ['bonus'] },
    form({ bonus }),
    (values) => oddsOf(meditationRoll(someone(values.bonus))),
  ),
  defineCheck(
    { id: 'law.resist', title: 'A resistance roll', required: ['attack', 'target'] },
    form({
      attack: whole('Attack level', 10, [1, 100]),
      target: whole('Target level', 5, [1, 100]),
      bonus: whole('Bonus', 0, [-500, 500]),
    }),
    ({ attack, target, bonus }) =>
      passOr(
        resistanceRoll(someone(bonus), attack, target),
        succeeds('resists', 'Resists'),
        fails('affected', 'Affected'),
      ),
  ),
];
