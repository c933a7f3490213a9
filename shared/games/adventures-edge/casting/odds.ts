import { actionOdds } from '../../../actions/reading/odds';
import { couldLoop, loopOdds } from '../../../features/duel/forming';
import { loopStakesText } from '../../../features/duel/prospects';
import type { Roll } from '../../../kernel/dice/roll';
import { form, optionalWhole, whole } from '../../../kernel/forms/form';
import {
  asFailures,
  fails,
  followedBy,
  succeeds,
  type Forecast,
  type Odds,
} from '../../../kernel/odds/chances';
import { defineCheck, someone, type Check } from '../../../kernel/odds/check';
import { oddsByReading, oddsOf, passOr } from '../../../kernel/odds/rolls';
import type { Presentation } from '../../../kernel/rules/presentation';
import type { World } from '../../../kernel/rules/world';
import { NO_EFFECT, OVERCOMES, worksOnSpells } from '../combat/dispelling';
import { takeDistance } from '../combat/loop';
import {
  castingRoll,
  componentEdge,
  disciplineRoll,
  interactionRoll,
  type EdgeRoller,
} from '../sheet/checks';
import { mishapRoll } from '../sheet/mishap-table';
import { settings } from '../sheet/settings';
import { needsRoll, rollToCast, type Attempt } from './attempt';
import { overcomingPerformance } from './performance';

/** The die that the casting roll kept is rolled against the other spell too. */
function dispelOdds(casting: Roll, againstTheSpell: (kept: number) => Odds): Odds {
  return oddsByReading(casting, (outcome, { natural }) =>
    outcome === 'mishap' ? fails('mishap', 'Mishap') : againstTheSpell(natural),
  );
}

function attemptOdds(world: World, id: string, attempt: Attempt): Odds {
  if (!needsRoll(world, id, attempt)) return succeeds('success', 'Cast');
  const { spell, effectId } = attempt;
  const roll = rollToCast(world, id, attempt);
  if (worksOnSpells(spell) && world.state.effect.has(effectId)) {
    return dispelOdds(
      roll,
      (kept) => actionOdds(world, overcomingPerformance(world, id, attempt, kept)) ?? NO_EFFECT,
    );
  }
  const odds = oddsOf(roll);
  const success = odds.filter((outcome) => outcome.id === 'success');
  return followedBy(odds, (outcome) =>
    (outcome.fails ? [outcome] : success).map((result) => ({ ...result, chance: 1 })),
  );
}

export function castForecast(world: World, id: string, attempt: Attempt): Forecast {
  const { targetIds, willing, spell, needed } = attempt;
  const isUnaimed = targetIds.length === 0 && !willing && !worksOnSpells(spell);
  const note = [
    isUnaimed && 'With no target ticked, there is no defence to miss',
    needed > 1 && 'If the preparation is not disturbed',
  ]
    .filter(Boolean)
    .join('. ');
  return { title: '', odds: attemptOdds(world, id, attempt), ...(note && { note }) };
}

export const weighOptions: Presentation['weighOptions'] = (world, reply, { feet }) => {
  const terms = takeDistance.waitingIn(reply);
  const none: Record<string, Forecast> = {};
  if (!terms || !couldLoop(world, terms, Number(feet))) return none;
  const odds = loopOdds(world.houseRules, [{ id: 'none', label: 'No loop', chance: 1 }]);
  return { confirm: { title: '', odds, note: loopStakesText(world, terms) } };
};

const level = whole('Spell level', 3, [1, 20]);
const bonus = whole('Bonus', 6, [-50, 99]);
const edge = whole('Edge', 0, [-20, 20]);
const missing = whole('Missing components', 0, [0, 2], { hint: 'Each is also −1 Edge' });

function rollerWith(values: { bonus: number; edge: number; missing?: number }): EdgeRoller {
  const components = componentEdge(Array<string>(values.missing ?? 0).fill(''));
  return { ...someone(values.bonus), edge: [{ label: '', value: values.edge }, ...components] };
}

export const CHECKS: Check[] = [
  defineCheck(
    { id: 'edge.cast', title: 'A casting roll', required: ['level', 'bonus'] },
    form({ level, bonus, edge, missing, defense: optionalWhole('Defense', [0, 99]) }),
    (values) => {
      const defense = values.defense === null ? null : { label: 'Defense', value: values.defense };
      return oddsOf(castingRoll(rollerWith(values), { ...values, defense }));
    },
  ),
  defineCheck(
    { id: 'edge.concentration', title: 'Discipline, and its mishap', required: ['level', 'bonus'] },
    form({ level, bonus, edge }),
    (values, houseRules) =>
      passOr(
        disciplineRoll(rollerWith(values), values.level),
        succeeds('holds', 'Holds'),
        asFailures(oddsOf(mishapRoll(null, '', settings.read(houseRules).mishaps))),
      ),
  ),
  defineCheck(
    { id: 'edge.dispel', title: 'A dispel', required: ['level', 'target', 'bonus'] },
    form({ level, target: whole('Level of the other spell', 2, [1, 20]), bonus, edge, missing }),
    (values) => {
      const roller = rollerWith(values);
      const casting = castingRoll(roller, { ...values, defense: null });
      const terms = { ...values, targetLevel: values.target, hardened: 0 };
      return dispelOdds(casting, (kept) =>
        passOr(interactionRoll(someone(values.bonus), { ...terms, kept }), OVERCOMES, NO_EFFECT),
      );
    },
  ),
];
