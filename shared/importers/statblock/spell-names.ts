import { masked } from '../../features/records/scan';

const LONGEST_NAME = 60;
/** No level of any list holds this many. */
const MOST_ENTRIES = 100;

/** Entries end at a comma, or where one was forgotten after a remark. A tag can follow a remark. */
const ENTRY = /[^,;(]+(?:\(_*\)?(?:(?![A-Z][a-z])[^,;(a-z]){0,6}){0,4}/g;
const METAMAGIC =
  /^(?:(?:quickened|maximi[sz]ed|empowered|extended|enlarged|widened|heightened|intensified|stilled|still|silenced|silent(?! image| table)) )+/i;
/** Superscripts for a domain or a source book lose their height when copied: "aidD", "beast shape IIUM". */
const TAG =
  /(?:(?<=[a-z]) ?(?![IVX]+$)(?<! (?=[IVX]))[A-Z][A-Z\d]{0,4}|(?<= [IVX]{1,4}) ?[A-HJ-UWYZ][A-Z\d]{0,4}|(?<=[a-z])\d(?:st|nd|rd|th))$/;
const BOOK = /(?:apg|acg|iswg)$/;
const LONE_TAG = /^(?:[A-Z]{1,4}|\P{L}*)$/u;
const TRAILING_ADJECTIVE = /^(?:greater|lesser|mass|communal)$/i;
const NOT_A_NAME = /^(?:\d|additional |any |other |plus |see (?:below|text))/i;
/** Short forms that books use to make a list fit its column. */
const SHORT_FORMS = new Map([
  ['d.', 'detect'],
  ['g.', 'greater'],
  ['r.', 'read'],
  ['trans.', 'transmute'],
]);

interface Entry {
  name: string;
  /** Its counts, DCs and other remarks, as printed. */
  remarks: string;

  /** The words for feats that were taken off its name. */
  metamagic: string;
}

function withoutMarks(printed: string): string {
  return printed
    .replace(/[*†‡_\u00b2\u00b3\u00b9\u02b0-\u02b8\u1d2c-\u1d61\u2070-\u2079]/g, '')
    .replace(/ﬁ|ﬂ|ﬀ/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/(?<=\p{L})- (?=\p{L})/gu, '')
    .replace(/^[ :.-]+|[ .-]+$/g, '')
    .replace(/^(?:or|and) /i, '')
    .replace(/^grant (?:up to )?\d wish(?:es)?$/i, 'wish')
    .replace(/^[a-z]+\./, (short) => SHORT_FORMS.get(short) ?? short);
}

/** Splits one level's flattened list. Whatever does not look like a spell's name is `unread`. */
export function readEntries(list: string): { entries: Entry[]; unread: string[] } {
  // Where all is in capitals, they mark no tags.
  const text = /[a-z]/.test(list) ? list : list.toLowerCase();
  const entries: Entry[] = [];
  const unread: string[] = [];
  for (const { 0: hidden, index } of masked(text).matchAll(ENTRY)) {
    if (entries.length + unread.length >= MOST_ENTRIES) {
      unread.push(text.slice(index));
      break;
    }
    const [words = ''] = hidden.split('(', 1);
    const printed = withoutMarks(words.slice(0, 2 * LONGEST_NAME));
    const name = printed.replace(METAMAGIC, '').replace(TAG, '').replace(BOOK, '');
    const remarks = text.slice(index + words.length, index + hidden.length);
    const metamagic = (METAMAGIC.exec(printed)?.[0] ?? '').trim().toLowerCase();
    const previous = entries.at(-1);

    if (LONE_TAG.test(name) || /^any (?:one )?of the following$/i.test(name)) continue;
    if (previous && TRAILING_ADJECTIVE.test(name)) previous.name = `${name} ${previous.name}`;
    else if (name.length > LONGEST_NAME || NOT_A_NAME.test(name)) unread.push(printed);
    else entries.push({ name, remarks, metamagic });
  }
  return { entries, unread };
}
