import type { ListedSpell } from '../../features/records/records';
import type { Reading } from '../../features/records/shorthand';
import { masked } from '../../features/records/scan';

/** "2nd: ", "3/day—", "At will: ". It holds for the names that follow, up to the next one. */
const LABEL =
  /^(?:(?<uses>\d{1,2}) ?\/ ?day|(?:level |lvl ?)?(?<level>\d)(?:st|nd|rd|th)?(?:[ -]level)?|(?<cantrips>cantrips|orisons)|at[ -]will|constant) ?(?:\([^()]*\))? ?[:–—-] ?/i;
const ADJECTIVE = /^(?:greater|lesser|mass|communal)$/i;
const DC = /\b(?:save )?dc:? ?(\d{1,2})\b/i;
const COUNT =
  /(?<![\p{L}\d])(?:[x×*] ?(\d{1,2})|(\d{1,2}) ?(?:[x×]? ?(?:\/|per|a) ?day|[x×]|times))(?![\p{L}\d/])/iu;
const GLUED_COUNT = /(?<=\p{L})×(?=\d)/u;
const LEADING_COUNT = /^(\d{1,2}) (?=\p{L})/u;
const LEVEL = /\b(?:(?:level|lvl) ?(\d)|(\d)(?:st|nd|rd|th)(?:[ -]level)?)\b/i;
const REMARK = /[([]([^()[\]]*)[)\]]/g;
const LONGEST_ITEM = 200;

function numberIn(pattern: RegExp, text: string): number | null {
  const digits = pattern.exec(text)?.slice(1).find(Boolean);
  return digits === undefined ? null : Number(digits);
}

/** A comma inside brackets ends no item. */
function itemsOf(cell: string): string[] {
  return [...masked(cell).matchAll(/[^,;\n•]+/g)].map(({ 0: item, index }) =>
    cell
      .slice(index, index + Math.min(item.length, LONGEST_ITEM))
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

/** Takes the DC, count and level off a name. Brackets that hold only words are part of the name. */
function readItem(item: string): Reading<ListedSpell> {
  const text = item.replace(GLUED_COUNT, ' ×');
  const spell: ListedSpell = {
    name: '',
    dc: numberIn(DC, text),
    uses: numberIn(COUNT, text.replace(DC, '')),
    level: null,
    school: null,
    castingTime: null,
  };
  const unread: string[] = [];
  const name = text
    .replace(DC, '')
    .replace(COUNT, '')
    .replace(REMARK, (whole, inside: string) => {
      const remark = inside.replace(/\bat[ -]will\b/i, '').replace(/^[ ,;]+|[ ,;]+$/g, '');
      if (/^\D+$/.test(remark) && spell.dc === null && spell.uses === null) return whole;
      if (/^\d{1,2}$/.test(remark)) spell.uses = Number(remark);
      else if (remark && remark.replace(LEVEL, '') === '') spell.level = numberIn(LEVEL, remark);
      else if (remark) unread.push(remark);
      return '';
    })
    .replace(/\s+/g, ' ')
    .replace(/^(?:and |- )|[ .:–—-]+$/g, '')
    .trim();
  const uses = spell.uses ?? numberIn(LEADING_COUNT, name);
  return {
    value: { ...spell, uses, name: name.replace(LEADING_COUNT, '') },
    rest: unread.join(', '),
  };
}

/** "sleep (DC 14), cure light wounds x2, Dispel Magic, Greater". */
export function spellsIn(cell: string): Reading<ListedSpell[]> {
  const spells: ListedSpell[] = [];
  const unread: string[] = [];
  let heading: Pick<ListedSpell, 'level' | 'uses' | 'dc'> = { level: null, uses: null, dc: null };
  for (const item of itemsOf(cell)) {
    const label = LABEL.exec(item);
    if (label) {
      const { uses, level, cantrips } = label.groups ?? {};
      heading = {
        level: cantrips ? 0 : level ? Number(level) : null,
        uses: uses ? Number(uses) : null,
        dc: numberIn(DC, label[0]),
      };
    }
    const { value: spell, rest } = readItem(item.slice(label?.[0].length));
    if (rest) unread.push(rest);
    // "Dispel Magic, Greater" is one name, and "sleep, DC 14" one spell.
    const isTail = spell.name === '' || ADJECTIVE.test(spell.name);
    const previous = isTail && !label ? spells.pop() : undefined;
    const name = [previous?.name, spell.name].filter(Boolean).join(', ');
    const { level, uses, dc } = previous ?? heading;
    if (name === '' || /^none$/i.test(name)) continue;
    spells.push({
      ...spell,
      name,
      level: spell.level ?? level,
      uses: spell.uses ?? uses,
      dc: spell.dc ?? dc,
    });
  }
  return { value: spells, rest: unread.join(', ') };
}
