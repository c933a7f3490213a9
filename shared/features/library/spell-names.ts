import { spellKey } from './catalogue';

// Reads a list of spells as a GM pastes it from a stat block or from their notes.

export interface NamedSpells<Spell> {
  /** Each once, in the order typed. */
  found: Spell[];
  missing: string[];
}

/** A semicolon, a tab or a line's end, unless it is inside a remark. */
const HARD_BREAK = /[\r\n]|[;\t](?![^()\r\n]*\))/;
const COMMA = /,(?![^()]*\))/;
/** No name is looked for across more commas than this. */
const MOST_COMMAS = 3;

const VARIANT = /^(?:greater|lesser|mass|communal)$/i;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;
/** "3rd—", "1st (5/day) -", "At will:" and "Level 2:". */
const HEADING = /^(?:\d|at will|constant|level \d|cantrips|orisons)[^—–:]*?(?:[—–:]|\s-\s|--)/i;
const BULLET = /^(?:[-•*]|\d+[.)])\s+/;
const COUNT_OR_DC = /(?:^|\s)(?:[x×] ?\d+|\d+ ?[x×]|DC ?\d+)(?=\s|$)|×\d+/gi;

/** "(greater)" is part of a name, and any other bracket is a remark. */
function withoutRemarks(text: string): string {
  return text
    .replace(BRACKETED, (remark) => (VARIANT.test(remark.slice(1, -1)) ? remark : ' '))
    .trim()
    .replace(BULLET, '')
    .replace(HEADING, '')
    .replace(/[*†‡]|\.$/g, '')
    .replace(COUNT_OR_DC, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ ,/g, ',')
    .trim();
}

/** "Greater" stays with the name before it, so that the plain spell never stands in for it. */
function piecesOf(line: string): string[] {
  const pieces: string[] = [];
  for (const piece of line.split(COMMA).map((text) => text.trim())) {
    const isVariant = pieces.length > 0 && VARIANT.test(withoutRemarks(piece));
    if (piece) pieces.push(isVariant ? `${pieces.pop()}, ${piece}` : piece);
  }
  return pieces;
}

/** What was typed comes first, since a GM's own spell may be called "Fireball (2)". */
function readingsOf(text: string): string[] {
  const bare = withoutRemarks(text);
  // A domain spell's raised D is pasted as a plain one.
  return [text, bare, bare.replace(/^and /i, '').replace(/(?<=\p{Ll}) ?D$/u, '')];
}

export function spellNameReader<Spell extends { label: string }>(
  spells: readonly Spell[],
): (typed: string) => NamedSpells<Spell> {
  const byKey = new Map(spells.map((spell) => [spellKey(spell.label), spell]));
  const find = (pieces: string[]): Spell | undefined =>
    readingsOf(pieces.join(', '))
      .map((reading) => byKey.get(spellKey(reading)))
      .find((spell) => spell !== undefined);

  return (typed) => {
    const [found, missing] = [new Set<Spell>(), new Set<string>()];
    for (const pieces of typed.split(HARD_BREAK).map(piecesOf)) {
      while (pieces.length > 0) {
        // The longest name wins, since a name may have commas of its own.
        let length = Math.min(pieces.length, MOST_COMMAS + 1);
        while (length > 1 && !find(pieces.slice(0, length))) length -= 1;
        const taken = pieces.splice(0, length);
        const [spell, name] = [find(taken), withoutRemarks(taken.join(', '))];
        if (spell) found.add(spell);
        else if (name) missing.add(name);
      }
    }
    return { found: [...found], missing: [...missing] };
  };
}
