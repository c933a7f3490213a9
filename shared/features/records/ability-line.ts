import type { TimeUnit } from '../../actions/language/span';
import type { Formula } from '../../kernel/dice/notation';
import { MAX_NAME } from '../../kernel/forms/form';
import type { Uses } from '../../kernel/rules/combat';
import { capitalised, comparable, shortened } from '../../kernel/text';
import { flattened, FORMULA, formulaAt, itemsIn, masked, unshouted } from './scan';

export interface WrittenSave {
  /** The word before it, such as "reflex". Blank if there is none. */
  name: string;
  dc: number;
  /** What passing it leaves of any damage. Null if that is not said. */
  share: 'half' | 'none' | null;
}

export interface WrittenSpan {
  length: Formula;
  unit: TimeUnit;
}

/** "Breath weapon (30-ft. cone, 8d6 cold, Reflex DC 20 half, every 1d4 rounds): any further words". */
export interface WrittenAbility {
  /** From its name. */
  id: string;
  name: string;
  /** What stands between the name and the colon, item by item. */
  parameters: string[];
  /** What follows the colon. */
  prose: string;
  uses: Omit<Uses, 'poolId'> | null;
  recharge: Formula | null;
  area: string | null;
  save: WrittenSave | null;
  /** Dice and the words after them, such as "8d6 cold". */
  amount: string | null;
  span: WrittenSpan | null;
  /** The parameters that are none of those. */
  leftovers: string[];
}

/** In the prose of an ability that acts on whoever lands a blow on its owner. */
export const ON_ITS_ATTACKER =
  /\b(?:whoever|anyone(?: who)?|creatures?(?: that)?) (?:strikes|striking|hits|attacks|attacking|contacts) (?:it\b|[^.]{0,30}\bwith [^.]{0,30}\b(?:natural|unarmed|melee))/i;

const USES =
  /^(?:usable )?(\d{1,3}|once|twice)(?: times?| (rounds?))?(?:\/| an? | per )(day|fight|encounter|combat)$/;
const CHARGES = /^(\d{1,3}) charges?$/;
const RECHARGE = new RegExp(`(?:every|recharge) (${FORMULA})(?: rounds?|$)`);
const AREA =
  /^\d{1,4}[- ]?(?:ft|foot|feet)\b\.?(?:[- ](?:cone|line|radius|burst|spread|cube)\b.*)?$/;
const DC = /\bdc:? ?(\d{1,3})/;
/** "A DC 20 Perception check" or "Escape Artist check (DC 20)": nobody saves against these. */
const DC_OF_A_CHECK =
  /\bdc \d{1,3}(?! (?:fort|ref|will))(?: (?!sav)[a-z(),]+){1,8} checks?\b|\bchecks? \(dc \d{1,3}|\b(?:break|burst|escape(?: artist)?) dc \d{1,3}/g;
const SAVE_ONLY = /^(?:save )?[a-z]+\.?(?: save)?(?: for)? (?:half|negates)(?: damage)?$/;
const SPAN = new RegExp(`(?:^|(?<=[a-z]) )(?:for )?(${FORMULA}) (round|minute|hour|day)s?$`);
const AMOUNT = new RegExp(`^\\+?(?:${FORMULA})(?: [a-z].*)?$`);

/** The length that a text ends with, and the words before it. */
export function spanEnding(text: string): (WrittenSpan & { before: string }) | null {
  const match = SPAN.exec(text);
  const length = formulaAt(match?.[1]);
  if (!match || !length || (length.dice.length === 0 && length.bonus < 1)) return null;
  return {
    length,
    unit: `${match[2]}s` as TimeUnit,
    before: text.slice(0, match.index).replace(/ for$/, ''),
  };
}

function usesIn(parameter: string): WrittenAbility['uses'] {
  const [, charges] = CHARGES.exec(parameter) ?? [];
  if (charges) return { kind: 'charges', most: Number(charges) };
  const [, times, rounds, period] = USES.exec(parameter) ?? [];
  if (!times) return null;
  const most = { once: 1, twice: 2 }[times] ?? Number(times);
  return { kind: rounds ? 'rounds' : period === 'day' ? 'day' : 'fight', most };
}

function saveIn(text: string): WrittenSave | null {
  const match = DC.exec(text);
  if (!match) return null;
  const around = text.slice(Math.max(0, match.index - 30), match.index + 40);
  const [, named = ''] =
    /\b(fort|ref|will)(?:itude|lex)?\b/.exec(around) ?? /^(?:save )?([a-z]+) dc/.exec(text) ?? [];
  const share = /\bhal(?:f|ves)\b/.test(around) ? 'half' : /negate/.test(around) ? 'none' : null;
  return { name: named, dc: Number(match[1]), share };
}

function readAbility(head: string, prose: string): WrittenAbility {
  const [, named = '', rest = ''] = /^(\p{L}.*?)(?= ?[(]| [+-]?\d| DC\b|$)(.*)$/u.exec(head) ?? [];
  const name = shortened(capitalised(unshouted(named || head)), MAX_NAME);
  const parameters = itemsIn(rest.replace(/\((?:ex|su|sp)\)/i, '').replace(/\((.*)\)/, ',$1,'));
  const plain = parameters.map((parameter) => parameter.toLowerCase());
  const isSave = (parameter: string): boolean => DC.test(parameter) || SAVE_ONLY.test(parameter);
  const [inParameters, inProse] = [
    saveIn(plain.filter(isSave).join(' ')),
    saveIn(prose.toLowerCase().replace(DC_OF_A_CHECK, '')),
  ];
  const ability: WrittenAbility = {
    id: comparable(name)
      .replace(/[^\p{L}\d]+/gu, '-')
      .slice(0, 50),
    name,
    parameters,
    prose,
    uses: null,
    recharge: null,
    area: null,
    save: inParameters
      ? { ...inParameters, name: inParameters.name || (inProse?.name ?? '') }
      : inProse,
    amount: null,
    span: null,
    leftovers: [],
  };
  for (const parameter of plain.filter((each) => !isSave(each))) {
    const [uses, recharge, span] = [
      usesIn(parameter),
      formulaAt(RECHARGE.exec(parameter)?.[1]),
      spanEnding(parameter),
    ];
    if (uses) ability.uses = uses;
    else if (recharge) ability.recharge = recharge;
    else if (AREA.test(parameter)) ability.area = parameter;
    else if (span && !ability.span) {
      ability.span = { length: span.length, unit: span.unit };
      if (span.before) ability.leftovers.push(span.before);
    } else if (AMOUNT.test(parameter) && /\dd\d|damage|heal/.test(parameter) && !ability.amount) {
      const [amount = '', ...more] = parameter.split(/ plus (?!\d)/);
      ability.amount = amount.replace(/^\+/, '').replace(/\belec(?:t|tr)?\b\.?/, 'electricity');
      ability.leftovers.push(...more);
    } else ability.leftovers.push(parameter);
  }
  return ability;
}

/** One to a line, or several with commas between. Of two with one name, the first stands. */
export function readAbilities(text: string): WrittenAbility[] {
  const abilities = text.split('\n').flatMap((row) => {
    const line = flattened(row);
    const colon = masked(line).indexOf(':');
    const heads = itemsIn(colon < 0 ? line : line.slice(0, colon));
    const prose = colon < 0 ? '' : line.slice(colon + 1).trim();
    return heads.map((head, index) => readAbility(head, index === heads.length - 1 ? prose : ''));
  });
  return abilities.filter(
    ({ id }, index) => abilities.findIndex((other) => other.id === id) === index,
  );
}

/** Among a rage's parameters: the stat block is printed as it stands in that rage. */
export const IN_THE_NUMBERS = 'in the numbers';
