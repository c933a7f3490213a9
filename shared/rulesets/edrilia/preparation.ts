import { offerWith, previewing } from '../../engine/offer';
import type { Offer, World } from '../../engine/world';
import type { Values } from '../../forms/field';
import { form, list, one, toggle, whole, type Input } from '../../forms/form';
import type { Spell } from '../../model/combatant';
import { count, say, type Consequence } from '../../model/consequence';
import { refuse } from '../../refusal';
import { casterFor, castersOf, type Caster } from './casters';
import { COUNTERS, levelsUpTo, MAX_METAMAGIC, poolLeft } from './pools';
import { detailsOf } from './sheet';

const MAX_COPIES = 99;

/** One counter that the form sets: what it holds now, what it should, and its price in points. */
interface Holding {
  counter: string;
  held: number;
  wanted: number;
  price: number;
}

interface Book {
  world: World;
  id: string;
  caster: Caster;
  spells: Spell[];
}

interface MetamagicRow {
  spell: string;
  levels: number;
}

function openSlots({ world, id, caster }: Book): number[] {
  const isUnused = (level: number): boolean =>
    world.counter(id, COUNTERS.slotUsed(caster, level)) === 0;
  return levelsUpTo(caster.slotLevels).filter(isUnused);
}

function spellOptions(spells: readonly Spell[]): { id: string; label: string }[] {
  return spells.map(({ id, name }) => ({ id, label: name }));
}

function inputsOf(book: Book): Record<string, Input<unknown>> {
  const { world, id, spells } = book;
  const copies = (spell: Spell, metamagic = 0): number =>
    world.counter(id, COUNTERS.prepared(spell, metamagic));
  const inputs: Record<string, Input<unknown>> = {};
  for (const spell of spells) {
    inputs[spell.id] =
      spell.level === 0
        ? toggle(spell.name, copies(spell) > 0, { hint: 'Cantrip' })
        : whole(spell.name, copies(spell), [0, MAX_COPIES], { hint: `Costs ${spell.level} each` });
  }
  for (const level of openSlots(book)) {
    const fitting = spells.filter((spell) => spell.level > 0 && spell.level <= level);
    const slotted = fitting.find((spell) => world.counter(id, COUNTERS.slotted(spell, level)) > 0);
    const options = [{ id: '', label: 'Empty' }, ...spellOptions(fitting)];
    const more = { initial: slotted?.id ?? '', section: 'School or domain slots' };
    inputs[`slot${level}`] = one(`Level ${level} slot`, options, more);
  }
  const row = form({
    spell: one('Spell', spellOptions(spells)),
    levels: whole('Levels added', 1, [1, MAX_METAMAGIC]),
  });
  const initial = spells.flatMap((spell) =>
    levelsUpTo(MAX_METAMAGIC).flatMap((levels) =>
      Array<Values>(copies(spell, levels)).fill({ spell: spell.id, levels }),
    ),
  );
  const more = { section: 'Metamagic', initial, maxItems: MAX_COPIES };
  return { ...inputs, metamagic: list('Prepared with metamagic', 'spell', row, more) };
}

function holdingsOf(book: Book, values: Record<string, unknown>): Holding[] {
  const rows = values.metamagic as MetamagicRow[];
  const holding = (counter: string, wanted: number, price: number): Holding => {
    return { counter, wanted, price, held: book.world.counter(book.id, counter) };
  };
  return book.spells.flatMap((spell) => [
    holding(COUNTERS.prepared(spell, 0), Number(values[spell.id]), spell.level),
    ...levelsUpTo(MAX_METAMAGIC).map((levels) => {
      const wanted = rows.filter((row) => row.spell === spell.id && row.levels === levels).length;
      return holding(COUNTERS.prepared(spell, levels), wanted, spell.level + levels);
    }),
    ...openSlots(book).map((level) =>
      holding(COUNTERS.slotted(spell, level), Number(values[`slot${level}`] === spell.id), 0),
    ),
  ]);
}

function costOf(holdings: readonly Holding[]): number {
  return holdings.reduce((sum, { held, wanted, price }) => sum + (wanted - held) * price, 0);
}

function balanceText(book: Book, cost: number): string {
  const { pool, poolName } = book.caster;
  const left = Math.min(pool, poolLeft(book.world, book.id, book.caster) - cost);
  return left < 0 ? `${-left} ${poolName} too much` : `${left} of ${pool} ${poolName} left`;
}

/** Charges for the spells added, and refunds the unspent ones that are put back. */
function prepare(book: Book, values: Record<string, unknown>): Consequence[] {
  const { world, id, caster, spells } = book;
  const changes = holdingsOf(book, values).filter(({ held, wanted }) => held !== wanted);
  if (changes.length === 0) return [];
  const cost = costOf(changes);
  const left = poolLeft(world, id, caster);
  if (cost > left) refuse('invalid', `That needs ${cost} ${caster.poolName}, and ${left} is left.`);
  if (changes.some(({ held, wanted, price }) => wanted > held && price > caster.highest)) {
    refuse(
      'invalid',
      `With metamagic, a spell can reach level ${caster.highest} at most.`,
      'metamagic',
    );
  }
  if (spells.filter((spell) => spell.level === 0 && values[spell.id]).length > caster.cantrips) {
    refuse('invalid', `${world.name(id)} can prepare ${caster.cantrips} cantrips.`);
  }

  return [
    say(`${world.name(id)} prepares spells.`, 'plain', [], balanceText(book, cost)),
    count(id, COUNTERS.spent(caster), cost),
    ...changes.map(({ counter, held, wanted }) => count(id, counter, wanted - held)),
  ];
}

export function preparationOffers(world: World, id: string): Offer[] {
  const casters = castersOf(world, id).filter(({ prepares }) => prepares);
  return casters.flatMap((caster) => {
    const spells = world
      .sheet(id)
      .spells.filter((spell) => casterFor(world, id, spell)?.classId === caster.classId)
      .filter(
        (spell) =>
          detailsOf(spell).uses === null && detailsOf(spell).known && spell.level <= caster.highest,
      )
      .sort((first, second) => first.level - second.level);
    if (spells.length === 0) return [];
    const book = { world, id, caster, spells };
    const heading = {
      id: `prepare-${caster.classId}`,
      label: casters.length > 1 ? `Prepare ${caster.classId} spells` : 'Prepare spells',
      detail: 'How many of each are ready to cast',
      kind: 'downtime' as const,
      blocked:
        world.counter(id, COUNTERS.castSinceRest) > 0 ? 'Has cast since the last rest' : null,
    };
    const inputs = form(inputsOf(book));
    const offer = offerWith(heading, inputs, (values) => prepare(book, values));
    return [
      previewing(offer, inputs, (values) => ({
        lines: [balanceText(book, costOf(holdingsOf(book, values)))],
      })),
    ];
  });
}
