import { watchingHealth } from '../../actions/damage/life';
import type { Draft } from '../../kernel/engine/draft';
import { form, whole } from '../../kernel/forms/form';
import type { Gauge } from '../../kernel/model/status';
import { type Offer, offerWith } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { MAX_HP } from './sheets';

export function adjustCounter(draft: Draft, id: string, counter: string, by: number): void {
  const { [counter]: before = 0, ...others } = draft.vitals(id).counters;
  const after = before + by;
  draft.patch('vitals', id, { counters: after > 0 ? { ...others, [counter]: after } : others });
}

/** Sets hit points and counters outright. It is no hit, so it prompts no check. */
export function numbersOffer(world: World, id: string, gauges: readonly Gauge[]): Offer<Draft> {
  const { hp: stored, temporary, nonlethal } = world.vitals(id);
  const { now: hp, max: maxHp } = world.hitPoints(id);
  const inputs = form<Record<string, number>>({
    hp: whole('Hit points', hp, [Math.min(hp, -MAX_HP), Math.max(hp, maxHp)]),
    temporary: whole('Temporary', temporary, [0, Math.max(temporary, MAX_HP)]),
    nonlethal: whole('Nonlethal', nonlethal, [0, Math.max(nonlethal, MAX_HP)]),
    ...Object.fromEntries(
      gauges.map(({ counter, label, value, max }) => [
        counter,
        whole(label, value, [0, max ?? Math.max(value, 99)]),
      ]),
    ),
  });

  return offerWith({ id: 'numbers', label: 'Edit numbers' }, inputs, (typed, draft: Draft) => {
    const edits = inputs.fields
      .filter(({ key, initial }) => typed[key] !== initial)
      .map(({ key, label }) => `${label} ${typed[key]}`);
    if (edits.length === 0) return [];
    draft.overrule();
    draft.log({ text: `${draft.name(id)}: ${edits.join(', ')}.` });
    return watchingHealth(draft, [id], () => {
      draft.patch('vitals', id, {
        hp: stored + (typed.hp ?? hp) - hp,
        ...(typed.hp !== hp && { spared: 0 }),
        temporary: typed.temporary ?? temporary,
        nonlethal: typed.nonlethal ?? nonlethal,
      });
      for (const { counter, value, max } of gauges) {
        const wanted = typed[counter] ?? value;
        const tally = max === null ? wanted : max - wanted;
        adjustCounter(draft, id, counter, tally - draft.counter(id, counter));
      }
    });
  });
}
