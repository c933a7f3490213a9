// What the PSRD files say, taken straight from their fields and markup, without the readers.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CreatureRecord } from '../../../shared/features/records/records';
import { REFERENCE_FOLDER } from '../../support/files';

export interface Source {
  name: string;
  init: string;
  ac: string;
  hp?: string;
  fortitude: string;
  reflex?: string;
  will?: string;
  spells?: Record<string, string>[];
}

const FOLDER = join(REFERENCE_FOLDER, 'data/psrd');
export const hasPsrd = existsSync(FOLDER);
export const PSRD_ABSENT = `${FOLDER} is absent`;

export const psrdFile = (name: string): unknown[] =>
  JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));

export const sourceCreatures = (): Source[] =>
  (['bestiary', 'npc-codex'].flatMap(psrdFile) as Source[]).filter(({ hp }) => hp);

const leadingNumber = (field = '') => parseInt(field.replace('–', '-'));
/** Stray spaces in the source are not part of a name. */
const letters = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');

export function hasRightNumbers(source: Source, read: CreatureRecord): boolean {
  // One record has all three saves in its first field.
  const [fort, ref = source.reflex, will = source.will] = source.fortitude.split(/, (?:Ref|Will) /);
  const expected = [source.init, source.ac, source.hp, fort, ref, will].map(leadingNumber);
  const actual = [read.initiative, read.ac, read.hp, read.fort, read.ref, read.will];
  return expected.every((value, index) => value === actual[index]);
}

const SHORT_FORMS = { 'g.': 'greater', 'd.': 'detect', 'r.': 'read', 'trans.': 'transmute' };

/** The spells of a block are in italics, one paragraph to a level. Class powers are not. */
function markedUp(html: string) {
  const lines = html.replace(/<sup>.*?<\/sup>|\([^()]*\)/g, '').split(/<p[^>]*>/);
  return lines
    .filter((line) => !line.startsWith('<b>'))
    .map((line) => {
      const italics = [
        ...line
          .replace(/<\/i>(\s*)<i>(?=[a-z]+ ?<)/g, '$1')
          .matchAll(/<i>(.*?)<\/i>((?:[a-z](?![a-z]))?)/g),
      ];
      const names = italics
        .flatMap(([, inside, spilled]) => (inside + spilled).split(','))
        .map((name) =>
          letters(
            name
              .replace(/\b[a-z]+\./, (short) => SHORT_FORMS[short])
              .replace('wishes', 'wish')
              .replace(/^widened /, ''),
          ),
        );
      return {
        level: parseInt(line),
        names: names.filter(Boolean),
        all: letters(line.replace(/<[^>]*>/g, '')),
      };
    });
}

/** Every block has its caster level and each spell in italics, and nothing that its lists lack. */
export function hasRightSpells(source: Source, { blocks }: CreatureRecord): boolean {
  const printed = (source.spells ?? []).flatMap((block) => Object.entries(block));
  if (printed.length !== blocks.length) return false;
  return printed.every(([heading, html], index) => {
    const { casterLevel, spells } = blocks[index];
    const lines = markedUp(html);
    const isListed = (name: string, level: number) =>
      spells.some(
        (spell) =>
          letters(spell.name) === name &&
          spell.level === (/spell-like/.test(heading) ? null : level),
      );
    const isPrinted = (name: string) =>
      lines.some(({ names, all }) => names.includes(name) || all.includes(name));
    return (
      casterLevel === leadingNumber(html.slice('(CL '.length)) &&
      lines.every(({ level, names }) => names.every((name) => isListed(name, level))) &&
      spells.every(({ name }) => isPrinted(letters(name)))
    );
  });
}

const ATTACK = /([+-]\d+(?:\/[+-]?\d+)*)(?: \w+)* ?\((\d+d\d+(?: ?[+-] ?\d+(?!d))?|\d+)?/g;

/** Each of a record's attack lines and defences, as a pair of what it says and what was read. */
export function combatPairs(source: Record<string, string>, facts): [unknown, unknown][] {
  const field = (key) =>
    (source[key] ?? '').replace(/<[^>]*>/g, '').replace(/&[mn]dash;|[–—]/g, '-');
  const number = (text, pattern) => Number(pattern.exec(text)?.[1] ?? NaN);
  const attacks = ['melee', 'ranged'].map((kind) => [
    [...field(kind).matchAll(ATTACK)].map(([, bonuses, dice]) => [
      bonuses.split('/').map(Number),
      dice?.replaceAll(' ', '') ?? null,
    ]),
    facts.attacks
      .filter((each) => each.kind === kind && each.bonuses.length > 0)
      .map(({ bonuses, damage }) => [bonuses, damage]),
  ]);
  const immunities = field('immune')
    .replace(/ ?\([^)]*\)/g, '')
    .toLowerCase()
    .split(/[,;] ?(?:and )?| and /)
    .filter(Boolean);
  const pairs = [
    ...attacks,
    [leadingNumber(field('cmb')), facts.cmb ?? NaN],
    [leadingNumber(field('cmd')), facts.cmd ?? NaN],
    [leadingNumber(field('sr')), facts.spellResistance ?? NaN],
    [number(field('hp'), /fast healing (\d+)/), facts.fastHealing ?? NaN],
    [number(field('hp'), /regeneration (\d+)/), facts.regeneration ?? NaN],
    [
      [...field('dr').matchAll(/(\d+)\//g)].map(([, amount]) => Number(amount)),
      facts.damageReduction.map(({ amount }) => amount),
    ],
    [
      [...field('resist').matchAll(/([a-z]+) (\d+)/g)].map(([, type, amount]) => [
        type,
        Number(amount),
      ]),
      Object.entries(facts.resistances),
    ],
    [immunities, immunities.filter((each) => facts.immunities.includes(each))],
  ];
  return pairs.filter((pair) =>
    pair.some((side) => (Array.isArray(side) ? side.length > 0 : !Number.isNaN(side))),
  );
}
