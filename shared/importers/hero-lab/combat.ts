import { type CombatLines, NO_COMBAT } from '../../features/records/records';
import { flattened, itemsIn } from '../../features/records/scan';
import type { Attack } from '../../kernel/model/attack';
import { readStatBlocks } from '../statblock';
import { abilityLines } from '../statblock/abilities';
import { withAbilitiesApart } from '../statblock/hero-lab-text';
import { Stretch } from '../statblock/stretch';
import { all, attribute, first, integer, textOf, type XmlElement } from './xml';

/** Far more than any character's abilities. It bounds the time that junk takes. */
const LONGEST_SECTION = 60_000;

function weaponLine(character: XmlElement, kind: Attack['kind']): string {
  const weapons = all(character, `${kind}/weapon`).map((weapon) => {
    const [name, bonus, dice, critical] = ['name', 'attack', 'damage', 'crit'].map(
      (key) => attribute(weapon, key) ?? '',
    );
    return `${name?.toLowerCase()} ${bonus} (${dice?.replace(/^\S+/, (main) => (critical ? `${main}/${critical}` : main))})`;
  });
  return weapons.join(' or ');
}

function specials(character: XmlElement, path: string): string {
  return all(character, `${path}/special`)
    .flatMap((special) => attribute(special, 'shortname') ?? attribute(special, 'name') ?? [])
    .join(', ');
}

const DEFENCES = {
  defensive: '',
  damagereduction: 'DR ',
  immunities: 'Immune ',
  resistances: 'Resist ',
  weaknesses: 'Weaknesses ',
};

/** The passages are set out as a stat block's, so that the same ones become abilities. */
function abilitiesOf(character: XmlElement, attacks: string): string {
  const passages = ['attack', 'defensive', 'auras', 'otherspecials']
    .flatMap((path) => all(character, `${path}/special`))
    .map((special) => `${attribute(special, 'name')} ${textOf(first(special, 'description'))}`);
  const section = new Stretch(
    flattened(['Special Abilities', ...passages].join(' ---- ').slice(0, LONGEST_SECTION)),
  );
  return abilityLines(section, itemsIn(specials(character, 'attack')), attacks);
}

function gearOf(character: XmlElement): string {
  const items = ['magicitems', 'gear'].flatMap((path) => all(character, `${path}/item`));
  return items
    .map((item) => {
      const count = integer(item, 'quantity') ?? 1;
      return `${attribute(item, 'name')?.toLowerCase()}${count > 1 ? ` (${count})` : ''}`;
    })
    .join(', ');
}

/** The plain text has whole routines, which the XML lacks. Without it, each weapon is an option of its own. */
export function combatOf(character: XmlElement, text: string): CombatLines {
  const [printed] = readStatBlocks(withAbilitiesApart(text)).creatures;
  if (printed) return printed.combat;
  const maneuvers = first(character, 'maneuvers');
  const defences = Object.entries(DEFENCES).flatMap(([path, label]) => {
    const items = specials(character, path);
    return items ? label + items : [];
  });
  const [melee, ranged] = [weaponLine(character, 'melee'), weaponLine(character, 'ranged')];
  return {
    ...NO_COMBAT,
    melee,
    ranged,
    speed: attribute(first(character, 'movement/speed'), 'value') ?? '',
    reach: attribute(first(character, 'size/reach'), 'value') ?? '',
    feats: all(character, 'feats/feat')
      .flatMap((feat) => attribute(feat, 'name') ?? [])
      .join(', '),
    cmb: attribute(maneuvers, 'cmb') ?? '',
    cmd: attribute(maneuvers, 'cmd') ?? '',
    defences: defences.join('; '),
    saveBonuses: all(character, 'saves/allsaves/situationalmodifiers/situationalmodifier')
      .flatMap((each) => attribute(each, 'text') ?? [])
      .join('; '),
    abilities: abilitiesOf(character, `${melee} ${ranged}`),
    gear: gearOf(character),
  };
}
