import { roundsWords } from '../../../../actions/language/span';
import { damage } from '../../../../actions/nodes/damage';
import { bookLines, sentenceOf } from '../../../../actions/reading/sentence';
import type { BookLine } from '../../../../features/library/catalogue';
import { phrase } from '../../../../features/library/plain-spells';
import type { Values } from '../../../../kernel/forms/field';
import type { Spell } from '../../../../kernel/model/combatant';
import type { Ruleset } from '../../../../kernel/rules/ruleset';
import { comparable } from '../../../../kernel/text';
import type { Power } from '../../sheet/casters';
import { abilityModifier, CLASSES } from '../../sheet/classes';
import { areaOf, castingTime } from '../../sheet/metamagic';
import { type Details, detailsOf, INNATE, sheetForm } from '../../sheet/sheet';
import { actionWith, saveDc } from '../../sheet/spells';

const RANGES: Partial<Record<Details['range'], string>> = {
  close: 'close (25 ft + 5 ft for two levels)',
  medium: 'medium (100 ft + 10 ft a level)',
  long: 'long (400 ft + 40 ft a level)',
};

function feetWords({ range, feet }: Details): string | undefined {
  return range === 'fixed' ? `${feet} ft` : range === 'perLevel' ? `${feet} ft a level` : undefined;
}

function areaWords(spell: Spell): string {
  const covers = areaOf(spell);
  return covers ? `a ${covers.feet}-ft ${covers.shape}` : detailsOf(spell).area ? 'an area' : '';
}

function timeWords(spell: Spell): string {
  const time = castingTime(spell);
  return time === 'rounds' ? roundsWords(detailsOf(spell).rounds) : `1 ${time} action`;
}

export function spellLines(ruleset: Ruleset, spell: Spell): BookLine[] {
  const details = detailsOf(spell);
  const { range, lists, counters, countsAs } = details;

  return [
    { label: 'Lists', text: lists },
    { label: 'Casting time', text: timeWords(spell) },
    {
      label: 'Range',
      text: phrase([RANGES[range] ?? feetWords(details) ?? range, areaWords(spell)]),
    },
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
    feetWords(details) ?? `${range} range`,
    areaWords(spell),
    castingTime(spell) !== 'standard' && `takes ${timeWords(spell)}`,
    uses !== null && `${uses} a day`,
    cost !== null && `costs ${cost}`,
  ]);
}
