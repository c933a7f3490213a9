import { points } from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { effect } from '../../../actions/nodes/effect';
import { end } from '../../../actions/nodes/end';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { onSelf } from '../../../actions/nodes/targets';
import { riding } from '../../../features/attacks/plain-attacks';
import type { WrittenAbility } from '../../../features/records/ability-line';
import { numberAt } from '../../../features/records/scan';
import { writtenAbilitiesOf } from '../../../features/sheets/fight-fields';
import { FAIL, PASS } from '../../../kernel/dice/roll';
import { DEAD } from '../../../kernel/engine/reader';
import type { Action, Performance } from '../../../kernel/model/action';
import type { Strike } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { scoreLasts } from '../sheet/action-checks/draining';
import { unlessImmune } from '../sheet/action-checks/resisting';
import { ENERGY_DRAINED, SCORE_IDS } from '../sheet/scores';

// What a hit takes besides hit points: levels, and ability scores.

const TEMPORARY_A_LEVEL = 5;
const MOST_LEVELS = 20;

/** Each negative level is an effect of its own. The save after a rest ends it, or makes it permanent. */
export function energyDrain(
  world: World,
  drainerId: string,
  { parameters, save }: WrittenAbility,
  times = 1,
): Action {
  const printed = parameters.find((each) => /level/.test(each)) ?? '';
  const each = numberAt(/^(\d+) (?:negative )?levels?/, printed) ?? 1;
  const levels = Math.min(MOST_LEVELS, each * times);
  const conditions = [ENERGY_DRAINED];
  const shedding = checking(
    savingThrow,
    { save: 'fortitude', among: null, against: [] },
    after(PASS, [end.of({})]),
    after(FAIL, [
      end.of({}),
      effect.of({ name: 'Permanent negative level', conditions, ignoresImmunity: true }),
    ]),
  );
  const branches = save ? [{ on: 'rested' as const, action: [shedding] }] : [];
  const level = effect.of({ name: 'Negative level', conditions, branches });
  const fed = effect.of({
    name: 'Fed on life',
    origin: 'energy drain',
    temporary: [points(TEMPORARY_A_LEVEL * levels)],
    lasts: { length: [points(1)], unit: 'hours' },
  });
  // Temporary hit points do not add up, and the new would take the place of more.
  const isSated = world.vitals(drainerId).temporary > TEMPORARY_A_LEVEL * levels;
  const drained = Array.from({ length: levels }, () => level);
  return [unlessImmune(['energy drain'], [...drained, ...(isSated ? [] : [onSelf([fed])])])];
}

/**
 * "1d6 Con drain" goes by the ability called Constitution drain, or that tells of those dice. Its
 * text can allow a save, make it negative energy, or make it kill.
 */
export function sapping(world: World, strike: Strike, printed: string, harm: Action): Performance {
  const [, dice, stem = ''] = /^(\S+) (\w{3})/.exec(printed.toLowerCase()) ?? [];
  const isNamed = ({ id, prose }: WrittenAbility): boolean => {
    if (prose.toLowerCase().includes(`save or take ${dice} points of ${stem}`)) return true;
    const [named = '', kind = ''] = id.split('-');
    return (
      SCORE_IDS.some((each) => each === named) &&
      new RegExp(` ${named.slice(0, 3)}\\w* ${kind}$`, 'i').test(printed)
    );
  };
  const { save, prose = '' } = writtenAbilitiesOf(world, strike.attackerId).find(isNamed) ?? {};
  const score = SCORE_IDS.find((each) => each.startsWith(stem));
  const dying = [effect.of({ name: 'Drained of life', conditions: [DEAD] })];
  const whole =
    score && /\bdies (?:if|at)\b/.test(prose)
      ? [...harm, checking(scoreLasts, { score }, after(FAIL, dying))]
      : harm;
  const terms = { save: save?.name === 'will' ? 'will' : 'fortitude', among: null, against: [] };
  const saved = save ? [checking(savingThrow, terms, after(FAIL, whole))] : whole;
  const action = /negative energy/.test(prose) ? [unlessImmune(['negative energy'], saved)] : saved;
  return riding(strike, strike.label, action, save?.dc);
}
