import { WHEN } from '../../actions/nodes/effect-plan';
import { statWords } from '../../actions/nodes/effect-words';
import { heals } from '../../actions/nodes/heal';
import { hurts } from '../../actions/reading/hurts';
import { isOutdone } from '../../actions/numbers/bonuses';
import { sentenceFrom } from '../../actions/language/phrases';
import { phrasesOf } from '../../actions/reading/sentence';
import type { Action } from '../../kernel/model/action';
import { actsOnOthers, type Effect } from '../../kernel/model/effect';
import type { Chip } from '../../kernel/model/status';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { World } from '../../kernel/rules/world';
import { capitalised, counted, listed, signed } from '../../kernel/text';
import { remainingText } from './effects';
import { PURSUER_MARK, STOCK_MARK, WARD_MARK } from './marks';

export interface EffectView {
  id: string;
  name: string;
  remaining: string;
  detail: string;
  shared: boolean;
  /** A duel's wards go with the duel. */
  retimable: boolean;
}

function areaWords(world: World, { area, marks }: Effect): string[] {
  if (area?.idle) return ['waits to be set off'];
  const names = area?.insideIds.flatMap((id) => (world.isPresent(id) ? world.name(id) : []));
  return [
    ...(area?.isRough ? ['difficult terrain'] : []),
    `${marks?.[PURSUER_MARK] ? 'at' : 'inside:'} ${listed(names ?? []) || 'nobody'}`,
  ];
}

function triggerWords(ruleset: Ruleset, { triggers }: Effect): string[] {
  return (triggers?.list ?? []).map(({ on, action }) => {
    const phrases = phrasesOf(ruleset, action, triggers?.origin);
    const reminder = phrases[0]?.text.replace(/\.$/, '') ?? 'a reminder';
    return `${WHEN[on]}: ${sentenceFrom(phrases) || reminder}`;
  });
}

export function effectView(world: World, bearerId: string, effect: Effect): EffectView {
  const { id, name, end, conditions, bonuses, spell, sourceId, bearerIds } = effect;
  const { ruleset } = world;
  const stock = effect.marks?.[STOCK_MARK];
  const detail = [
    ...ruleset.conditions
      .filter((condition) => conditions.includes(condition.id))
      .map(({ id: word, summary }) =>
        capitalised(word) === name ? summary : `${capitalised(word)}: ${summary}`,
      ),
    ...bonuses.map((bonus) => {
      const { label, unit } = statWords(ruleset, bonus.stat);
      const text = `${signed(bonus.value)}${unit} ${label}${bonus.against ? ` against ${bonus.against}` : ''}`;
      return isOutdone(world, bearerId, effect, bonus) ? `${text} (does not stack)` : text;
    }),
    effect.says,
    typeof stock === 'string' && `${counted(effect.amount ?? 0, stock)} left`,
    effect.onlyWith && `only with ${effect.onlyWith}`,
    effect.wards &&
      effect.wards.text +
        (effect.wards.absorbs ? `, for ${counted(effect.wards.absorbs, 'more point')}` : ''),
    effect.lingers && 'lingers after leaving',
    ...(effect.area ? areaWords(world, effect) : triggerWords(ruleset, effect)),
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

/** What it does to its bearer. What it lets them use is meant for others. */
function triggered({ triggers }: Effect): Action {
  return triggers?.list.flatMap((trigger) => (actsOnOthers(trigger) ? [] : trigger.action)) ?? [];
}

/** Whether it helps or harms its bearer, where that can be told. */
export function effectTone({ conditions: known }: Ruleset, effect: Effect): Chip['tone'] {
  if (effect.area) return 'magic';
  const conditions = known.filter(({ id }) => effect.conditions.includes(id));
  const net = effect.bonuses.reduce((sum, { value }) => sum + value, 0);
  const recurring = triggered(effect);
  // One that trades some numbers for others, as growing does, or for a boon, is no harm.
  const isPenalty =
    net < 0 && conditions.length === 0 && effect.bonuses.every(({ value }) => value <= 0);
  if (hurts(recurring) || isPenalty || conditions.some(({ helps }) => !helps)) return 'danger';
  const lends = effect.triggers?.list.some(actsOnOthers) || effect.marks?.[STOCK_MARK];
  const wards = effect.wards || effect.marks?.[WARD_MARK];
  return lends || net > 0 || conditions.length > 0 || wards || heals(recurring) ? 'good' : 'plain';
}
