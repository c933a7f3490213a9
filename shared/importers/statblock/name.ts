import { capitalised } from '../../kernel/text';

const LONGEST_NAME = 80;
/** Lines longer than this were not wrapped by anyone. */
const WIDEST_COLUMN = 200;
/** In a column this narrow, even a name on a line of its own may have been wrapped. */
const NARROW_COLUMN = 40;
const SMALL_WORD = /^(?:of|the|and|in|with)$/;

export interface FoundName {
  name: string;
  /** Where it begins in the text that was searched. */
  index: number;
  /** Nothing but capitals told it from the words before it. */
  isGuess: boolean;
}

/** Where the last line begins, counting lines that were wrapped as one. */
function lineStart(lead: string, following: string): { start: number; runsOn: boolean } {
  const lengths = following.match(/[^\r\n]+/g)?.map((line) => line.trimEnd().length) ?? [];
  const width = Math.max(0, ...lengths);
  const keepsItsLines = /^ {0,20}init/im.test(following) && !/\S +xp \d/i.test(following);
  const mayWrap = width <= WIDEST_COLUMN && (width < NARROW_COLUMN || !keepsItsLines);

  const lines = lead.replace(/\r(?!\n)/g, '\n').split('\n');
  let line = lines.pop() ?? '';
  let start = lead.length - line.length;
  let isWrapped = false;
  for (const above of lines.toReversed()) {
    const words = above.trim();
    if (!words) break;
    const [firstWord = ''] = line.trim().split(/\s/, 1);
    const wasFull = mayWrap && words.length + 1 + firstWord.length > width;
    const isStatistic = keepsItsLines && /\d/.test(words);
    if (isStatistic || !(wasFull || words.endsWith(','))) return { start, runsOn: isWrapped };
    start -= above.length + 1;
    line = above;
    isWrapped = true;
  }
  return { start, runsOn: false };
}

/** Where the closing run of capitalised words begins. */
function capitalsStart(text: string): number {
  const words = [...text.matchAll(/[^\s.)]+[.)]*/g)].reverse();
  const isShouted = /^\P{Ll}{3,}$/u.test(words[0]?.[0] ?? '');
  const belongs = isShouted ? /^\(?\p{Lu}[^\p{Ll}.;:]*$/u : /^\(?\p{Lu}[^.;:]*$/u;
  let start = words[0]?.index ?? 0;
  for (const { 0: word, index } of words.slice(1)) {
    if (text.length - index > LONGEST_NAME) break;
    const endsRemark = word.endsWith(')') && !word.startsWith('(');
    if (belongs.test(word) && !endsRemark) start = index;
    else if (!SMALL_WORD.test(word)) break;
  }
  return start;
}

/** Books print names in capitals, which would shout in a list. */
function tidied(printed: string): string {
  const name = printed.replace(/[*#_]/g, '').replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME);
  if (name !== name.toUpperCase()) return name;
  return name.replace(/[\p{L}'’]+/gu, (word, index: number) => {
    const lower = word.toLowerCase();
    if (/^[IVX]+$/.test(word)) return word;
    return index > 0 && SMALL_WORD.test(lower) ? lower : capitalised(lower);
  });
}

/** The name that `lead` ends with. The text after it shows how the page was wrapped. */
export function nameEnding(lead: string, following: string): FoundName {
  const trimmed = lead.slice(0, lead.replace(/[\s(|,:*–—-]/g, ' ').trimEnd().length);
  const { start, runsOn } = lineStart(trimmed, following);
  const line = trimmed.slice(start);
  const holdsMore = /\p{L}{3}[.!?]\s|[;+]|\b(?:treasure|gear|languages)\s/iu.test(line);
  const endsSentence = /^\s*(?:\p{Ll}|\(|\d+ gp)[^]*\p{Lu}/u.test(line);
  const isGuess = runsOn || holdsMore || endsSentence || line.trim().length > LONGEST_NAME;
  const index = start + (isGuess ? capitalsStart(line) : 0);
  return { name: tidied(trimmed.slice(index)), index, isGuess };
}
