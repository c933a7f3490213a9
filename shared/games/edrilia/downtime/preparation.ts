import { type Field, initialValues, type Values } from '../../../kernel/forms/field';
import { form, type Input, list, one, toggle, whole } from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { type Consequence, count, logLine } from '../../../kernel/model/consequence';
import { refuse } from '../../../kernel/refusal';
import { type Offer, offer, offerWith, previewing } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { type Caster, castersOf } from '../sheet/casters';
import { featInputs, levelsOf, PLAIN, type Way, wayKey } from '../sheet/feats';
import { slotLevel } from '../sheet/metamagic';
import { COUNTERS, levelsUpTo, MAX_METAMAGIC, poolLeft, waysHeld } from '../sheet/pools';
import { type Holding, holdingOf, isUnprepared, preparableSpells, setCounter } from './prepared';

const MAX_COPIES = 99;

/** One counter that the form sets. */
interface Wish extends Holding {
  wanted: number;
}

interface Book {
  world: World;
  id: string;
  caster: Caster;
  spells: Spell[];
  /** Nothing is prepared or spent since the last rest, so the form starts from the last list. */
  isFresh: boolean;
}

interface MetamagicRow extends Way {
  spell: string;
}

const hasFeats = (way: Way): boolean => levelsOf(way) > 0;

function openSlots({ world, id, caster }: Book): number[] {
  const isUnused = (level: number): boolean =>
    world.counter(id, COUNTERS.slotUsed(caster, level)) === 0;
  return levelsUpTo(caster.slotLevels).filter(isUnused);
}

function spellOptions(spells: readonly Spell[]): { id: string; label: string }[] {
  return spells.map(({ id, name }) => ({ id, label: name }));
}

function inputsOf(book: Book): Record<string, Input<unknown>> {
  const { world, id, spells, isFresh } = book;
  const shown = (counter: string): number =>
    world.counter(id, isFresh ? COUNTERS.listed(counter) : counter);
  const copies = (spell: Spell, way = PLAIN): number => shown(COUNTERS.prepared(spell, way));
  const inputs: Record<string, Input<unknown>> = {};
  for (const spell of spells) {
    inputs[spell.id] =
      slotLevel(spell) === 0
        ? toggle(spell.name, copies(spell) > 0, { hint: 'Cantrip' })
        : whole(spell.name, copies(spell), [0, MAX_COPIES], {
            hint: `Costs ${slotLevel(spell)} each`,
          });
  }
  for (const level of openSlots(book)) {
    const fitting = spells.filter((spell) => slotLevel(spell) > 0 && slotLevel(spell) <= level);
    const slotted = fitting.find((spell) => shown(COUNTERS.slotted(spell, level)) > 0);
    const options = [{ id: '', label: 'Empty' }, ...spellOptions(fitting)];
    const more = { initial: slotted?.id ?? '', section: 'School or domain slots' };
    inputs[`slot${level}`] = one(`Level ${level} slot`, options, more);
  }
  const row = form({
    spell: one('Spell', spellOptions(spells)),
    ...featInputs(),
    levels: whole('Levels added', 0, [0, MAX_METAMAGIC], {
      hint: 'For other feats, which you apply',
    }),
  });
  const initial = spells.flatMap((spell) =>
    waysHeld(world, id, spell, isFresh ? COUNTERS.listed('') : '')
      .filter(hasFeats)
      .flatMap((way) =>
        Array<Values>(copies(spell, way)).fill({
          ...way,
          metamagic: [...way.metamagic],
          spell: spell.id,
        }),
      ),
  );
  const more = { section: 'Metamagic', initial, maxItems: MAX_COPIES };
  return { ...inputs, metamagic: list('Prepared with metamagic', 'spell', row, more) };
}

function wishesOf(book: Book, values: Record<string, unknown>): Wish[] {
  const rows = values.metamagic as MetamagicRow[];
  const holding = (counter: string, wanted: number, price: number): Wish => {
    return { ...holdingOf(book.world, book.id, counter, price), wanted };
  };
  const withFeats = (spell: Spell): Wish[] => {
    const wanted = rows.filter((row) => row.spell === spell.id);
    const before = ['', COUNTERS.listed('')].flatMap((prefix) =>
      waysHeld(book.world, book.id, spell, prefix),
    );
    const ways = new Map([...before, ...wanted].filter(hasFeats).map((way) => [wayKey(way), way]));
    return [...ways].map(([key, way]) =>
      holding(
        COUNTERS.prepared(spell, way),
        wanted.filter((row) => wayKey(row) === key).length,
        slotLevel(spell) + levelsOf(way),
      ),
    );
  };
  return book.spells.flatMap((spell) => [
    holding(COUNTERS.prepared(spell), Number(values[spell.id]), slotLevel(spell)),
    ...withFeats(spell),
    ...openSlots(book).map((level) =>
      holding(COUNTERS.slotted(spell, level), Number(values[`slot${level}`] === spell.id), 0),
    ),
  ]);
}

/** Copies that are put back give what was paid. Adding one prepares them all afresh, at today's price. */
function costOf(wishes: readonly Wish[]): number {
  return wishes.reduce(
    (sum, { copies, wanted, price, paid }) =>
      sum + wanted * (wanted > copies ? price : paid) - copies * paid,
    0,
  );
}

function grant({ world, id, isFresh }: Book, { counter, copies, wanted }: Wish): Consequence[] {
  const listed = COUNTERS.listed(counter);
  return [
    ...setCounter(world, id, counter, wanted),
    ...setCounter(
      world,
      id,
      listed,
      isFresh ? wanted : world.counter(id, listed) + wanted - copies,
    ),
    ...(wanted > copies ? setCounter(world, id, COUNTERS.paidFor(counter), 0) : []),
  ];
}

function balanceText(book: Book, cost: number): string {
  const { pool, poolName } = book.caster;
  const left = Math.min(pool, poolLeft(book.world, book.id, book.caster) - cost);
  return left < 0 ? `${-left} ${poolName} too much` : `${left} of ${pool} ${poolName} left`;
}

/** Charges for the spells added, and refunds the unspent ones that are put back. */
function prepare(book: Book, values: Record<string, unknown>): Consequence[] {
  const { world, id, caster, spells } = book;
  const wishes = wishesOf(book, values);
  if (!(values.metamagic as MetamagicRow[]).every(hasFeats))
    refuse('invalid', 'Pick a feat for each spell that is prepared with metamagic.', 'metamagic');
  const changes = wishes.filter(({ copies, wanted }) => copies !== wanted);
  if (changes.length === 0) return [];
  const cost = costOf(changes);
  const left = poolLeft(world, id, caster);
  if (cost > left) refuse('invalid', `That needs ${cost} ${caster.poolName}, and ${left} is left.`);
  if (changes.some(({ copies, wanted, price }) => wanted > copies && price > caster.highest)) {
    refuse(
      'invalid',
      `With metamagic, a spell can reach level ${caster.highest} at most.`,
      'metamagic',
    );
  }
  if (
    spells.filter((spell) => slotLevel(spell) === 0 && values[spell.id]).length > caster.cantrips
  ) {
    refuse('invalid', `${world.name(id)} can prepare ${caster.cantrips} cantrips.`);
  }

  return [
    logLine(`${world.name(id)} prepares spells.`, 'plain', [], balanceText(book, cost)),
    count(id, COUNTERS.spent(caster), cost),
    ...wishes.flatMap((wish) => grant(book, wish)),
  ];
}

/** One press after a rest, for a caster whose last list still stands. */
function preparingAgain(book: Book, offerId: string, fields: readonly Field[]): Offer[] {
  const lastList = initialValues(fields);
  if (!book.isFresh || wishesOf(book, lastList).every(({ wanted }) => wanted === 0)) return [];
  const heading = {
    id: `${offerId}-again`,
    kind: 'downtime',
    label: 'Prepare the same spells',
    detail: `As ${book.caster.classId}, from the last list`,
    urgent: !book.world.isFighting,
  } as const;
  return [offer(heading, () => prepare(book, lastList))];
}

export function preparationOffers(world: World, id: string): Offer[] {
  const casters = castersOf(world, id).filter(({ prepares }) => prepares);
  return casters.flatMap((caster) => {
    const spells = preparableSpells(world, id, caster).sort(
      (first, second) => first.level - second.level,
    );
    if (spells.length === 0) return [];
    const isFresh = isUnprepared(world, id, caster);
    const book = { world, id, caster, spells, isFresh };
    const heading = {
      id: `prepare-${caster.classId}`,
      label: casters.length > 1 ? `Prepare ${caster.classId} spells` : 'Prepare spells',
      detail: isFresh
        ? 'Starts from the last list, if there was one'
        : 'How many of each are ready to cast',
      kind: 'downtime' as const,
      blocked:
        world.counter(id, COUNTERS.castSinceRest) > 0 ? 'Has cast since the last rest' : null,
    };
    const inputs = form(inputsOf(book));
    const chosen = offerWith(heading, inputs, (values) => prepare(book, values));
    return [
      ...preparingAgain(book, heading.id, inputs.fields),
      previewing(chosen, inputs, (values) => ({
        lines: [balanceText(book, costOf(wishesOf(book, values)))],
      })),
    ];
  });
}
