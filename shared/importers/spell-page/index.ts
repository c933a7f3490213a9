import { levelsIn } from '../../features/records/class-levels';
import { clipped } from '../../features/records/prose';
import {
  blankSpell,
  type Records,
  type SpellRecord,
  usualLevel,
  type Warn,
} from '../../features/records/records';
import { flattened, unshouted } from '../../features/records/scan';
import { MAX_NAME } from '../../kernel/forms/form';
import { refuse } from '../../kernel/refusal';
import { MAX_RECORDS } from '../common/limits';
import { amountIn } from './prose-amount';

// A spell as a book prints it: its name, labelled lines from "School" on, and then its text.

const LABELS = {
  school: 'School',
  level: 'Levels?',
  domain: '(?:Sub)?domains?|Bloodline|Mystery',
  castingTime: 'Casting Time',
  components: 'Components?',
  range: 'Range',
  area: 'Area',
  effect: 'Effect',
  target: 'Targets?(?:,? (?:or |and )?(?:Effect|Area))*',
  duration: 'Duration',
  savingThrow: 'Saving Throw',
  spellResistance: 'Spell Resistance|SR',
};

const LABELLED = new RegExp(
  `^(?:${Object.entries(LABELS)
    .map(([key, label]) => `(?<${key}>${label})`)
    .join('|')})\\b:? ?(?<value>.*)`,
  'i',
);
const FIRST_LINE = /^ *School:? (?:abj|con|div|enc|evo|ill|nec|tra|uni)/im;
const SECTION = /^(?:casting|effect|description)$/i;
const SOURCE = /^Source\b/;

type Lines = Partial<Record<keyof typeof LABELS, string>>;

/** A part with no label carries on the one before it, since both semicolons and line breaks fall inside values. */
function labelledIn(lines: readonly string[]): { labelled: Lines; text: string } {
  const labelled: Lines = {};
  let last: keyof Lines = 'school';
  for (const [index, line] of lines.entries()) {
    const isClosed = labelled.duration !== undefined || labelled.savingThrow !== undefined;
    const isText =
      /^description$/i.test(line) ||
      (!LABELLED.test(line) &&
        !SECTION.test(line) &&
        /^\p{Lu}/u.test(line) &&
        (isClosed || line.length > 60));
    if (isText)
      return {
        labelled,
        text: lines
          .slice(index)
          .filter((each) => !SECTION.test(each))
          .join(' '),
      };
    if (SECTION.test(line)) continue;
    for (const [place, part] of line.split(/; ?/).entries()) {
      const { value = '', ...keys } = LABELLED.exec(part)?.groups ?? {};
      const key = Object.keys(keys).find((each) => keys[each] && !(each in labelled)) as
        keyof Lines | undefined;
      if (key) labelled[(last = key)] = value;
      else labelled[last] += `${place > 0 ? ';' : ''} ${part}`;
    }
  }
  return { labelled, text: '' };
}

function readPage(name: string, lines: readonly string[], warn: Warn): SpellRecord {
  const { labelled, text } = labelledIn(lines);
  const {
    school = '',
    level = '',
    area,
    effect = '',
    castingTime,
    components,
    range,
    duration,
    savingThrow,
    spellResistance,
  } = labelled;
  const levels = levelsIn(level);
  return {
    ...blankSpell(unshouted(name)),
    ...Object.fromEntries(
      Object.entries({
        castingTime,
        components,
        range,
        duration,
        savingThrow,
        spellResistance,
      }).filter(([, cell]) => cell),
    ),
    school: /^\w+/.exec(school)?.[0].toLowerCase() ?? null,
    descriptors: /\[(.*?)\]/.exec(school)?.[1] ?? null,
    levels,
    level: usualLevel(levels),
    area: area ?? (/radius|cone|spread|burst/i.test(effect) ? effect : null),
    damage: amountIn(text, warn),
    summary: /^.*?\.(?= |$)/.exec(text)?.[0] ?? (text || null),
    text,
  };
}

export function hasSpellPage(text: string): boolean {
  return FIRST_LINE.test(text);
}

export function readSpellPages(text: string): Records {
  const lines = text
    .split('\n')
    .map((line) => flattened(line).trim())
    .filter((line) => line !== '' && !SOURCE.test(line));
  const starts = lines.flatMap((line, index) => (FIRST_LINE.test(line) ? [index] : []));
  if (starts.length > MAX_RECORDS) refuse('invalid', 'That text holds too many spells.');
  if (starts[0] === 0)
    refuse('invalid', 'The spell has no name. Put it on the line above “School”.');

  const warnings: string[] = [];
  const spells = starts.map((start, place) => {
    const name = lines[start - 1] ?? '';
    const end = (starts[place + 1] ?? lines.length + 1) - 1;
    return readPage(name, lines.slice(start, end), (problem) =>
      warnings.push(`${clipped(name, MAX_NAME)}: ${problem}`),
    );
  });
  return { creatures: [], spells, warnings };
}
