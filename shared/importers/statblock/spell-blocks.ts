import type { ListedSpell, SpellBlock, Warn } from '../../features/records/records';
import { CLASSES, className } from '../../features/records/vocabulary';
import { before, masked, numberAt } from '../../features/records/scan';
import { readEntries } from './spell-names';

const MOST_BLOCKS = 20;
const MOST_LINES = 30;

/** The middle of "Spell-Like" is loose, because it gets wrapped and mistyped. */
const HEADING =
  /(?:(?:spells|extracts|formulae) (?:(?<known>known)|(?<prepared>prepared|memori[sz]ed))|spell[- ]{0,2}l[a-z]{2,4} abilit(?:y|ies)|psychic magic):? ?(?<remark>\(_*\))?/gi;
/** What stands before a heading and says whose it is: "Wizard (Evoker)", "Arcane School". */
const OWNER = new RegExp(
  `(?:(${CLASSES})(?: \\(_*\\))?|domain|bloodline|(?:arcane )?school|racial|gnome|tiefling|aasimar|drow) $`,
  'i',
);
const FREQUENCY =
  '(?<uses>(?<!\\d)\\d{1,2})(?: rounds| minutes)?/(?<period>day|hour|week|month|year)(?: each)?';
const LEVEL = '(?<level>(?<!\\d)\\d)(?:st|nd|rd|th)?(?:[ -]level)?|(?<cantrips>cantrips|orisons)';
/** Some PDFs lose the dash. A label must then be a word of its own, and a bare digit is none but 0. */
const LOST_DASH =
  '(?<=(?: \\d(?:st|nd|rd|th)| 0|\\d/day|\\d pe| at will| constant)(?: \\(_{0,30}\\))?) (?=[a-z])';
/** Others lose the space too: "3/dayhaste". A remark is enough to make a bare digit a label. */
const GLUED =
  '(?<=\\d(?:st|nd|rd|th)|\\d/day|at will)(?=[a-z]{3})|(?<=\\d ?\\(_{5,30}\\)) ?(?=[a-z])|(?<=\\))(?=[a-z])';
const POOL = '(?<!\\d)(?<pool>\\d{1,3}) ?pe\\b';
/** "3rd (5/day)-", "0-", "At will-", "3/day-", "12 PE-". */
const LINE_LABEL = new RegExp(
  `(?:${FREQUENCY}|${POOL}|${LEVEL}|constant|at[ -]will)(?: ?\\(_*\\))?(?: ?[-:]|${LOST_DASH}|${GLUED})`,
  'gi',
);
/** The labels that can follow a block. A few are also words in spells' names, but not last in them. */
const BLOCK_END =
  /statistics|tactics|str:? ?[\d-]{1,3},? dex|base atk|(?:before|during) combat|special (?:attacks|abilities)|ecology|d domain spell|\* ?(?:these|this|see|already)|-{4}|(?:opposition|prohibited) schools?|(?<![,-] ?)(?:domains?|bloodline|mystery|patron|melee|ranged|feats|skills) /i;
/** Any other label shows by its capital, in a list that is otherwise in lower case. */
const OTHER_LABEL =
  /(?<=(?:\b[a-z]{2,20}|\)) )(?<!\b(?:of|from|against|the|or|and|greater|lesser|mass) )(?:[MS] [a-z]|[A-Z][a-z])/;

const DC = /\bdc ?(\d{1,2})/i;

/** `heading` is the label as it is printed, with its remark. */
function readLine(
  label: RegExpExecArray | undefined,
  { heading, list }: Record<'heading' | 'list', string>,
  kind: SpellBlock['kind'],
  warn: Warn,
): ListedSpell[] {
  const { uses, period, level, cantrips, pool } = label?.groups ?? {};
  const { entries, unread } = readEntries(list);
  if (unread[0]) warn(`“${unread[0].slice(0, 40)}” in a spell list was not read as a spell`);
  if (period && period.toLowerCase() !== 'day')
    warn(`${uses}/${period.toLowerCase()} was read as ${uses}/day`);

  const isInnate = kind === 'spell-like';
  const listedLevel = cantrips ? 0 : level ? Number(level) : null;
  return entries.map(({ name, remarks, metamagic }) => ({
    name,
    level: isInnate ? numberAt(/\(level (\d)\b/i, remarks) : listedLevel,
    dc: numberAt(DC, remarks) ?? numberAt(DC, heading),
    ...(pool && { cost: numberAt(/(\d{1,2}) ?pe\b/i, remarks) }),
    uses: !isInnate ? null : uses ? Number(uses) : numberAt(/(\d{1,2})\/day/i, remarks),
    school: null,
    castingTime: null,
    ...(metamagic && { metamagic }),
  }));
}

function readLists(
  text: string,
  kind: SpellBlock['kind'],
  warn: Warn,
): Pick<SpellBlock, 'spells' | 'pool'> {
  const hidden = before(BLOCK_END, masked(text));
  const labels = [...hidden.matchAll(LINE_LABEL)].slice(0, MOST_LINES);
  const lines = labels.length > 0 ? labels : [undefined];
  const pool = labels.find(({ groups }) => groups?.pool)?.groups?.pool;
  const spells = lines.flatMap((label, index) => {
    const start = label ? label.index + label[0].length : 0;
    const line = hidden.slice(start, labels[index + 1]?.index);
    const isLowerCase = /^ ?[a-z]/.test(line);
    const { length } = isLowerCase ? before(OTHER_LABEL, line) : line;
    const heading = text.slice(label?.index ?? 0, start);
    return readLine(label, { heading, list: text.slice(start, start + length) }, kind, warn);
  });
  return { spells, ...(pool && { pool: Number(pool) }) };
}

/** Where the first spell block begins in masked text, with the words that say whose it is. */
export function spellsStart(hidden: string): number {
  const lead = before(HEADING, hidden);
  const owner = OWNER.exec(lead.slice(-60)) ?? /(?<= )(?:[A-Z][a-z]+ ){1,3}$/.exec(lead.slice(-60));
  return lead.length === hidden.length ? lead.length : lead.length - (owner?.[0].length ?? 0);
}

/** Finds the spell blocks in a flattened stat block. */
export function readSpellBlocks(body: string, warn: Warn): SpellBlock[] {
  const hidden = masked(body);
  const proseStart = before(/tactics|statistics|special abilities|base atk/i, hidden).length;
  const headings = [...hidden.matchAll(HEADING)]
    .filter(({ 0: heading, index, groups }) => {
      // Prose mentions spell-like abilities too, but no list follows it.
      const next = hidden.slice(index + heading.length, index + heading.length + 60);
      const labelAt = next.search(LINE_LABEL);
      return (labelAt >= 0 && labelAt <= 3) || (index < proseStart && groups?.remark !== undefined);
    })
    .slice(0, MOST_BLOCKS)
    .map(({ 0: heading, index, groups }) => {
      const owner = OWNER.exec(hidden.slice(Math.max(index - 60, 0), index));
      const kind: SpellBlock['kind'] = groups?.known
        ? 'known'
        : groups?.prepared
          ? 'prepared'
          : 'spell-like';
      const start = index - (owner?.[0].length ?? 0);
      return { kind, owner: owner?.[1], start, index, end: index + heading.length };
    });

  return headings.map(({ kind, owner, index, end }, position) => {
    const heading = body.slice(index, end);
    return {
      kind,
      className: owner ? className(owner) : null,
      casterLevel: numberAt(/\b(?:cl|caster level):? ?(\d{1,2})/i, heading),
      concentration: numberAt(/\bconc(?:entration|\.)?:? ?([+-]? ?\d{1,2})/i, heading),
      ...readLists(body.slice(end, headings[position + 1]?.start), kind, warn),
    };
  });
}
