import { sentenceOf } from '../../actions/reading/sentence';
import { type Action, asTargets } from '../../kernel/model/action';
import type { Trigger } from '../../kernel/model/effect';
import type { Ability } from '../../kernel/rules/combat';
import type { World } from '../../kernel/rules/world';

export function lentIn(triggers: readonly Trigger[]): Action {
  return triggers.flatMap(({ on, action }) => (on === 'used' ? action : []));
}

/** What an effect lets its bearer do again, such as call down another bolt. Its amount, if any, says how often. */
export function lentAbilities(world: World, id: string): Ability[] {
  return world.effectsOn(id).flatMap(({ id: effectId, name, amount, marks, triggers }) => {
    const action = triggers && lentIn(triggers.list);
    if (!triggers || !action?.length) return [];
    const origin = { ...triggers.origin, sourceId: id };
    const isForBearer = marks?.isForBearer === true;
    return {
      id: effectId,
      name,
      lentBy: origin.name,
      summary: sentenceOf(world.ruleset, action, origin),
      uses: amount === undefined ? null : { kind: 'charges', most: amount, poolId: effectId },
      recharge: null,
      targets: isForBearer ? 'none' : 'required',
      performance: (targetIds) => ({
        action,
        origin,
        targets: asTargets(isForBearer ? [id] : targetIds),
        results: { effectId, isMelee: marks?.isMelee === true },
      }),
    } satisfies Ability;
  });
}
