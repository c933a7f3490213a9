import { type CombatLines, NO_COMBAT } from '../../features/records/records';
import type { Attack } from '../../kernel/model/attack';
import { readStatBlocks } from '../statblock';
import { all, attribute, first, type XmlElement } from './xml';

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

/** Each special ability has a line of its own, and not all have an "(Ex)" to end the one before. */
function withAbilitiesApart(text: string): string {
  return text.replace(/(?<=\nSpecial Abilities\n)[^]*/, (section) =>
    section.replace(/\.\n(?=\p{Lu})/gu, '.\n----\n'),
  );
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
  return {
    ...NO_COMBAT,
    melee: weaponLine(character, 'melee'),
    ranged: weaponLine(character, 'ranged'),
    speed: attribute(first(character, 'movement/speed'), 'value') ?? '',
    reach: attribute(first(character, 'size/reach'), 'value') ?? '',
    feats: all(character, 'feats/feat')
      .flatMap((feat) => attribute(feat, 'name') ?? [])
      .join(', '),
    cmb: attribute(maneuvers, 'cmb') ?? '',
    cmd: attribute(maneuvers, 'cmd') ?? '',
    defences: defences.join('; '),
    abilities: specials(character, 'attack'),
  };
}
