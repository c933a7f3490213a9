import { capitalised } from '../../kernel/text';
import type { StatBlock } from '../statblock/split';
import { plainText, withSpellsMended } from './html';
import { type Affliction, type PsrdCreature, textField } from './schema';

/** One printed line: each label with the field that follows it. */
type Line = Record<string, string>;

const OPENING: Line[] = [{ Init: 'init', Senses: 'senses' }, { Aura: 'aura' }];
const DEFENSE: Line[] = [
  { AC: 'ac' },
  { hp: 'hp' },
  { Fort: 'fortitude', Ref: 'reflex', Will: 'will' },
  {
    'Defensive Abilities': 'defensive_abilities',
    DR: 'dr',
    Immune: 'immune',
    Resist: 'resist',
    SR: 'sr',
  },
  { Weaknesses: 'weaknesses' },
];
const OFFENSE: Line[] = [
  { Speed: 'speed' },
  { Melee: 'melee' },
  { Ranged: 'ranged' },
  { Space: 'space', Reach: 'reach' },
  { 'Special Attacks': 'special_attacks' },
];
const STATISTICS: Line[] = [
  {
    Str: 'strength',
    Dex: 'dexterity',
    Con: 'constitution',
    Int: 'intelligence',
    Wis: 'wisdom',
    Cha: 'charisma',
  },
  { 'Base Atk': 'base_attack', CMB: 'cmb', CMD: 'cmd' },
  { Feats: 'feats' },
  { Skills: 'skills', 'Racial Modifiers': 'racial_modifiers' },
  { Languages: 'languages' },
  { SQ: 'special_qualities' },
  { 'Combat Gear': 'combat_gear', 'Other Gear': 'other_gear', Gear: 'gear' },
];
const ECOLOGY: Line[] = [
  { Environment: 'environment' },
  { Organization: 'organization' },
  { Treasure: 'treasure' },
];

const ABILITY_TYPES = new Map([
  ['Extraordinary', '(Ex)'],
  ['Supernatural', '(Su)'],
  ['Spell-Like', '(Sp)'],
]);

const joined = (parts: (string | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator);
const field = (record: PsrdCreature, key: string): string => plainText(textField(record, key));

function printed(record: PsrdCreature, lines: Line[]): string[] {
  return lines.map((line) => {
    const parts = Object.entries(line).map(([label, key]) => {
      const value = field(record, key);
      return value && `${label} ${value}`;
    });
    return joined(parts, 'Fort' in line || 'Str' in line ? ', ' : '; ');
  });
}

function section(heading: string, lines: string[]): string {
  const content = joined(lines, '\n');
  return content && `${heading}\n${content}`;
}

function header(record: PsrdCreature): string {
  const [xp, subtype, race, level] = ['xp', 'creature_subtype', 'super_race', 'level'].map((key) =>
    field(record, key),
  );
  // True dragons have their alignment and type where others have a race.
  const isRace = !/^[lcn][gne]? dragon/.test(race ?? '');
  const type = field(record, 'creature_type').toLowerCase();
  return joined(
    [
      `CR ${field(record, 'cr') || '—'}`,
      xp && `XP ${xp}`,
      capitalised(joined([field(record, 'sex'), isRace ? race : '', level], ' ')),
      joined(
        [field(record, 'alignment'), field(record, 'size'), type, subtype && `(${subtype})`],
        ' ',
      ),
    ],
    '\n',
  );
}

function spellBlocks({ spells }: PsrdCreature): string[] {
  return spells.flatMap(Object.entries<string | undefined>).map(([heading, html = '']) => {
    const lists = plainText(withSpellsMended(html)).replace(/^([\dAC][^\n-]{0,30})-/gm, '$1—');
    return `${plainText(heading).replace(/[a-z]+/g, capitalised)} ${lists}`;
  });
}

/** The source takes a poison's figures out of its passage, which then ends with what carries it. */
function withAffliction(prose: string, affliction: Affliction | undefined): string {
  if (!affliction) return prose;
  const { contracted, ...figures } = affliction;
  const [, remarks = '', carrier = ''] = /^(.*\. )?([^.]*?):?$/s.exec(prose) ?? [prose, prose];
  const course = Object.entries(figures).map(
    ([label, value]) => value && `${label.replace('_', ' ')} ${plainText(value)}`,
  );
  return `${joined([joined([carrier, contracted], '—'), ...course], '; ')}. ${remarks}`.trim();
}

function passages({ sections }: PsrdCreature, heading: string): string[] {
  return sections
    .filter(({ name }) => name?.toUpperCase() === heading)
    .flatMap(({ body, sections: parts }) => [
      plainText(body ?? ''),
      ...parts.map((part) => {
        const kind = ABILITY_TYPES.get(part.ability_types?.ability_type ?? '');
        const prose = withAffliction(
          plainText(part.body ?? ''),
          part.sections.find(({ save }) => save),
        );
        return prose && joined([plainText(part.name ?? ''), kind, prose], ' ');
      }),
    ]);
}

/** Sets a record as a book would, for the GM and for the reader of stat blocks alike. */
export function asStatBlock(record: PsrdCreature): StatBlock {
  const name = plainText(record.name);
  const top = header(record);
  const body = joined(
    [
      ...printed(record, OPENING),
      section('DEFENSE', printed(record, DEFENSE)),
      section('OFFENSE', [...printed(record, OFFENSE), ...spellBlocks(record)]),
      section('TACTICS', passages(record, 'TACTICS')),
      section('STATISTICS', printed(record, STATISTICS)),
      section('ECOLOGY', printed(record, ECOLOGY)),
      section('SPECIAL ABILITIES', passages(record, 'SPECIAL ABILITIES')),
    ],
    '\n',
  );
  return { name, isNameGuessed: false, header: top, body, text: `${name} ${top}\n${body}` };
}

/** A family, such as "Elemental, Air", only introduces its members. */
export function hasStatistics(record: PsrdCreature): boolean {
  return ['hp', 'ac', 'init'].some((key) => textField(record, key) !== '');
}
