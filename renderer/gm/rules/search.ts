import { comparable } from '../../../shared/kernel/text';

/** Each game keeps the spelling of its own text, and a GM may type either. */
const SPELLINGS = [
  ['ageing', 'aging'],
  ['armour', 'armor'],
  ['centre', 'center'],
  ['channelling', 'channeling'],
  ['colour', 'color'],
  ['defence', 'defense'],
  ['duelling', 'dueling'],
  ['duellist', 'duelist'],
  ['favour', 'favor'],
  ['labelled', 'labeled'],
  ['manoeuvre', 'maneuver'],
  ['stabilis', 'stabiliz'],
  ['traveller', 'traveler'],
] as const;

/** Whether the text holds every word sought, whole or in part, in British or American spelling. */
export function mentionsAll(text: string, sought: string): boolean {
  const plain = comparable(text);
  const respelled = SPELLINGS.flatMap(([british, american]) => [
    plain.replaceAll(british, american),
    plain.replaceAll(american, british),
  ]);
  return comparable(sought)
    .split(' ')
    .every((word) => [plain, ...respelled].some((version) => version.includes(word)));
}
