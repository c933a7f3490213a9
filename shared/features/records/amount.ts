import { diceCount, formulaSchema, type Formula } from '../../kernel/dice/notation';
import type { HarmKind } from '../../kernel/model/combatant';
import { shorthand } from './shorthand';

/** The part of an amount that comes again for every so many caster levels. */
export interface Growth {
  step: Formula;
  levels: number;
  mostSteps: number | null;
}

/** Damage or healing as a spell list writes it. With neither part, the list says that there is none. */
export interface WrittenAmount {
  /** Null where the words do not say. */
  kind: HarmKind | null;
  fixed: Formula | null;
  growth: Growth | null;
}

export const NO_AMOUNT: WrittenAmount = { kind: null, fixed: null, growth: null };

const DAMAGE_TYPES =
  'acid|cold|electric(?:ity|al)?|fire|force|sonic|lightning|thunder|ice|frost|heat|impact|' +
  'bludgeoning|piercing|slashing|necrotic|radiant|psychic|(?:un)?holy|untyped|negative(?: energy)?';
/** In order, so that "nonlethal damage" is not damage as well. */
const KIND_WORDS: [HarmKind, RegExp][] = [
  ['temporary', /\btemp(?:orary)?\b\.?/g],
  ['nonlethal', /\b(?:non-? ?lethal|subdual)(?: damage| dmg)?\b/g],
  ['healing', /\b(?:heal(?:s|ing|ed)?|cures?|restores?)\b/g],
  ['damage', new RegExp(`\\b(?:damage|dmg|${DAMAGE_TYPES})\\b`, 'g')],
];
const FILLER = /\b(?:hit points?|points?|pts?|hp|hits|of|deals?|flat)\b|\.$/g;
const MAXIMUM = '(?:to a )?(?:max(?:imum)?|up to|at most|cap(?:ped at)?)';
const CAP = new RegExp(
  String.raw`[,;]? ?\(?(?:${MAXIMUM}[.:]? ?(?<after>[^()]+)|(?<=[(,;] ?)(?<before>[^(),;]+) max(?:imum)?)\)?$`,
);

const PART = String.raw`\d*d\d+|\d+|\([\dd+-]+\)`;
/** The ways to write a term that grows. What a pattern leaves out is 1. */
const GROWING_TERMS = [
  String.raw`(?<step>${PART})/(?<levels>\d*)L`,
  String.raw`(?<step>${PART})\*?L`,
  String.raw`L\*(?<step>${PART})`,
  String.raw`\(?L(?:/(?<levels>\d+))?\)?(?: ?(?<step>d\d+))?`,
].map((pattern) => new RegExp(`^\\+?${pattern}$`));

function formulaOf(text: string): Formula | undefined {
  return formulaSchema.safeParse(text.replace(/^\((.*)\)$/, '$1')).data;
}

function withoutKinds(text: string): { kinds: HarmKind[]; rest: string } {
  const kinds: HarmKind[] = [];
  let rest = text;
  for (const [kind, words] of KIND_WORDS) {
    const without = rest.replace(words, ' ');
    if (without !== rest) kinds.push(kind);
    rest = without;
  }
  rest = rest
    .replace(FILLER, ' ')
    .replace(/\s+/g, ' ')
    .replace(/\( ?\)/g, '')
    .replace(/ ?([+*/-]) ?/g, '$1');
  return { kinds, rest: rest.replace(/^[ :]+|[ ,]+$/g, '') };
}

function growthIn(term: string): Growth | null {
  const match = GROWING_TERMS.map((pattern) => pattern.exec(term)).find(Boolean);
  const step = match && formulaOf(match.groups?.step ?? '1');
  const levels = Number(match?.groups?.levels || 1);
  return step && levels > 0 ? { step, levels, mostSteps: null } : null;
}

function diceOf(formula: Formula | null, sides: number): number {
  return diceCount(formula?.dice.filter((dice) => dice.sides === sides) ?? []);
}

/** A cap counts levels, dice or points. It is NaN where it cannot be told which. */
function stepsWithin(cap: string, fixed: Formula | null, { step, levels }: Growth): number {
  const [, before, after] = /^(?:L ?(\d+)|(\d+)(?:st|nd|rd|th)?[ -]?L)$/.exec(cap) ?? [];
  if (before ?? after) return Math.floor(Number(before ?? after) / levels);

  const [die, otherDie] = step.dice;
  const most = formulaOf(cap.replace(/ dice$/, `d${die?.sides}`));
  if (!most || otherDie) return NaN;
  if (!die) {
    const isTotal = most.dice.length > 0 || (fixed?.dice.length === 0 && !cap.startsWith('+'));
    return (most.bonus - (isTotal ? (fixed?.bonus ?? 0) : 0)) / step.bonus;
  }
  // "2d6/level (max 10)" could be ten dice or ten levels.
  if (most.dice.length === 0)
    return die.count === 1 && !fixed?.dice.length && !cap.startsWith('+') ? most.bonus : NaN;
  return (diceOf(most, die.sides) - diceOf(fixed, die.sides)) / die.count;
}

/**
 * "2d8+3 healing", "3d6+2/level", "1d6 per three levels (max 5d6)". "Per level" belongs to the term
 * that it follows. Null unless every word is understood, since half a formula is a wrong number.
 */
export function readAmount(text: string): WrittenAmount | null {
  const words = shorthand(text).replace(/ and (?=\d)/g, '+');
  if (/^(?:none|no|no damage|0)$/.test(words)) return NO_AMOUNT;
  const { kinds, rest } = withoutKinds(words);
  const { after, before } = CAP.exec(rest)?.groups ?? {};
  const cap = (after ?? before)?.trim();
  const terms = rest
    .replace(CAP, '')
    .trim()
    .split(/(?=[+-](?![^(]*\)))/);
  const [growing, secondGrowing] = terms.filter((term) => term.includes('L'));
  const fixedText = terms.filter((term) => term !== growing).join('');

  const fixed = fixedText === '' ? null : formulaOf(fixedText.replace(/^-/, '0-'));
  const growth = growing === undefined ? null : growthIn(growing);
  // Without dice, "1-6" is a spread or a date, and no subtraction.
  const isSpread = !rest.includes('d') && rest.includes('-');
  if (fixed === undefined || isSpread || secondGrowing || kinds.length > 1) return null;

  const kind = kinds[0] ?? null;
  if (!growth) return fixed && !growing && !cap ? { kind, fixed, growth } : null;
  if (!cap) return { kind, fixed, growth };
  const mostSteps = stepsWithin(cap, fixed, growth);
  return Number.isInteger(mostSteps) && mostSteps > 0
    ? { kind, fixed, growth: { ...growth, mostSteps } }
    : null;
}
