import { hasSpellNamed } from '../../../features/sheets/sheets';
import {
  form,
  labelled,
  MAX_NAME,
  one,
  shownIf,
  text,
  toggle,
  whole,
} from '../../../kernel/forms/form';
import { logLine, wait } from '../../../kernel/model/consequence';
import { refuse } from '../../../kernel/refusal';
import { inDowntime, offerWith, previewing, type Offer } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { counted, HOUR, listed, MINUTE } from '../../../kernel/text';
import { castersOf } from '../sheet/casters';
import { settings } from '../sheet/settings';
import { BOOKS, detailsOf, statsOf, type Book } from '../sheet/sheet';
import { ritualLists } from './rituals';

const PAGES_IN_A_BOOK = 100;

/** Sums are made in copper, which is whole. */
function inCopper(gold: number): number {
  return Math.round(gold * 100);
}

function moneyText(copper: number): string {
  const coins = { GP: Math.floor(copper / 100), SP: Math.floor(copper / 10) % 10, CP: copper % 10 };
  const inPurse = Object.entries(coins).filter(([, count]) => count > 0);
  return inPurse.map(([coin, count]) => `${count} ${coin}`).join(' ') || '0 GP';
}

function pagesOf(level: number): number {
  return Math.max(1, level);
}

function pagesIn(world: World, id: string, book: Book): { used: number; all: number } {
  const { spellbooks, ritualBooks } = statsOf(world, id);
  const written = world.sheet(id).spells.filter((spell) => detailsOf(spell).book === book);
  return {
    used: written.reduce((sum, { level }) => sum + pagesOf(level), 0),
    all: PAGES_IN_A_BOOK * (book === 'spellbook' ? spellbooks : ritualBooks),
  };
}

interface Job {
  copper: number;
  seconds: number;
  pages: number;
  text: string;
}

function jobFor(world: World, level: number, hasScroll: boolean): Job {
  const { scroll = 0, writing = 0 } = settings.read(world.houseRules).copyingCosts[level] ?? {};
  const copper = inCopper(writing) + (hasScroll ? 0 : inCopper(scroll));
  const time = level === 0 ? '30 minutes' : counted(level, 'hour');
  const pages = pagesOf(level);
  const seconds = level === 0 ? 30 * MINUTE : level * HOUR;
  return {
    copper,
    seconds,
    pages,
    text: `${moneyText(copper)}, ${time} and ${counted(pages, 'page')}`,
  };
}

export function copyingOffers(world: World, id: string): Offer[] {
  if (castersOf(world, id).length === 0) return [];
  const unwritten = world.sheet(id).spells.filter((spell) => detailsOf(spell).book === 'none');
  const isNew = shownIf('spell', '');
  const inputs = form({
    name: text('Name', { ...isNew, maxLength: MAX_NAME }),
    level: whole('Level', 1, [0, 9], isNew),
    spell: one('Spell', [
      { id: '', label: 'A new one' },
      ...unwritten.map(({ id, name }) => ({ id, label: name })),
    ]),
    book: one('Into', labelled(BOOKS)),
    ritual: toggle('It is a ritual', false, isNew),
    hasScroll: toggle('Has the scroll already'),
  });
  type Typed = ReturnType<typeof inputs.read>;
  const chosen = (values: Typed): { name: string; level: number } =>
    unwritten.find((spell) => spell.id === values.spell) ?? values;
  const purse = inCopper(statsOf(world, id).gold);

  const heading = {
    ...inDowntime(world, id),
    id: 'copy',
    label: 'Copy a spell',
    detail: 'The scroll is used up',
  };
  const copy = offerWith(heading, inputs, (values) => {
    const { name, level } = chosen(values);
    const { book, spell: spellId, ritual } = values;
    const job = jobFor(world, level, values.hasScroll);
    const { used, all } = pagesIn(world, id, book);
    if (name === '') refuse('invalid', 'Name cannot be empty.', 'name');
    if (!spellId && hasSpellNamed(world, id, name))
      refuse('invalid', `${name} is on the sheet already.`, 'name');
    const isRitual =
      unwritten.some((spell) => spell.id === spellId && detailsOf(spell).ritual) || ritual;
    if (book === 'ritualBook' && !isRitual)
      refuse(
        'invalid',
        `Only a ritual goes in a ritual book, and ${name} is not marked as one.`,
        'book',
      );
    if (job.copper > purse)
      refuse(
        'invalid',
        `That costs ${moneyText(job.copper)}, and the sheet has ${moneyText(purse)}.`,
      );
    if (used + job.pages > all)
      refuse(
        'invalid',
        `Only ${counted(all - used, 'page')} left. Add a book on the sheet.`,
        'book',
      );
    const fresh = {
      name,
      level,
      book,
      ritual,
      known: book === 'spellbook',
    };
    return [
      logLine(
        `${world.name(id)} copies ${name} into the ${BOOKS[book].toLowerCase()}.`,
        'magic',
        [],
        job.text,
      ),
      wait(job.seconds),
      { type: 'setStats', id, values: { gold: (purse - job.copper) / 100 } },
      { type: 'writeSpell', id, spellId: spellId || null, values: spellId ? { book } : fresh },
    ];
  });
  return [
    previewing(copy, inputs, (values) => ({
      lines: [
        jobFor(world, chosen(values).level, values.hasScroll).text,
        `The purse holds ${moneyText(purse)}`,
      ],
    })),
  ];
}

export function bookLines(world: World, id: string): string[] {
  if (castersOf(world, id).length === 0) return [];
  const lists = ritualLists(world, id);
  const books = (Object.keys(BOOKS) as Book[]).map((book) => {
    const { used, all } = pagesIn(world, id, book);
    return `${BOOKS[book]}: ${used} of ${all} pages`;
  });
  const feat = lists.length > 0 ? `Ritual Casting: ${listed(lists)}` : 'No Ritual Casting feat';
  return [`Purse: ${moneyText(inCopper(statsOf(world, id).gold))}`, ...books, feat];
}
