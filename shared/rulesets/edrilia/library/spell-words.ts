import { formulaText } from '../../../dice/notation';
import { sumOf } from '../../../dice/roll';
import type { Values } from '../../../forms/field';
import type { BookLine } from '../../../library/catalogue';
import {
  bonusWords,
  KIND_WORDS,
  perLevels,
  phrase,
  spanWords,
} from '../../../library/plain-spells';
import type { Spell } from '../../../model/combatant';
import { capitalised, counted } from '../../../text';
import { formulaIn } from '../../../tracker/spell-parts';
import type { Power } from '../casters';
import { abilityModifier, CLASSES } from '../classes';
import { BONUS_STATS } from '../conditions';
import { INNATE, SAVES, sheetForm, spellForm, type Details } from '../sheet';
import { amountFor, formulaAfter, lengthAt, saveDc } from '../spells';

const RANGES: Partial<Record<Details['range'], string>> = {
  close: 'close (25 ft + 5 ft for two levels)',
  medium: 'medium (100 ft + 10 ft a level)',
  long: 'long (400 ft + 40 ft a level)',
};
const ON_SAVE = { none: 'negates', half: 'half', full: 'partial' };

/** "6d6 at any level", "3d6, plus 2 per level (at most 3d6+20)". */
function formulaWords(spell: Details): string {
  const { amount, scaling, step, stepLevels, cap } = spell;
  const formula = formulaIn(amount);
  if (!formula) return '';
  const whole = /[+−-]/.test(amount) ? `(${amount})` : amount;
  const words = {
    none: `${amount} at any level`,
    each: `${whole} ${perLevels(1)}`,
    half: `${whole} ${perLevels(2)}`,
    every: `${whole} ${perLevels(stepLevels)}`,
    odd: `${amount}, and again ${perLevels(2)} past the first`,
    plus: `${amount} plus 1 ${perLevels(1)}`,
    adds: `${amount} plus ${step || 1} ${perLevels(stepLevels)}`,
  }[scaling];
  return cap === null
    ? words
    : `${words} (at most ${formulaText(formulaAfter(cap, formula, spell))})`;
}

function saveWords({ save, onSave }: Details, dc?: number): string {
  if (save === 'none') return '';
  return [SAVES[save], dc !== undefined && `DC ${dc}`, ON_SAVE[onSave]].filter(Boolean).join(' ');
}

function durationWords(spell: Details): string {
  return spanWords(spell, spell.perLevel ? spell.lengthLevels : null);
}

function timeWords({ time, rounds }: Details): string {
  return time === 'rounds' ? counted(rounds, 'round') : `1 ${time} action`;
}

export function spellLines(values: Values): BookLine[] {
  const spell = spellForm.read(values);
  const { range } = spell;
  const lines = {
    Lists: spell.lists,
    'Casting time': timeWords(spell),
    Range:
      (range === 'fixed' ? `${spell.feet} ft` : (RANGES[range] ?? range)) +
      (spell.area ? ', an area' : ''),
    Attack: spell.attack ? 'touch' : '',
    Duration: durationWords(spell),
    'Saving throw': saveWords(spell) || 'none',
    [capitalised(spell.amountKind)]: formulaWords(spell),
    Condition: spell.condition,
    Modifiers: bonusWords(spell.bonuses, BONUS_STATS).join(', '),
    Counters: spell.counters,
  };
  return Object.entries(lines).flatMap(([label, text]) => (text ? [{ label, text }] : []));
}

/** What a library creature casts a spell with, under the usual house rules. */
export function powerOnSheet(sheet: Values, spell: Values): Power {
  const { classes, innateLevel, innateAbility } = sheetForm.read(sheet);
  const own = classes.find((entry) => entry.class === spell.class) ?? classes[0];
  if (!own || spell.class === INNATE) {
    const modifier = abilityModifier(innateAbility);
    return { casterLevel: innateLevel, modifier, source: null, expandedCantrips: false };
  }
  const { source, lag } = CLASSES[own.class];
  return {
    casterLevel: own.casterLevel ?? Math.max(0, own.level - lag),
    modifier: abilityModifier(own.ability),
    source,
    expandedCantrips: source !== 'psychic',
  };
}

type Numbers = Record<'amount' | 'save' | 'duration', string>;

function atAnyLevel({ level }: Spell, details: Details): Numbers {
  const { amountKind, adjusted } = details;
  const formula = formulaWords(details);
  const hurts = amountKind === 'damage' || amountKind === 'nonlethal';
  const expansion = level === 0 && hurts && !adjusted ? ', expanded as a cantrip' : '';
  const kind = amountKind === 'damage' ? '' : `${KIND_WORDS[amountKind]} of `;
  return {
    amount: formula && kind + formula + expansion,
    save: saveWords(details),
    duration: durationWords(details),
  };
}

function withPower(spell: Spell, details: Details, power: Power): Numbers {
  const amount = amountFor(spell, power);
  const formula = amount && formulaText({ dice: amount.dice, bonus: sumOf(amount.modifiers) });
  return {
    amount: amount ? `${formula} ${KIND_WORDS[amount.kind]}` : '',
    save: saveWords(details, saveDc(spell, power)),
    duration: spanWords({ length: lengthAt(details, power.casterLevel), unit: details.unit }),
  };
}

export function castWords(values: Values, sheet?: Values): string {
  const details = spellForm.read(values);
  const spell = { id: '', name: '', level: Number(values.level ?? 1), details: values };
  const { amount, save, duration } = sheet
    ? withPower(spell, details, powerOnSheet(sheet, values))
    : atAnyLevel(spell, details);
  const { range, uses, cost } = details;
  return phrase([
    amount,
    save,
    details.attack && 'touch attack',
    details.condition,
    ...bonusWords(details.bonuses, BONUS_STATS),
    duration,
    range === 'fixed' ? `${details.feet} ft` : `${range} range`,
    details.area && 'an area',
    details.time !== 'standard' && `takes ${timeWords(details)}`,
    uses !== null && `${uses} a day`,
    cost !== null && `costs ${cost}`,
  ]);
}
