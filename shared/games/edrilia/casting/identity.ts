import { spellKey } from '../../../features/library/catalogue';
import type { Values } from '../../../kernel/forms/field';
import type { Spell } from '../../../kernel/model/combatant';
import { once, oncePer } from '../../../kernel/once';
import { bookSpells } from '../content/spells';
import { SPELL_FACTS } from '../content/starters/spell-facts';

// Counterspells go by which spell a spell is. For a spell of the book that is noted in `countsAs`
// when it is first saved, and outlasts any renaming. A GM's own spell is itself under any name.

/** Each counters the other. */
export const OPPOSED_SPELLS = [
  ['haste', 'slow'],
  ['bless', 'bane'],
  ['cause fear', 'remove fear'],
  ['enlarge person', 'reduce person'],
  ['chill metal', 'heat metal'],
  ['consecrate', 'desecrate'],
  ['hallow', 'unhallow'],
  ['good hope', 'crushing despair'],
  ['bestow curse', 'remove curse'],
  ['antipathy', 'sympathy'],
  ['rock to mud', 'mud to rock'],
];

/** One key for the ways in which a spell's name is written. */
export function identityNamed(name: string): string {
  return spellKey(name)
    .replace(/^transmute /, '')
    .replace(/^(.+) greater$/, 'greater $1');
}

const bookIdentities = once(() => new Set(bookSpells().map(({ name }) => identityNamed(name))));

function textIn(value: unknown): string {
  return typeof value === 'string' ? value.trim() : '';
}

export function identityIn({ countsAs, name }: Values): string {
  return identityNamed(textIn(countsAs) || textIn(name));
}

export const identityOf = oncePer(({ details, name }: Spell) => identityIn({ ...details, name }));

export function withIdentity(values: Values): Values {
  const identity = identityIn(values);
  return !textIn(values.countsAs) && bookIdentities().has(identity)
    ? { ...values, countsAs: identity }
    : values;
}

const FACTS = new Map([...SPELL_FACTS].map(([name, facts]) => [identityNamed(name), facts]));

/** What the book says of a spell stands wherever a short form is silent, as those of format 1 are. */
export function withFacts(values: Values): Values {
  const isInSteps = values.action && !values.amount;
  const facts = isInSteps ? null : FACTS.get(identityIn(values));
  return facts ? { ...facts, ...values } : values;
}
