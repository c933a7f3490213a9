import { isOutdone } from '../../actions/numbers/bonuses';
import type { Effect } from '../../kernel/model/effect';
import type { World } from '../../kernel/rules/world';
import { capitalised, signed } from '../../kernel/text';
import { remainingText } from './effects';

export interface EffectView {
  id: string;
  name: string;
  remaining: string;
  detail: string;
  shared: boolean;
  /** A duel's wards go with the duel. */
  retimable: boolean;
}

export function effectView(world: World, bearerId: string, effect: Effect): EffectView {
  const { id, name, end, conditions, bonuses, spell, sourceId, bearerIds } = effect;
  const { ruleset } = world;
  const detail = [
    ...ruleset.conditions
      .filter((condition) => conditions.includes(condition.id))
      .map(({ id: word, summary }) =>
        capitalised(word) === name ? summary : `${capitalised(word)}: ${summary}`,
      ),
    ...bonuses.map((bonus) => {
      const text = `${signed(bonus.value)} ${ruleset.bonusStats.find((option) => option.id === bonus.stat)?.label}`;
      return isOutdone(world, bearerId, effect, bonus) ? `${text} (does not stack)` : text;
    }),
    spell &&
      `level ${spell.level} spell${spell.dispelBonus > 0 ? `, +${spell.dispelBonus} to dispel` : ''}`,
    sourceId && `from ${world.name(sourceId)}`,
  ];
  return {
    id,
    name,
    remaining: remainingText(world, end),
    detail: detail.filter(Boolean).join(' · '),
    shared: bearerIds.length > 1,
    retimable: end.kind !== 'duel',
  };
}
