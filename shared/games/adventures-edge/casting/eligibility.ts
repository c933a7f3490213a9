import type { Spell } from '../../../kernel/model/combatant';
import { actionBlock, turnBlock } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { comparable, signed } from '../../../kernel/text';
import { CALLINGS, detailsOf, intelligenceBonus, statsOf, type Stats } from '../sheet/sheet';
import { actionsChosen, actionsLeft, type CasterContext } from './attempt';
import { lacksOf } from './needs';

export const LOW_MAGIC_INTELLIGENCE = 12;

export function listsOf({ lists }: Stats): string[] {
  return lists.split(',').map(comparable).filter(Boolean);
}

export function isLowMagic(spell: Spell): boolean {
  return spell.level === 1 && detailsOf(spell).lowMagic;
}

export function knows(stats: Stats, spell: Spell): boolean {
  const { learned, list } = detailsOf(spell);
  return learned || listsOf(stats).includes(comparable(list));
}

/** What the sheet alone bars. */
export function trainingBlock(stats: Stats, spell: Spell): string | null {
  const { calling, casterLevel, spellcraft, intelligence } = stats;
  if (spellcraft === 0) return 'No ranks in spellcraft';
  if (!knows(stats, spell)) return 'Knows neither the spell nor its list';
  if (calling !== 'magic-user') {
    if (!isLowMagic(spell)) return `A ${CALLINGS[calling]} casts only Low Magic`;
    const isCleverEnough = intelligence >= LOW_MAGIC_INTELLIGENCE;
    return isCleverEnough ? null : `Low Magic needs Intelligence ${LOW_MAGIC_INTELLIGENCE}`;
  }
  if (casterLevel < spell.level) return `Caster level ${casterLevel} is below the spell’s`;
  const bonus = intelligenceBonus(stats);
  return bonus < spell.level
    ? `Intelligence bonus ${signed(bonus)} is below the spell’s level`
    : null;
}

function timingBlock(world: World, id: string, spell: Spell, caster: CasterContext): string | null {
  if (detailsOf(spell).instant) return null;
  const isSpent = actionsLeft(world, id, actionsChosen(caster)) === 0;
  return turnBlock(world, id) ?? (isSpent ? 'No casting action left this turn' : null);
}

/** Why the spell cannot be begun now, or null. */
export function castingBlock(
  world: World,
  id: string,
  spell: Spell,
  caster: CasterContext,
): string | null {
  return (
    actionBlock(world, id) ??
    trainingBlock(statsOf(world, id), spell) ??
    lacksOf(world, id, { spell })[0]?.reason ??
    timingBlock(world, id, spell, caster)
  );
}
