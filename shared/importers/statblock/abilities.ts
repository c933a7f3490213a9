import {
  IN_THE_NUMBERS,
  ON_ITS_ATTACKER,
  readAbilities,
} from '../../features/records/ability-line';
import { clipped } from '../../features/records/prose';
import { before } from '../../features/records/scan';
import { MAX_ABILITIES } from '../../features/sheets/fight-fields';
import type { Stretch } from './stretch';

// Joins each special attack to the passage that explains it.

const LONGEST_PROSE = 900;
const MOST_PASSAGES = 60;
const MARKER = / ?\((?:ex|su|sp)\):? ?/gi;
const CAPITALISED_NAME =
  /\p{Lu}[\p{L}'-]*(?: (?:(?:of|the|and|to|on|in) )*\p{Lu}[\p{L}'-]*){0,4}(?: [+-]?\d[^()]{0,25})?(?: \([^()]*\))?$/u;
const PROSE_END = /-{4}| (?:Description|DESCRIPTION|Ecology|ECOLOGY) /;
const DAILY = /\b(once|twice|(?:three|four|five|\d) times) (?:per|a|each) day/i;
const TIMES: Record<string, number> = { once: 1, twice: 2, three: 3, four: 4, five: 5 };

interface Passage {
  name: string;
  prose: string;
}

function passagesIn(text: string): Passage[] {
  const markers = [...text.matchAll(MARKER)].slice(0, MOST_PASSAGES);
  const headings = markers.map(({ index, 0: marker }) => {
    const lead =
      text
        .slice(Math.max(0, index - 80), index)
        .split(/[.!?] ?|-{4} ?/)
        .at(-1) ?? '';
    const name = CAPITALISED_NAME.exec(lead)?.[0] ?? lead;
    return { name: name.trim(), start: index - name.length, end: index + marker.length };
  });
  return headings
    .map(({ name, end }, index) => ({
      name,
      prose: clipped(
        before(PROSE_END, text.slice(end, headings[index + 1]?.start)).trim(),
        LONGEST_PROSE,
      ),
    }))
    .filter(({ name }) => name !== '' && name.length <= 60);
}

function withParameter(head: string, parameter: string): string {
  return head.endsWith(')') ? `${head.slice(0, -1)}, ${parameter})` : `${head} (${parameter})`;
}

function lineOf(head: string, prose = ''): string {
  const [times = ''] = DAILY.exec(prose)?.[1]?.toLowerCase().split(' ') ?? [];
  const counts = times && !readAbilities(head)[0]?.uses;
  const whole = counts ? withParameter(head, `${TIMES[times] ?? times}/day`) : head;
  return prose ? `${whole}: ${prose}` : whole;
}

/** A passage with no line of its own is kept if an attack names it, if it has a DC or uses, or if it answers a blow. */
export function abilityLines(body: Stretch, heads: readonly string[], attacks: string): string {
  const idOf = (head: string): string => readAbilities(head)[0]?.id ?? '';
  const passages = passagesIn(body.after(/special abilities/i).text);
  const isRaging = /[+-]\d rage\b|not raging|without (?:\w+ )?rag(?:e|ing)/i.test(body.text);
  const listed = heads.map((head) => {
    const isCounted = isRaging && /^(?:greater |mighty )?rage$/.test(idOf(head).replace('-', ' '));
    const passage = passages.find(({ name }) => idOf(name) === idOf(head));
    return lineOf(isCounted ? withParameter(head, IN_THE_NUMBERS) : head, passage?.prose);
  });
  const others = passages
    .filter(({ name }) => !heads.some((head) => idOf(head) === idOf(name)))
    .filter(
      ({ name, prose }) =>
        /\bDC ?\d|\/day/i.test(name + prose) ||
        DAILY.test(prose) ||
        ON_ITS_ATTACKER.test(prose) ||
        attacks.toLowerCase().includes(` ${name.toLowerCase()}`),
    );
  return clipped(
    [...listed, ...others.map(({ name, prose }) => lineOf(name, prose))].join('\n'),
    MAX_ABILITIES,
  );
}
