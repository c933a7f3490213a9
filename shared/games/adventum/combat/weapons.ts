import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { checking } from '../../../actions/nodes/check';
import { perform } from '../../../actions/running/interpreter';
import {
  otherBonus,
  otherBonusInput,
  plainRiders,
  plainStanding,
  plainWound,
  riding,
  swingModifiers,
} from '../../../features/attacks/plain-attacks';
import type { Modifier } from '../../../kernel/dice/roll';
import { form, one, text, whole } from '../../../kernel/forms/form';
import type { Swing } from '../../../kernel/model/attack';
import { type Harm, logLine } from '../../../kernel/model/consequence';
import { required } from '../../../kernel/required';
import { type AttackRules, HIT, MISS } from '../../../kernel/rules/combat';
import { choiceQuestion, CONFIRM } from '../../../kernel/rules/questions';
import type { World } from '../../../kernel/rules/world';
import { A_CRIT, actionRoll, DIFFICULTIES, DIFFICULTY_OPTIONS, isCrit } from '../sheet/checks';
import { NUMBERS } from '../sheet/numbers';
import { settingsOf } from '../sheet/settings';
import { PIERCING } from './defences';

const SNAG = 'snag';
const AS_STRIKE: Record<string, string> = { failure: MISS, success: HIT };

const circumstances = form({
  difficulty: one('Difficulty', DIFFICULTY_OPTIONS),
  other: otherBonusInput,
});

function toHit(world: World, swing: Swing): Modifier[] {
  const { difficulty, other } = circumstances.read(swing.circumstances);
  return swingModifiers(world, swing, NUMBERS.attack, [
    { label: difficulty, value: DIFFICULTIES[difficulty] },
    ...otherBonus(other),
  ]);
}

const costForm = form({
  cost: text('What it costs', { hint: 'Such as: the blade sticks in the door' }),
  damage: whole('Damage to the attacker', 0, [0, 999]),
});

export const snagCost = defineActionCheck('adventum.snagCost', z.strictObject({}), {
  ask(_terms, { world, origin }) {
    const heading = {
      title: `What does the snag cost ${world.name(origin.sourceId ?? '')}?`,
      rule: 'attacks',
      cancelLabel: 'Nothing',
    };
    return { question: choiceQuestion(heading, CONFIRM, costForm) };
  },
  answer(_terms, { world, origin }, { values }) {
    const id = origin.sourceId ?? '';
    const { cost, damage: amount } = costForm.read(values);
    const harm: Harm = {
      type: 'harm',
      kind: 'damage',
      hits: [{ id, amount }],
      cause: 'the snag',
      traits: [PIERCING],
    };
    return {
      consequences: [
        logLine(`${world.name(id)} pays for the snag${cost && `: ${cost}`}.`, 'danger'),
        ...(amount > 0 ? [harm] : []),
      ],
    };
  },
});

export const attackRules: AttackRules = {
  circumstances,
  standing: (world, swing) => plainStanding(toHit(world, swing), swing),
  nextRoll(world, strike, outcomes) {
    if (outcomes.length > 0 || strike.bonus === null) return null;
    const roll = actionRoll(
      { rollerId: strike.attackerId, label: '', modifiers: toHit(world, strike) },
      settingsOf(world),
    );
    const scale = required(roll.scale);
    const graded = scale.outcomes.map((outcome) => ({
      ...outcome,
      id: AS_STRIKE[outcome.id] ?? outcome.id,
    }));
    return { ...roll, scale: { ...scale, outcomes: graded } };
  },
  wound: (_world, strike) => plainWound(strike),
  missWound: (world, strike) =>
    settingsOf(world).failureDealsHalf ? plainWound(strike, 'half') : null,
  price(world, strike, [rolled]) {
    if (rolled?.outcome === SNAG)
      return [perform(riding(strike, 'a snag', [checking(snagCost, {})]))];
    return rolled?.outcome === HIT && isCrit(rolled)
      ? [logLine(`${world.name(strike.attackerId)}’s attack is ${A_CRIT}`)]
      : [];
  },
  riders: plainRiders,
};
