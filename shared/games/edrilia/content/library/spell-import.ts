import { spellKey } from '../../../../features/library/catalogue';
import type { WrittenAmount } from '../../../../features/records/amount';
import { wordsAmong } from '../../../../features/records/damage-words';
import { clipped } from '../../../../features/records/prose';
import { type SpellRecord, usualLevel, type Warn } from '../../../../features/records/records';
import { plain, qualified, type Reading } from '../../../../features/records/shorthand';
import { readSpan, type Span } from '../../../../features/records/span';
import { type SpellCell, valuesOfCell, wholly } from '../../../../features/records/spell-cells';
import { formulaText } from '../../../../kernel/dice/notation';
import type { Values } from '../../../../kernel/forms/field';
import { comparable } from '../../../../kernel/text';
import { CLASSES } from '../../sheet/classes';
import { ENERGIES, MOST_LEVELS, type Save, SCHOOLS } from '../../sheet/sheet';
import { SPELL_FACTS } from '../starters/spell-facts';
import { classLevels, classListsText } from './class-lists';

const ROUNDS_IN = { rounds: 1, minutes: 10, hours: 600, days: Infinity };
const LONGEST_CASTING = 600;
/** The numbers that books print after a named range, which add nothing to the name. */
const RANGE_NUMBERS: Record<string, string> = { close: '25 5 2', medium: '100 10', long: '400 40' };
const SAVE_NAMES: [Save, RegExp][] = [
  ['fortitude', /\bfort(?:itude)?\b/],
  ['reflex', /\bref(?:l|lex)?\b/],
  ['will', /\bwill\b/],
];
const HALVES = /\bhal(?:f|ve[sd])\b|\b1 ?\/ ?2\b|50 ?%/;
const NEGATES = /\bneg(?:ates?)?\b/;
const PARTIAL = /\bpart(?:ial)?\b/;
const SAVE_FILLER = /\b(?:saving throw|save|for|damage|dmg|harmless|object)\b|[:()-]|\/(?!\d)/g;

/** Every field of the formula is set, so that nothing stays of the one that it replaces. */
export function amountValues({ kind, fixed, growth }: WrittenAmount): Values | null {
  const flat = {
    amount: fixed ? formulaText(fixed) : '',
    ...(kind && { amountKind: kind }),
    ...{ scaling: 'none', step: '', stepLevels: 1, cap: null },
  };
  if (!growth) return flat;
  const { levels, mostSteps } = growth;
  if (levels > MOST_LEVELS) return null;
  const step = formulaText(growth.step);
  const grown = { ...flat, cap: mostSteps !== null && mostSteps <= MOST_LEVELS ? mostSteps : null };
  if (fixed && step === '1' && levels === 1) return { ...grown, scaling: 'plus' };
  if (fixed) return { ...grown, scaling: 'adds', step, stepLevels: levels };
  if (levels > 2) return { ...grown, scaling: 'every', amount: step, stepLevels: levels };
  return { ...grown, scaling: levels === 1 ? 'each' : 'half', amount: step };
}

export function spanValues(span: Span | null): Values | null {
  const { length = null, unit = 'rounds', levels = null } = span ?? {};
  if (levels !== null && levels > MOST_LEVELS) return null;
  return { length, unit, perLevel: levels !== null, lengthLevels: levels ?? 1 };
}

export function readSchool(text: string): Reading<Values> | null {
  const start = plain(text).slice(0, 4);
  const school = SCHOOLS.find((name) => start.length >= 3 && name.startsWith(start));
  return wholly(school ? { school } : null);
}

export function readCastingTime(text: string): Reading<Values> | null {
  const words = plain(text);
  const [swift] = /^(?:1 )?(?:swift|immediate|free)(?: action)?/.exec(words) ?? [];
  if (swift) return qualified({ time: 'swift' }, words.slice(swift.length));
  const [standard] =
    /^(?:1 )?(?:(?:standard|std)(?: action)?|action|full[- ]round action)/.exec(words) ?? [];
  if (standard) return qualified({ time: 'standard' }, words.slice(standard.length));

  const reading = readSpan(words.replace(/^full[- ]round/, '1 round'));
  if (!reading?.value || reading.value.levels !== null) return null;
  const rounds = reading.value.length * ROUNDS_IN[reading.value.unit];
  return rounds <= LONGEST_CASTING ? { ...reading, value: { time: 'rounds', rounds } } : null;
}

function readRange(text: string): Reading<Values> | null {
  const words = plain(text)
    .replace(/^(?:self|you)\b/, 'personal')
    .replace(/^med\b/, 'medium')
    .replace(/^melee touch\b/, 'touch')
    .replace(/^personal (?:or|and) /, '');
  const [, range, after = ''] = /^(close|medium|long|touch|personal)\b(.*)/.exec(words) ?? [];
  if (range) {
    const [gloss = ''] = /^ ?\([^()]*\)/.exec(after) ?? [];
    const isUsual = gloss.match(/\d+/g)?.join(' ') === RANGE_NUMBERS[range];
    return qualified({ range }, isUsual ? after.slice(gloss.length) : after);
  }
  const [distance, feet] = /^(?:up to )?(\d{1,4})[ -]?(?:(?:ft|feet|foot)\b|'|$)/.exec(words) ?? [];
  const rest = words.slice(distance?.length);
  return feet && !/\/|\bper\b/.test(rest)
    ? qualified({ range: 'fixed', feet: Number(feet) }, rest)
    : null;
}

/** Nobody rolls against a harmless spell, and an illusion is only tested by those who touch it. */
function readSave(text: string): Reading<Values> | null {
  const words = plain(text).replace(/\(harmless, object\)/g, '(harmless)');
  const [first = ''] = words.split(/;| or | and | then |,(?! ?(?:hal|1\/2|neg|part))/);
  const later = words.slice(first.length).replace(/^[;, ]+/, '');
  // "None or Reflex half" and "Will disbelief, then Fortitude partial" have a save for some targets.
  const hasLaterSave = /^(?:or|then) (?:fort|ref|will)/.test(later) && !later.includes('harmless');
  if (hasLaterSave && /^no(?:ne)?\b|disbelief/.test(first)) return null;
  if (/^no(?:ne)?\b|harmless|disbelief/.test(first))
    return { value: { save: 'none' }, rest: first.includes('disbelief') ? words : later };

  const [save, name] = SAVE_NAMES.find(([, pattern]) => pattern.test(first)) ?? [];
  if (!save || !name) return null;
  const [onSave, outcome] = HALVES.test(first)
    ? ['half', HALVES]
    : PARTIAL.test(first)
      ? ['full', PARTIAL]
      : ['none', NEGATES];
  const unread = first.replace(name, '').replace(outcome, '').replace(SAVE_FILLER, '');
  return { value: { save, onSave }, rest: `${unread.replace(/^[\s.,]+$/, '')} ${later}`.trim() };
}

const CELLS = {
  school: {
    label: 'school',
    read: readSchool,
    otherwise: { values: { school: 'universal' }, words: 'it is universal' },
  },
  castingTime: {
    label: 'casting time',
    read: readCastingTime,
    otherwise: { values: { time: 'standard' }, words: 'it takes a standard action' },
  },
  range: {
    label: 'range',
    read: readRange,
    otherwise: { values: { range: 'close' }, words: 'its range is close' },
  },
  savingThrow: {
    label: 'saving throw',
    read: readSave,
    otherwise: { values: { save: 'none' }, words: 'no save is asked for' },
  },
} satisfies Record<string, SpellCell>;

/** "Fortitude partial" and a bare "Reflex" do not say what a save does to the dice. */
function saveValues({ savingThrow, damage }: SpellRecord, spell: Values, warn: Warn): Values {
  const values = valuesOfCell(
    { ...CELLS.savingThrow, isKnown: Boolean(spell.save) },
    savingThrow,
    warn,
  );
  const words = plain(savingThrow ?? '');
  const isOpen = values.onSave === 'full' || (values.onSave === 'none' && !NEGATES.test(words));
  if (!isOpen) return values;
  // The library's entry does say, for its own dice.
  if (!damage && values.save === spell.save) return {};
  if (spell.amount) {
    const left = values.onSave === 'full' ? 'leaves all of it' : 'negates it';
    warn(`the saving throw “${words}” does not say what a save does to the roll, so it ${left}.`);
  }
  return values;
}

/** One level for a spell is its level for every class that has it. */
function levelValues({ level, levels }: SpellRecord, spell: Values): Values {
  // Its level for a class that the game lacks, such as the adept, would be nobody's here.
  const own = Object.fromEntries(
    Object.entries(levels).filter(([id]) => Object.hasOwn(CLASSES, id)),
  );
  if (Object.keys(own).length > 0) return { lists: classListsText(own), level: usualLevel(own) };
  if (level === null) return {};
  const classes = level >= 0 && level <= 9 ? Object.keys(classLevels(spell)) : [];
  return { lists: classListsText(Object.fromEntries(classes.map((id) => [id, level]))) };
}

/** What an immunity or a resistance goes by: the descriptors, and the energy that its dice are of. */
function traitsIn({ descriptors, damage }: SpellRecord, spell: Values): Values {
  const facts = SPELL_FACTS.get(spellKey(String(spell.name)));
  const energiesIn = (text: string | null): string[] =>
    wordsAmong(text?.replace(/[^a-z]/gi, ' ') ?? '', [...ENERGIES, 'force']).words;
  const [named, described] = [energiesIn(damage), energiesIn(descriptors)];
  // Steps have their types already, and a sonic word of power deals no sonic damage.
  const isTyped = Boolean(spell.action ?? spell.damageType ?? facts?.damageType);
  const [damageType, second] = named.length > 0 ? named : isTyped ? [] : described;
  const ofMind = comparable(descriptors ?? '').match(/fear|mind-affecting|death|poison|disease/g);
  return {
    ...(damageType && !second && { damageType }),
    ...(ofMind && !facts?.descriptors && { descriptors: ofMind.join(', ') }),
  };
}

/** A cone or a line that gives no length is as long as the spell's range. */
function shapeIn({ area, range }: SpellRecord): Values {
  const words = plain(area ?? '');
  const [, shape] = /\b(cone|line)\b/.exec(words) ?? [];
  const FEET = /(\d{1,4})[ -]?(?:ft|feet|foot|')/;
  const isRound = /radius|burst|spread|emanation|sphere/.test(words);
  const [, feet] =
    FEET.exec(words) ??
    (shape && /^\d/.test(range ?? '') ? FEET.exec(plain(range ?? '')) : null) ??
    [];
  return feet && (shape || isRound) && !/level/.test(words)
    ? {
        shape: shape ?? 'burst',
        across: Number(feet),
        ...(!shape && /spread/.test(words) && { spreads: true }),
      }
    : {};
}

const LONGEST_NOTE = 500;

/** What a printed spell's description adds. Only one that is all about its dice leaves nothing to the GM. */
function proseValues({ text, damage }: SpellRecord, spell: Values): Values {
  if (!text || spell.action) return {};
  const isAllRead =
    damage !== null &&
    !/\. |;|\b(?:if|unless|and (?:is|are|becomes?|must))\b|\) and\b|damage and\b/i.test(text);
  return {
    ...(/\btouch attack\b/i.test(text) && { attack: true }),
    ...(!isAllRead && { note: clipped(text, LONGEST_NOTE).replace(/\.$/, '') }),
  };
}

export function spellFromRecord(record: SpellRecord, spell: Values, warn: Warn): Values {
  const { area, components, descriptors, spellResistance } = record;
  const [descriptor] = /\b(light|darkness)\b/.exec(descriptors?.toLowerCase() ?? '') ?? [];
  return {
    ...valuesOfCell(CELLS.school, record.school, warn),
    ...valuesOfCell(CELLS.castingTime, record.castingTime, warn),
    ...valuesOfCell(CELLS.range, record.range, warn),
    ...saveValues(record, spell, warn),
    ...levelValues(record, spell),
    ...(area && { area: !/^(no|none|false|0|(one|1|single) (target|creature))$/i.test(area) }),
    ...(components && { verbal: /\bv(erbal\b|[smf]*\b)/i.test(components) }),
    ...(descriptor && { descriptor }),
    ...(spellResistance && {
      ignoresSr: /^(?:no|false|0)\b(?! (?:and|or) yes)/i.test(spellResistance),
    }),
    ...traitsIn(record, spell),
    ...shapeIn(record),
    ...proseValues(record, spell),
  };
}
