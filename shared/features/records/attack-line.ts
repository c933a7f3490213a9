import { formulaText } from '../../kernel/dice/notation';
import type { Attack } from '../../kernel/model/attack';
import { flattened, FORMULA, formulaAt, masked, splitOutside, unshouted } from './scan';

export interface AttackLine {
  attacks: Attack[];
  /** The parts that are not understood, as they were written. */
  unread: string[];
}

const MOST_OF_ONE = 30;
const LONGEST_ATTACK = 300;
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** An "and" or an "or" parts attacks only where one has just ended. A lost line break glues "or" to the next. */
const SEPARATOR = /[,;] ?(?:(?:or|and) )?|(?<=\)|\d|touch) (?:or|and)(?: |$)|(?<=\)) ?or(?=\S)/gi;
const MODES = '(?: (?:melee|ranged|incorporeal|touch))*';
const ROLLED = new RegExp(
  String.raw`^(?<head>.*[^\s/+-]) ?(?<![\d/])(?<bonuses>[+-] ?\d{1,3}(?:/[+-]?\d{1,3}){0,11})\*?(?<modes>${MODES}) ?(?<damage>\(_*\)|\d*d\d.*)?\.?$`,
  'di',
);
const AUTOMATIC = /^(?<head>swarm|troop)(?: attack)? ?(?<damage>\(_*\))\.?$/di;
const THREAT = /[/, ] ?(\d\d) ?- ?20(?!\d)|\/20(?!\d)/;
const MULTIPLIER = /[/, ] ?[x×*] ?([2-9])(?!\d)|\/([2-4])$/i;
const MAIN_DAMAGE = new RegExp(`^(?<dice>${FORMULA})(?: (?<words>[a-z][a-z ]*))?$`, 'i');
/** "1d6+4+1d6 cold" is a weapon's dice and then the energy's. */
const GLUED_ENERGY = /(?<=\d) ?\+ ?(?=\d+d\d+ (?:acid|cold|electricity|fire|sonic))/i;
/** "1d8+4 + grab". */
const SIGN_FOR_PLUS = /(?<=\d) ?\+ ?(?=[a-z]{3})/i;
/** The "and" of "bludgeoning and piercing" joins two types of the same dice. */
const BETWEEN_EXTRAS = /[,;]|\bplus\b|\band\b(?! (?:bludgeoning|piercing|slashing))/gi;
const EDGE_LETTERS: Record<string, string> = { B: 'bludgeoning', P: 'piercing', S: 'slashing' };

type Damage = Pick<Attack, 'damage' | 'damageType' | 'threat' | 'multiplier' | 'extras'>;

function readDamage(printed: string): Damage | null {
  const [, threat = 20] = THREAT.exec(printed) ?? [];
  const withoutThreat = printed
    .replace(THREAT, ' ')
    .replace(/ (?=\/)/, '')
    .trim();
  const [, times, bare] = MULTIPLIER.exec(withoutThreat) ?? [];
  const rest = withoutThreat
    .replace(MULTIPLIER, ' ')
    .replace(GLUED_ENERGY, ' plus ')
    .replace(SIGN_FOR_PLUS, ' plus ');
  const [main = '', ...extras] = splitOutside(rest, BETWEEN_EXTRAS)
    .map(({ text }) => text.replaceAll('*', ''))
    .filter(Boolean);
  // A double weapon prints both ends, and is swung with the first.
  const { dice, words = '' } = MAIN_DAMAGE.exec(main.replace(/\/\d+d[\d+-]+$/, ''))?.groups ?? {};
  const formula = formulaAt(dice);
  if ((!formula && /\d/.test(main)) || Number(threat) < 2 || Number(threat) > 20) return null;
  return {
    damage: formula && formulaText(formula).replace('−', '-'),
    damageType: words.trim().replace(/^[BPS]$/, (letter) => EDGE_LETTERS[letter] ?? letter),
    threat: Number(threat),
    multiplier: Number(times ?? bare ?? 2),
    extras: formula || !main ? extras : [main, ...extras],
  };
}

function readAttack(printed: string): Omit<Attack, 'kind' | 'option'> | null {
  const outline = masked(printed);
  const match =
    printed.length > LONGEST_ATTACK ? null : (AUTOMATIC.exec(outline) ?? ROLLED.exec(outline));
  if (!match) return null;
  const part = (group: string): string =>
    printed.slice(...(match.indices?.groups?.[group] ?? [0, 0]));
  const head = part('head')
    .replaceAll('*', '')
    .replace(/^up to /i, '')
    .trim();
  const [first = '', ...others] = head.split(' ');
  const counted = /^\d+$/.test(first)
    ? Number(first)
    : NUMBER_WORDS.indexOf(first.toLowerCase()) + 1;
  const name = counted > 0 ? others.join(' ') : head;
  const damage = readDamage(part('damage').replace(/^\((.*)\)$/, '$1'));
  // A bonus in the name is another attack, with its separator missing.
  const isSound =
    /\p{L}/u.test(name) && !/[+-]\d+ ?\(/.test(masked(name)) && counted <= MOST_OF_ONE;
  if (!damage || !isSound) return null;
  return {
    name,
    count: Math.max(1, counted),
    bonuses: part('bonuses')
      .split('/')
      .filter(Boolean)
      .map((bonus) => Number(bonus.replace(' ', '')) + 0),
    touch: /touch/i.test(part('modes')) || /\btouch$/i.test(name),
    ...damage,
  };
}

/** "2 claws +8 (1d6+5 plus grab) or club +9/+4 (1d8+5/19-20)". Each line is an option of its own. */
export function readAttackLine(text: string, kind: Attack['kind']): AttackLine {
  const line: AttackLine = { attacks: [], unread: [] };
  const joined = text
    .split('\n')
    .map((row) => flattened(row).replace(/^(?:melee|ranged):? (?!touch)|^or | or$/gi, ''))
    .filter((row) => /[^\s-]/.test(row) && !/^none$/i.test(row))
    .join(', or ');
  let option = 0;
  for (const { text: printed, after } of splitOutside(joined, SEPARATOR)) {
    if (/or/i.test(after)) option += 1;
    const attack = printed ? readAttack(unshouted(printed)) : null;
    if (attack) line.attacks.push({ ...attack, kind, option });
    else if (printed) line.unread.push(printed);
  }
  return line;
}
