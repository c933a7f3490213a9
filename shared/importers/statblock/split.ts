import { CLASSES, SIZES, TYPES } from '../../features/records/vocabulary';
import { refuse } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { MAX_RECORDS } from '../common/limits';
import { nameEnding, type FoundName } from './name';
import { DASH, lastMatch, masked } from '../../features/records/scan';

/** How far above its first statistic a stat block's name, or its flavour text, can stand. */
const REACH = 1000;
/** A real block repeats these labels a few times, in its tactics and its special abilities. */
const MAX_LABELS = 10 * MAX_RECORDS;

// No word boundary before "Init" or "CR": a lost line break glues them to the word before.
const FIRST_STATISTIC = new RegExp(
  `(?<init>init[:.]?\\s{0,20}(?:\\+|${DASH})?\\s{0,4}\\d)|ac(?<![a-z]ac):?\\s{0,20}\\d`,
  'gi',
);
const CR = new RegExp(`cr:?\\s{0,20}(?:[\\d½⅓¼⅙⅛]|${DASH})`, 'gi');
const XP = /xp:?\s{0,20}\d/gi;
const TYPE_LINE = new RegExp(
  `(?:\\b(?:[lnc][gne]|n)\\*?\\s{1,20})?(?:${SIZES})\\s{1,20}(?:${TYPES})`,
  'gi',
);
const CLASS_LINE = new RegExp(`\\n[^\\n]{0,80}\\b(?:${CLASSES}) \\d{1,2}\\s*$`, 'i');
const SENTENCE_END = /[a-z]{3}\.\s/i;
/** Tactics restate the numbers of a creature without its spells or its rage. */
const RESTATEMENT = /base\s{1,20}statistics|statistics\s{1,20}are/gi;

export interface StatBlock {
  name: string;
  isNameGuessed: boolean;
  /** From the challenge rating to the creature's type. */
  header: string;
  /** From the initiative on. */
  body: string;
  text: string;
}

interface Opening extends FoundName {
  textStart: number;
  headerStart: number;
  bodyStart: number;
}

/** Where the header begins in the text above a statistic, if that text ends with one. */
function headerIn(lead: string): number | undefined {
  const restated = lastMatch(RESTATEMENT, lead)?.index ?? -1;
  const [rating, xp, type] = [CR, XP, TYPE_LINE].map((pattern) => {
    const index = lastMatch(pattern, lead)?.index;
    return index !== undefined && index > restated ? index : undefined;
  });
  const isProse = (from: number, to?: number): boolean => SENTENCE_END.test(lead.slice(from, to));

  if (rating !== undefined) {
    // "Summon (any one CR 19 demon)" is the end of the creature before; "Ogre (CR 3)" is not.
    const isRemark = masked(lead)[rating - 1] === '_';
    const leadsToXp = xp !== undefined && xp > rating;
    if (leadsToXp || !(isRemark || isProse(rating, type))) return rating;
  }
  if (xp !== undefined && !isProse(xp, type)) return xp;
  if (type === undefined || isProse(type)) return undefined;
  const classLine = lead.slice(0, type).search(CLASS_LINE);
  return classLine > 0 ? classLine : type;
}

/** A book repeats the name as a title, with a sentence of flavour between the two. */
function titleIn(lead: string, { name, index }: FoundName): number {
  const title = lead
    .slice(0, index)
    .toLowerCase()
    .replaceAll('\r', '\n')
    .lastIndexOf(`\n${name.toLowerCase()}\n`);
  const holdsStatistics = /\+\d|\d,/.test(lead.slice(title, index));
  return title < 0 || holdsStatistics ? index : title + 1;
}

function openings(text: string): Opening[] {
  const found: Opening[] = [];
  let labels = 0;
  let previousEnd = 0;
  for (const { 0: label, index: bodyStart, groups } of text.matchAll(FIRST_STATISTIC)) {
    if (++labels > MAX_LABELS) refuseTooMany();
    const leadStart = Math.max(previousEnd, bodyStart - REACH);
    const lead = text.slice(leadStart, bodyStart);
    const isFirst = found.length === 0;
    const isInit = groups?.init !== undefined;
    previousEnd = bodyStart + label.length;

    // An armor class opens a block only where the initiative was left out.
    if (!isInit && !/\b(?:touch|hp):?\s{0,20}\d/i.test(text.slice(bodyStart, bodyStart + 120)))
      continue;
    const header = headerIn(lead);
    const standsAlone = isInit && /\n[^\S\n]{0,20}$/.test(lead) && lead.search(RESTATEMENT) < 0;
    if (header === undefined && !isFirst && !standsAlone) continue;

    const headerStart = leadStart + (header ?? lead.length);
    const named = nameEnding(lead.slice(0, header), text.slice(headerStart, headerStart + REACH));
    const textStart = isFirst && leadStart === 0 ? 0 : leadStart + titleIn(lead, named);
    if (found.push({ ...named, textStart, headerStart, bodyStart }) > MAX_RECORDS) refuseTooMany();
  }
  return found;
}

function refuseTooMany(): never {
  return refuse('invalid', `That text holds more than ${grouped(MAX_RECORDS)} stat blocks.`);
}

/** Cuts a text where each creature begins. */
export function splitStatBlocks(text: string): StatBlock[] {
  return openings(text).map(({ name, isGuess, textStart, headerStart, bodyStart }, index, all) => {
    const end = all[index + 1]?.textStart;
    return {
      name,
      isNameGuessed: isGuess,
      header: text.slice(headerStart, bodyStart),
      body: text.slice(bodyStart, end),
      text: text.slice(textStart, end).trim(),
    };
  });
}
