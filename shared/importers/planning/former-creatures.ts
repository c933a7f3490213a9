import type { LibraryRuleset } from '../../features/library/catalogue';
import { startersOf } from '../../features/library/check';
import { blankCreature } from '../../features/records/records';
import { flattened } from '../../features/records/scan';
import { attacksIn } from '../../features/sheets/fight-fields';
import type { Json, Values } from '../../kernel/forms/field';
import { type Entry, keyOf } from '../../kernel/model/entry';
import { resultOf } from '../../kernel/refusal';
import { baseName } from '../../kernel/text';
import { readStatBlocks } from '../statblock';
import { readCombat } from '../statblock/combat';
import { fightValues } from './fight-values';

function numbersIn(values: Values): string {
  return attacksIn(values)
    .map(({ bonuses, damage }) => [bonuses, damage])
    .join();
}

/** Format 1's starters had a few lines in the place of a stat block. Unedited, they stand for today's starter. */
function fromFragment(ruleset: LibraryRuleset, name: string, text: string): Values {
  const lines = text
    .replace(/^(?:Special|Breath|Defence) .*/gm, '')
    .replace(/(?<=^Melee .*)\nMelee /m, ', ');
  const own = fightValues(ruleset, {
    ...blankCreature(name),
    combat: {
      ...readCombat('', flattened(lines)),
      defences: /^Defence (.*)/m.exec(text)?.[1] ?? '',
    },
  });
  const starter = startersOf(ruleset).get(keyOf('creature', baseName(name)))?.values;
  if (!starter || numbersIn(own) === '' || numbersIn(own) !== numbersIn(starter)) return own;
  return Object.fromEntries(Object.entries(starter).filter(([key]) => FIGHT_KEYS.includes(key)));
}

/** The fields that a sheet of format 1 lacks. */
const FIGHT_KEYS =
  `melee ranged defences abilities gear creatureType flatFootedAc deflection perception strength
  dexterity intelligence wisdom charisma baseAttack cmb cmd finesse speed reach feats saveBonuses`.split(
    /\s+/,
  );

/** For a creature that was stored before sheets had attacks: those of its stat block. */
export function fightInStatBlock(ruleset: LibraryRuleset, { name, statBlock }: Values): Values {
  if (typeof statBlock !== 'string' || statBlock === '') return {};
  const read = resultOf(() => readStatBlocks(statBlock));
  const record = read.ok ? read.value.creatures[0] : undefined;
  const values = record
    ? fightValues(ruleset, record)
    : fromFragment(ruleset, String(name), statBlock);
  const fits = ([key, value]: [string, Json]): boolean =>
    resultOf(() => ruleset.sheetForm.read({ [key]: value })).ok;
  return Object.fromEntries(Object.entries(values).filter(fits));
}

export function withFightInStatBlock(ruleset: LibraryRuleset, entry: Entry): Entry {
  return entry.kind === 'creature'
    ? { ...entry, values: { ...fightInStatBlock(ruleset, entry.values), ...entry.values } }
    : entry;
}
