import { readAmount } from '../../features/records/amount';
import type { Warn } from '../../features/records/records';

const LONGEST_TEXT = 20_000;
const DICE = /\b\d{1,3}d\d{1,3}\b/g;
const GROWTH = String.raw`(?: ?\/ ?| per | for (?:each|every) )(?:\w{1,6} )?(?:caster )?levels?(?: you (?:have|possess))?`;

/** "1d8 points of fire damage + 1 point per caster level (maximum +5)". */
const AMOUNT = new RegExp(
  String.raw`(?<dice>\d{1,3}d\d{1,3}(?: ?\+ ?\d{1,3})?) (?:points? of )?(?<kind>(?:[a-z]{1,12} ){0,2}damage|(?:temporary )?hit points)` +
    String.raw`(?<growth>,? (?:\+|plus) ?\d{1,2}(?: points?)?${GROWTH}|${GROWTH})?` +
    String.raw`(?<cap>,? \(?(?:to a )?max(?:imum|\.)? (?:of )?\+?\d{1,3}(?:d\d{1,3})?(?: ?\+ ?\d{1,3})?)?`,
  'i',
);

/**
 * The dice in a spell's description, as a spell list would write them. Only a lone amount is taken,
 * and only if its sentence says no more of levels or rounds, since half a formula is a wrong number.
 */
export function amountIn(description: string, warn: Warn): string | null {
  const text = description.slice(0, LONGEST_TEXT);
  const found = AMOUNT.exec(text);
  if (!found) return null;
  const { dice = '', kind = '', growth = '', cap = '' } = found.groups ?? {};
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  const sentence = `${before.split('. ').at(-1)} ${after.split('. ')[0]}`;
  const isAlone =
    `${before} ${after}`.match(DICE) === null &&
    !/\blevels?\b/i.test(after) &&
    !/\b(?:rounds?|levels?|max\w*|plus)\b/i.test(sentence);
  const heals = /\b(?:cures?|heals?|restores?|regains?) $/i.test(before);
  const most = cap && ` (max ${/[+\d].*/.exec(cap)?.[0]})`;
  const amount = `${dice}${growth.replace(/^,| you \w+$/g, '')}${most} ${heals ? 'healing' : kind}`;
  if (isAlone && readAmount(amount)) return amount;
  warn('its text says more of its dice than can be read, so they are left to you.');
  return null;
}
