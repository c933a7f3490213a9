import type { Score, CreatureRecord } from '../../features/records/records';
import { before, lastMatch, numberAt } from '../../features/records/scan';

const ABILITIES: readonly Score[] = ['str', 'dex', 'con', 'int', 'wis', 'cha'];

const modifierAfter = (label: string): RegExp =>
  new RegExp(`${label}[:.]? ?((?:[+-] ?)?\\d{1,3})(?!\\d)`, 'i');

const INITIATIVE = modifierAfter('init');
const TOUCH = modifierAfter('touch(?: ac)?');
const FLAT_FOOTED = modifierAfter('flat[- ]{0,2}footed(?: ac)?');
const PERCEPTION = modifierAfter('perception');
const FORT = modifierAfter('fort(?:itude)?');
const REF = modifierAfter('ref(?:lex)?');
const WILL = modifierAfter('will');
const BASE_ATTACK = modifierAfter('(?:base atk|base attack(?: bonus)?|\\bbab)');
const SPELLCRAFT = modifierAfter('spellcraft');
const AC_WITH_TOUCH = /ac:? ?(\d{1,3})[,;]? \(?touch/i;
const AC = /(?<![a-z])ac:? ?(\d{1,3})(?!\d)/i;
const HP = /(?:hp|hit points):? ?(\d{1,2},\d{3}|\d{1,5})/i;
const HIT_DICE =
  /^[^(]{0,30}\((?:\d{1,3} ?hd[;,] ?)?(\d{1,3}d\d{1,2}(?: ?[+-][+ ]?\d{1,4}(?:d\d{1,2})?){0,12})/i;
const SCORES = /str:? ?(?:\d{1,3}|-{1,2})\*?[,;]? dex/gi;
const SCORE = /(str|dex|con|int|wis|cha):? ?(\d{1,3})/gi;
/** What follows restates the numbers for other circumstances, or is prose. */
const ASIDES = /before combat|base statistics|statistics are|special abilities/i;

function from(pattern: RegExp, text: string): string {
  return text.slice(before(pattern, text).length);
}

type Defences = Pick<
  CreatureRecord,
  | 'initiative'
  | 'perception'
  | 'ac'
  | 'touchAc'
  | 'flatFootedAc'
  | 'deflection'
  | 'armor'
  | 'shield'
  | 'hp'
  | 'hitDice'
  | 'fort'
  | 'ref'
  | 'will'
>;

export function readDefences(body: string): Defences {
  const text = before(ASIDES, body);
  const acLabel = AC_WITH_TOUCH.test(text) ? AC_WITH_TOUCH : AC;
  const acLine = before(HP, from(acLabel, text).slice(0, 300));
  // An aura, which comes first, can mention hit points and saves too.
  const fromAc = from(acLabel, text);
  const defences = HP.test(fromAc) ? fromAc : text;
  const saves = from(FORT, defences) || defences;
  return {
    initiative: numberAt(INITIATIVE, text),
    ac: numberAt(acLabel, acLine),
    touchAc: numberAt(TOUCH, acLine),
    flatFootedAc: numberAt(FLAT_FOOTED, acLine),
    deflection: numberAt(
      /\+ ?(\d{1,2}) deflection(?! vs)/i,
      before(/;/, acLine.slice(acLine.indexOf('(') + 1)),
    ),
    perception: numberAt(PERCEPTION, text),
    armor: numberAt(/\+ ?(\d{1,2}) (?:mage )?armou?r/i, acLine),
    shield: numberAt(/\+ ?(\d{1,2}) shield(?! of)/i, acLine),
    hp: numberAt(HP, defences),
    hitDice:
      HIT_DICE.exec(from(HP, defences))?.[1]
        ?.replaceAll(' ', '')
        .replaceAll('++', '+')
        .toLowerCase() ?? null,
    fort: numberAt(FORT, saves),
    ref: numberAt(REF, saves),
    will: numberAt(WILL, saves),
  };
}

export function readStatistics(
  body: string,
): Pick<CreatureRecord, 'abilities' | 'baseAttack' | 'spellcraft'> {
  // The true scores are the last before the base attack, since tactics restate them further up.
  const upToAttack = before(BASE_ATTACK, body);
  const start = lastMatch(SCORES, upToAttack)?.index ?? body.search(SCORES);
  const statistics = body.slice(Math.max(start, 0));
  const scores = start < 0 ? '' : before(BASE_ATTACK, statistics.slice(0, 100));

  const abilities: CreatureRecord['abilities'] = {};
  for (const [, label, score] of scores.matchAll(SCORE)) {
    const ability = ABILITIES.find((each) => each === label?.toLowerCase());
    if (ability) abilities[ability] ??= Number(score);
  }
  return {
    abilities,
    baseAttack: numberAt(BASE_ATTACK, statistics),
    spellcraft: numberAt(SPELLCRAFT, before(/racial modifiers/i, statistics)),
  };
}
