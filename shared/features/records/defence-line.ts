import { flattened, splitOutside } from './scan';

export interface Reduction {
  amount: number;
  /** As printed, in lower case: "cold iron and good". A dash is that nothing does. */
  bypass: string;
  /** Such as "150 points". */
  remark: string;
}

/** The abilities that a list of defences can name, and that the rules apply. */
const QUALITIES = [
  'evasion',
  'improved evasion',
  'ferocity',
  'incorporeal',
  'uncanny dodge',
  'improved uncanny dodge',
  'natural cunning',
  'amorphous',
  'all-around vision',
  'negative energy affinity',
] as const;

export interface Defences {
  damageReduction: Reduction[];
  resistances: Record<string, number>;
  /** As printed, in lower case. */
  immunities: string[];
  /** Of an immunity that a spell lends: "120 points". */
  limits: Record<string, string>;
  vulnerabilities: string[];
  spellResistance: number | null;
  fastHealing: number | null;
  regeneration: number | null;
  /** What stops the regeneration, as printed. */
  regenerationStoppedBy: string;
  channelResistance: number;
  qualities: (typeof QUALITIES)[number][];
  /** What no rule here applies, such as "trap sense +2". */
  others: string[];
  /** What follows a known label, but does not fit it. */
  unread: string[];
}

/** False if the item does not fit. `remark` is what stood in parentheses. */
type Reader = (into: Defences, item: string, remark: string) => boolean;

function numberInto(
  key: 'spellResistance' | 'fastHealing' | 'regeneration' | 'channelResistance',
): Reader {
  return (into, item, remark) => {
    if (!/^\+?\d{1,3}$/.test(item)) return false;
    // One that holds only somewhere, or against something, would be wrong everywhere else.
    if (remark && key !== 'regeneration') return false;
    into[key] = Math.max(into[key] ?? 0, Number(item));
    if (key === 'regeneration') into.regenerationStoppedBy = remark;
    return true;
  };
}

function wordsInto(key: 'immunities' | 'vulnerabilities'): Reader {
  return (into, item, remark) => {
    const isLimited = /^\d+ points$/.test(remark);
    if (/\d|partial/.test(item + (isLimited ? '' : remark)) || item === '') return false;
    // One that holds only at times would be wrong at all others.
    if (/^(?:when|while|only|if)\b/.test(remark)) return false;
    if (isLimited) into.limits[item] = remark;
    into[key].push(
      ...item
        .replace(/^and /, '')
        .replace('ability damage and drain', 'ability damage and ability drain')
        .split(' and '),
    );
    return true;
  };
}

const reduction: Reader = (into, item, remark) => {
  const [, amount, bypass] = /^(\d{1,3})\/(-+|&mdash;?|none|[a-z][a-z +]*)$/.exec(item) ?? [];
  if (!bypass) return false;
  into.damageReduction.push({
    amount: Number(amount),
    bypass: /^[-&]|^none/.test(bypass) ? '-' : bypass,
    remark,
  });
  return true;
};

const resistance: Reader = (into, item) => {
  const groups = item
    .replace(/^and /, '')
    .replace(/^(\d+) (\D+)$/, '$2 $1')
    .split(/(?<=\d) and /)
    .map((each) => /^([a-z ]+) (\d{1,3})$/.exec(each));
  if (groups.includes(null)) return false;
  for (const [, types = '', amount] of groups.filter((group) => group !== null))
    for (const type of types.split(' and '))
      into.resistances[type] = Math.max(into.resistances[type] ?? 0, Number(amount));
  return true;
};

const quality: Reader = (into, item) => {
  const known = QUALITIES.find((each) => each === item);
  if (known) into.qualities.push(known);
  else if (/ traits$/.test(item)) into.immunities.push(item);
  return known !== undefined || / traits$/.test(item);
};

interface Label {
  pattern: RegExp;
  read: Reader;
  /** The items after its first belong to it too. */
  runsOn?: boolean;
  /** What does not fit is a mistake, and not just something that no rule here knows. */
  isStrict?: boolean;
}

const UNLABELLED: Label = {
  pattern: /^(?:defensive abilities|weakness(?:es)?)\b:? ?/,
  read: quality,
};
const LABELS: Label[] = [
  {
    pattern: /^(?:dr|damage reduction)(?![a-z]):? ?/,
    read: reduction,
    runsOn: true,
    isStrict: true,
  },
  {
    pattern: /^(?:sr|spell resistance)(?![a-z]):? ?/,
    read: numberInto('spellResistance'),
    isStrict: true,
  },
  { pattern: /^resist(?:ances?|s)?\b(?: to)?:? ?/, read: resistance, runsOn: true, isStrict: true },
  { pattern: /^immun(?:e|ity|ities)\b(?: to)?:? ?/, read: wordsInto('immunities'), runsOn: true },
  {
    pattern: /^(?:weakness(?:es)?:? )?vulnerab(?:le|ility|ilities)\b(?: to)?:? ?/,
    read: wordsInto('vulnerabilities'),
  },
  { pattern: /^fast healing:? ?/, read: numberInto('fastHealing'), isStrict: true },
  { pattern: /^regenerat(?:ion|es?):? ?/, read: numberInto('regeneration'), isStrict: true },
  {
    pattern: /^(?:defensive abilities:? )?channel resistance ?/,
    read: numberInto('channelResistance'),
    isStrict: true,
  },
  UNLABELLED,
];

function noDefences(): Defences {
  return {
    damageReduction: [],
    resistances: {},
    immunities: [],
    limits: {},
    vulnerabilities: [],
    spellResistance: null,
    fastHealing: null,
    regeneration: null,
    regenerationStoppedBy: '',
    channelResistance: 0,
    qualities: [],
    others: [],
    unread: [],
  };
}

const ENERGY = /^(?:acid|cold|electricity|fire|sonic)$/;
/** "Resist acid, cold, and fire 10" has one amount for them all. */
const SHARED_AMOUNT =
  /(?<=\bresist )(?:(?:acid|cold|electricity|fire|sonic), ){1,4}(?:and )?[a-z]+(?= \d)/gi;

/** "DR 10/magic; Immune cold, poison; resist fire 10; SR 20; regeneration 5 (fire); evasion". */
export function readDefenceLine(text: string): Defences {
  const defences = noDefences();
  let running: Label | null = null;
  const line = text
    .split('\n')
    .map(flattened)
    .join(';')
    .replace(SHARED_AMOUNT, (types) => types.replace(/, (?:and )?/g, ' and '));
  for (const { text: printed, after } of splitOutside(line, /[,;]/g)) {
    const plain = printed
      .toLowerCase()
      .replace(/\.$/, '')
      .replace(/(\+\d+) channel resistance$/, 'channel resistance $1')
      .replace(/^([a-z]+) resistance (\d+)$/, (whole, type: string, amount: string) =>
        ENERGY.test(type) ? `resist ${type} ${amount}` : whole,
      );
    const own = LABELS.find(({ pattern }) => pattern.test(plain));
    if (own || after === ';') running = own?.runsOn ? own : null;
    const [, item = '', remark = ''] =
      /^(.*?) ?(?:\((.*)\))?$/.exec(own ? plain.replace(own.pattern, '') : plain) ?? [];
    if (plain === '' || (!own && quality(defences, item, remark))) continue;
    const label = own ?? running ?? (ENERGY.test(item) ? null : UNLABELLED);
    // A bare energy is met only among weaknesses.
    if (ENERGY.test(item) && (!label || label === UNLABELLED)) defences.vulnerabilities.push(item);
    else if (label && !label.read(defences, item, remark))
      defences[label.isStrict && !remark ? 'unread' : 'others'].push(
        printed.replace(/^(?:defensive abilities|weaknesses):? /i, ''),
      );
  }
  return defences;
}
