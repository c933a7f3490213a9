// The bonuses that a stat block prints after its saves, which count against some things only.

import { type SourcedBonus, UNTYPED } from '../../../actions/numbers/bonuses';
import { readSaveLine, type SaveBonus } from '../../../features/records/save-line';
import { readOnce } from '../../../features/sheets/fight-fields';
import type { World } from '../../../kernel/rules/world';
import { ALIGNMENTS } from './alignments';
import { OF_THE_MIND } from './nature';
import { ENERGIES, type Save, SCHOOLS, sheetForm } from './sheet';

/** What a save knows itself to be against, if it knows anything. */
const TOLD = [
  ...['spell', 'poison', 'disease', 'paralysis', 'sleep', 'death', 'language-dependent'],
  ...['mind-affecting', 'fear', 'charm', 'compulsion', ...SCHOOLS, ...ENERGIES],
];
/** A spell also knows who cast it. */
const TOLD_OF_A_SPELL = [...TOLD, ...ALIGNMENTS, 'fey'];

/** "Enchantments" and "enchantment effects" are one thing. */
function stemOf(words: string): string {
  const bare = words.replace(/ (?:effects?|abilities|opponents|creatures)$/, '');
  const school = SCHOOLS.find((each) => bare === `${each} spells`);
  return school ?? bare.replace('mind affecting', 'mind-affecting').replace(/(?<!i)s$/, '');
}

/** A spell-like ability is a spell here, so beside spells it adds nothing. Nor does a bare "effects". */
function stemsOf({ against }: SaveBonus): string[] {
  const stems = against.map(stemOf).filter((stem) => stem !== 'effect');
  return stems.filter((stem) => stem !== 'spell-like' || !stems.includes('spell'));
}

const printedOn = readOnce((stats) =>
  readSaveLine(sheetForm.read(stats).saveBonuses).map((bonus) => ({
    ...bonus,
    stems: stemsOf(bonus),
  })),
);

function isForAnother(words: string, save: Save): boolean {
  const [named] = /^(?:fort|ref|will)/.exec(words.toLowerCase()) ?? [];
  return named !== undefined && !save.startsWith(named);
}

/** Those that count against this, and the words of those that only the GM can judge. */
export function saveBonusesOf(
  world: World,
  id: string,
  save: Save,
  against: readonly string[],
): { bonuses: SourcedBonus[]; doubts: string[] } {
  const printed = printedOn(world, id);
  const [bonuses, doubts]: [SourcedBonus[], string[]] = [[], []];
  if (printed.length === 0) return { bonuses, doubts };
  const isOfMind = against.some((word) => OF_THE_MIND.includes(word));
  const faced = [...against.map(stemOf), ...(isOfMind ? ['mind-affecting'] : [])];
  const told = faced.length === 0 ? [] : faced.includes('spell') ? TOLD_OF_A_SPELL : TOLD;
  for (const { words, value, type, stems, against: own } of printed) {
    const met = own.find((each) => faced.includes(stemOf(each)));
    const isInDoubt =
      value === null ? !isForAnother(words, save) : stems.some((stem) => !told.includes(stem));
    if (value !== null && met)
      bonuses.push({ label: `vs. ${met}`, origin: words, type: type || UNTYPED, value });
    else if (isInDoubt) doubts.push(words);
  }
  return { bonuses, doubts };
}
