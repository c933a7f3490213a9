import { perform } from '../../../actions/running/interpreter';
import { actsOnTargets } from '../../../actions/writing/short-form';
import { onTargets, spellTargetsInput, stillPresent } from '../../../features/casting/targets';
import { form, without } from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { logLine, wait } from '../../../kernel/model/consequence';
import { inDowntime, type Offer, offerWith } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { counted, MINUTE } from '../../../kernel/text';
import { landingOf } from '../casting/casting';
import { hindranceTo } from '../casting/hindrances';
import { aimedAt, takesAllInput, targetLimit, withLimitSaid } from '../casting/target-limit';
import { casterFor, castersOf } from '../sheet/casters';
import { detailsOf, statsOf } from '../sheet/sheet';

const MINUTES_PER_LEVEL = 10;

/** The class lists for which a combatant has the Ritual Casting feat. */
export function ritualLists(world: World, id: string): string[] {
  const casters = castersOf(world, id).filter(
    ({ source, casterLevel }) => source !== 'psychic' && casterLevel > 0,
  );
  const { secondRitualList } = statsOf(world, id);
  const second =
    secondRitualList && casters.some(({ source }) => source === 'arcane') ? [secondRitualList] : [];
  return [...casters.map(({ classId }) => classId), ...second];
}

function ritualBlock(world: World, id: string, spell: Spell): string | null {
  const { book, class: named } = detailsOf(spell);
  const caster = casterFor(world, id, spell);
  const list = named || caster?.classId;
  if (!caster || !list || !ritualLists(world, id).includes(list))
    return 'No Ritual Casting feat for its class list';
  const isOwnSpellbook = book === 'spellbook' && caster.classId === 'wizard' && list === 'wizard';
  if (book !== 'ritualBook' && !isOwnSpellbook)
    return 'Not in a ritual book or a wizard’s spellbook';
  if (spell.level > caster.highest) return `Casts only up to level ${caster.highest}`;
  return hindranceTo(world, id, spell);
}

function ritualOffer(world: World, id: string, spell: Spell): Offer {
  const details = detailsOf(spell);
  const minutes = MINUTES_PER_LEVEL * spell.level;
  const rounds = details.time === 'rounds' ? details.rounds : 1;
  const isPersonal = details.range === 'personal';
  const heading = {
    ...inDowntime(world, id, ritualBlock(world, id, spell)),
    id: `ritual-${spell.id}`,
    label: `${spell.name} as a ritual`,
    detail: `${counted(minutes, 'more minute')}, no points, components as usual`,
  };
  const targets = spellTargetsInput(
    world,
    id,
    spell.action,
    actsOnTargets(spell.action) && !isPersonal,
  );
  const limit = targetLimit(world, id, spell);
  const inputs = without(
    form({ targets: withLimitSaid(targets, limit), takesAll: takesAllInput(limit?.most) }),
    { targets: isPersonal, takesAll: isPersonal || !limit || limit.isShared },
  );
  return offerWith(heading, inputs, (values, _table, forced) => {
    const targetIds = isPersonal ? [id] : stillPresent(world, values.targets);
    const aim = aimedAt(world, id, spell, targetIds, values.takesAll);
    const text = `${world.name(id)} casts ${spell.name}${onTargets(world, id, targetIds)} as a ritual.`;
    return [
      ...aim.check(forced),
      logLine(text, 'magic', [], heading.detail),
      wait(minutes * MINUTE + rounds * world.ruleset.secondsPerRound),
      perform(landingOf(world, id, { spell: aim.spell, targetIds, effectId: '' })),
    ];
  });
}

function atBaseLevel(spell: Spell): Spell {
  return { ...spell, details: { ...spell.details, metamagic: [], heightenedBy: 0 } };
}

export function ritualOffers(world: World, id: string): Offer[] {
  const rituals = world.sheet(id).spells.filter((spell) => detailsOf(spell).ritual);
  return rituals.map((spell) => ritualOffer(world, id, atBaseLevel(spell)));
}
