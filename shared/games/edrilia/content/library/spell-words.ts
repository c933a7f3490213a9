import { damage } from '../../../../actions/nodes/damage';
import { bookLines, sentenceOf } from '../../../../actions/reading/sentence';
import type { BookLine } from '../../../../features/library/catalogue';
import { phrase } from '../../../../features/library/plain-spells';
import type { Values } from '../../../../kernel/forms/field';
import type { Spell } from '../../../../kernel/model/combatant';
import type { Ruleset } from '../../../../kernel/rules/ruleset';
import { comparable, counted } from '../../../../kernel/text';
import type { Power } from '../../sheet/casters';
import { abilityModifier, CLASSES } from '../../sheet/classes';
import { detailsOf, INNATE, sheetForm, type Details } from '../../sheet/sheet';
import { actionWith, saveDc } from '../../sheet/spells';

const RANGES: Partial<Record<Details['range'], string>> = {
  close: 'close (25 ft + 5 ft for two levels)',
  medium: 'medium (100 ft + 10 ft a level)',
  long: 'long (400 ft + 40 ft a level)',
};

function timeWords({ time, rounds }: Details): string {
  return time === 'rounds' ? counted(rounds, 'round') : `1 ${time} action`;
}

export function spellLines(ruleset: Ruleset, spell: Spell): BookLine[] {
  const details = detailsOf(spell);
  const { range, feet, area, lists, counters, countsAs } = details;
  const reach = range === 'fixed' ? `${feet} ft` : (RANGES[range] ?? range);
  return [
    { label: 'Lists', text: lists },
    { label: 'Casting time', text: timeWords(details) },
    { label: 'Range', text: phrase([reach, area && 'an area']) },
    ...bookLines(ruleset, spell.action),
    { label: 'Counts as', text: comparable(countsAs) === comparable(spell.name) ? '' : countsAs },
    { label: 'Counters', text: counters },
  ].filter(({ text }) => text !== '');
}

/** What a library creature casts a spell with, under the usual house rules. */
export function powerOnSheet(sheet: Values, spell: Values): Power {
  const { classes, innateLevel, innateAbility } = sheetForm.read(sheet);
  const own = classes.find((entry) => entry.class === spell.class) ?? classes[0];
  if (!own || spell.class === INNATE) {
    const modifier = abilityModifier(innateAbility);
    return { casterLevel: innateLevel, modifier, source: null, expandedCantrips: false };
  }
  const { source, lag } = CLASSES[own.class];
  return {
    casterLevel: own.casterLevel ?? Math.max(0, own.level - lag),
    modifier: abilityModifier(own.ability),
    source,
    expandedCantrips: source !== 'psychic',
  };
}

function doesWords(ruleset: Ruleset, spell: Spell, sheet?: Values): string {
  if (sheet) {
    const power = powerOnSheet(sheet, spell.details);
    const caster = { casterLevel: power.casterLevel, dc: saveDc(spell, power) };
    return sentenceOf(ruleset, actionWith(spell, power), caster);
  }
  const isExpanded =
    spell.level === 0 && !detailsOf(spell).adjusted && damage.in(spell.action).length > 0;
  return phrase([sentenceOf(ruleset, spell.action), isExpanded && 'expanded as a cantrip']);
}

export function castWords(ruleset: Ruleset, spell: Spell, sheet?: Values): string {
  const details = detailsOf(spell);
  const { range, uses, cost } = details;
  return phrase([
    doesWords(ruleset, spell, sheet),
    range === 'fixed' ? `${details.feet} ft` : `${range} range`,
    details.area && 'an area',
    details.time !== 'standard' && `takes ${timeWords(details)}`,
    uses !== null && `${uses} a day`,
    cost !== null && `costs ${cost}`,
  ]);
}
