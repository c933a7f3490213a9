import type { ListedSpell, SpellBlock } from '../../features/records/records';
import { all, attribute, integer, type XmlElement } from './xml';

const LISTS = [
  { kind: 'known', path: 'spellsknown/spell' },
  { kind: 'prepared', path: 'spellsmemorized/spell' },
] as const;

/** "Cleric (Pilgrim)" and "Fire Bolt 1d6+2 (5/day)" end at the remark or the dice. */
function bareName(element: XmlElement, name = 'name'): string {
  return (attribute(element, name) ?? '')
    .split(/[([]| \d+d\d/, 1)
    .join('')
    .trim();
}

export function className(element: XmlElement, name?: string): string {
  return bareName(element, name).toLowerCase();
}

/** A spell that is prepared twice is listed twice. */
function distinct(spells: readonly ListedSpell[]): ListedSpell[] {
  const named = spells.filter(({ name }) => name !== '');
  return [...new Map(named.map((spell) => [`${spell.level} ${spell.name}`, spell])).values()];
}

function classSpell(spell: XmlElement): ListedSpell {
  // Elemental schools follow the true one: "Conjuration, Water Elemental".
  const school = attribute(spell, 'schooltext')?.split(',', 1)[0];
  return {
    name: bareName(spell),
    level: integer(spell, 'level'),
    uses: null,
    school: school?.toLowerCase() ?? null,
    castingTime: attribute(spell, 'casttime'),
  };
}

function classBlocks(character: XmlElement): SpellBlock[] {
  const casters = new Map(
    all(character, 'classes/class')
      .filter((each) => integer(each, 'casterlevel'))
      .map((each) => [className(each), each]),
  );
  return LISTS.flatMap(({ kind, path }) => {
    const spells = all(character, path);
    // Domain and bloodline spells name no class, and go with the rest of their list.
    const [usualClass = ''] = [
      ...spells.map((spell) => className(spell, 'class')),
      ...casters.keys(),
    ].filter(Boolean);
    const blocks = new Map<string, SpellBlock>();
    for (const spell of spells) {
      const name = className(spell, 'class') || usualClass;
      const caster = casters.get(name);
      const block = blocks.get(name) ?? {
        kind,
        className: name || null,
        casterLevel: integer(caster, 'casterlevel') ?? integer(spell, 'casterlevel'),
        concentration: integer(caster, 'concentrationcheck'),
        spells: [],
      };
      block.spells.push(classSpell(spell));
      blocks.set(name, block);
    }
    return [...blocks.values()];
  });
}

function spellLikeAbility(ability: XmlElement): ListedSpell {
  const uses = /(\d{1,3})\/day/.exec(attribute(ability, 'name') ?? '')?.[1];
  return {
    name: bareName(ability),
    level: null,
    uses: uses ? Number(uses) : null,
    school: null,
    castingTime: null,
  };
}

function spellLikeBlock(character: XmlElement, text: string): SpellBlock {
  // Domain and school powers are only among the things whose uses are counted.
  const powers = all(character, 'trackedresources/trackedresource').filter((resource) =>
    attribute(resource, 'name')?.endsWith('(Sp)'),
  );
  // The XML gives these no caster level; the plain-text stat block does.
  const [, casterLevel, concentration] =
    /Spell-Like Abilities \(CL (\d{1,2})\w{0,2}(?:; concentration ([+-]\d{1,3}))?/.exec(text) ?? [];
  return {
    kind: 'spell-like',
    className: null,
    casterLevel: casterLevel ? Number(casterLevel) : null,
    concentration: concentration ? Number(concentration) : null,
    spells: [...all(character, 'spelllike/special'), ...powers].map(spellLikeAbility),
  };
}

export function spellBlocks(character: XmlElement, text: string): SpellBlock[] {
  return [...classBlocks(character), spellLikeBlock(character, text)]
    .map((block) => ({ ...block, spells: distinct(block.spells) }))
    .filter(({ spells }) => spells.length > 0);
}
