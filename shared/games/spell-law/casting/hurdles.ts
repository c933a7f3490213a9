import { sumText } from '../../../kernel/dice/describe';
import { PASS, sumOf, type Modifier, type Roll } from '../../../kernel/dice/roll';
import { rollerOf } from '../../../kernel/rules/roller';
import type { World } from '../../../kernel/rules/world';
import {
  castingRoll,
  FUMBLE,
  masteryFailure,
  masteryRoll,
  riskFailure,
  riskRoll,
  silentFailure,
  silentRoll,
} from '../sheet/checks';
import { skillRoller } from '../sheet/rollers';
import { settingsOf } from '../sheet/settings';
import { detailsOf, masteryName, statsOf, type Mastery } from '../sheet/sheet';
import type { Attempt } from './attempt';
import { attackModifiers, riskOf } from './modifiers';

// The rolls between a prepared spell and its going off. The machine asks them, and the cast form
// works out their odds.

export interface Hurdle {
  roll: Roll;
  /** What an outcome adds on the failure table. Null if it does not lead there. */
  failure(outcome: string | null): Modifier | null;
}

export type HurdleName = Attempt['checks'][number] | 'casting';

export function riskIn(world: World, id: string, attempt: Attempt): Modifier[] {
  const { spell, said, rounds, done } = attempt;
  return riskOf(world, id, spell, said, Math.max(0, rounds - done));
}

export function masteryIn(world: World, id: string, { said }: Attempt): Mastery | undefined {
  return said.mastery === '' ? undefined : statsOf(world, id).masteries[Number(said.mastery)];
}

export function checksOwed(world: World, id: string, attempt: Attempt): Attempt['checks'] {
  return [
    ...(attempt.said.silent ? ['silent' as const] : []),
    ...(sumOf(riskIn(world, id, attempt)) > 0 ? ['risk' as const] : []),
    ...(masteryIn(world, id, attempt) ? ['mastery' as const] : []),
  ];
}

export const HURDLES: Record<HurdleName, (world: World, id: string, attempt: Attempt) => Hurdle> = {
  silent(world, id, { spell }) {
    const skill = statsOf(world, id).masteries.find((mastery) => mastery.skill === 'mental spell');
    return {
      roll: silentRoll(skillRoller(world, id, 'mental spell', skill?.bonus ?? 0), spell.level),
      failure: (outcome) => silentFailure(outcome, spell.level),
    };
  },

  risk(world, id, attempt) {
    const risk = riskIn(world, id, attempt);
    const roll = riskRoll(rollerOf(world, id), sumOf(risk));
    return {
      roll: { ...roll, note: sumText(risk) },
      failure: (outcome) =>
        outcome === PASS ? null : riskFailure(sumOf(risk), settingsOf(world).riskMultiplier),
    };
  },

  mastery(world, id, attempt) {
    const mastery = masteryIn(world, id, attempt);
    const roller = skillRoller(world, id, mastery ? masteryName(mastery) : '', mastery?.bonus ?? 0);
    return { roll: masteryRoll(roller, mastery?.skill === 'duration'), failure: masteryFailure };
  },

  casting(world, id, { spell, said }) {
    const modifiers = attackModifiers(world, id, spell, said);
    const roller = rollerOf(world, id, ...modifiers);
    return {
      roll: castingRoll(roller, settingsOf(world).fumbleUpTo),
      // An item's fumble is not its bearer's to suffer.
      failure: (outcome) =>
        outcome === FUMBLE && !detailsOf(spell).item ? { label: '', value: 0 } : null,
    };
  },
};
