import { numberOf, type Sum } from '../../actions/numbers/number-of';
import { splitOutside } from '../../features/records/scan';
import { writtenAbilitiesOf } from '../../features/sheets/fight-fields';
import { sumText } from '../../kernel/dice/describe';
import { sumOf } from '../../kernel/dice/roll';
import type { Chip, Figure, Gauge, PendingSpell, SheetSummary } from '../../kernel/model/status';
import type { World } from '../../kernel/rules/world';
import { capitalised, grouped, signed } from '../../kernel/text';
import { casterContext } from './casting/context';
import { isPassive } from './combat/abilities';
import { REGENERATION_STOPPED } from './sheet/dying';
import { cmdOf, knowsManeuvers } from './sheet/maneuver-numbers';
import { levelDue } from './downtime/experience';
import { pointsPrepared } from './downtime/prepared';
import { type Caster, casterFor, castersOf, greatestPower } from './sheet/casters';
import { profileOf } from './sheet/nature';
import { NUMBERS } from './sheet/numbers';
import { COUNTERS, poolLeft } from './sheet/pools';
import { concentrationRoller } from './sheet/rollers';
import { naturalReachOf } from './sheet/reach';
import { scoreLosses } from './sheet/scores';
import { detailsOf, statsOf } from './sheet/sheet';
import { isInvisibleByNature } from './sheet/sight';
import { speedOf } from './sheet/speed';
import { armorClassOf, guardOf, stanceOnSave } from './sheet/stance';

/** An empty pool can mean a full list of spells, or none left. */
function preparedNote(world: World, id: string, caster: Caster): Pick<Gauge, 'note'> {
  const points = caster.prepares && pointsPrepared(world, id, caster);
  return points ? { note: `${points} prepared` } : {};
}

export function gauges(world: World, id: string): Gauge[] {
  const casters = castersOf(world, id);
  const pools = casters.map((caster) => ({
    counter: COUNTERS.spent(caster),
    label: casters.length > 1 ? `${caster.poolName} (${caster.classId})` : caster.poolName,
    value: poolLeft(world, id, caster),
    max: caster.pool,
    ...preparedNote(world, id, caster),
  }));
  const abilities = world.sheet(id).spells.flatMap((spell) => {
    const { uses: max } = detailsOf(spell);
    if (max === null) return [];
    const counter = COUNTERS.uses(spell);
    const value = Math.max(0, max - world.counter(id, counter));
    return [{ counter, label: spell.name, value, max, spellId: spell.id }];
  });
  return [...pools, ...abilities];
}

function castingChips(world: World, id: string): Chip[] {
  const { cast, watch } = casterContext(world, id);
  if (!cast)
    return watch
      ? [{ text: `Readied: counter ${world.name(watch.opponentId)}`, tone: 'warning' }]
      : [];
  if (cast.held) return [{ text: `${cast.spell.name}, about to land`, tone: 'magic' }];
  const total = detailsOf(cast.spell).rounds;
  const pips = total > 1 &&
    cast.roundsLeft > 0 && { pips: { done: total - cast.roundsLeft + 1, total } };
  return [{ text: `Casting ${cast.spell.name}`, tone: 'magic', ...pips }];
}

export function chips(world: World, id: string): Chip[] {
  const due = world.sheet(id).side === 'party' && levelDue(world, id);
  const lapsed = world.counter(id, REGENERATION_STOPPED) > 0 ? ['Not regenerating'] : [];
  return [
    ...castingChips(world, id),
    ...[...scoreLosses(world, id), ...lapsed].map((text): Chip => ({ text, tone: 'danger' })),
    ...(isInvisibleByNature(world, id) ? [{ text: 'Invisible', tone: 'good' } as const] : []),
    ...(due ? [{ text: `Level ${due} is due`, tone: 'good' } as const] : []),
  ];
}

/** It says why only where that has cost something. */
export function defense(world: World, id: string): string {
  const { total, denied } = armorClassOf(world, id);
  const isLowered =
    denied === 'flat-footed' && total < guardOf(world, id, NUMBERS.armorClass, null).total;
  return `AC ${total}${isLowered ? ' flat' : ''}`;
}

function defencesOf(world: World, id: string): string[] {
  const printed = splitOutside(statsOf(world, id).defences, /[;\n]/g)
    .map(({ text }) => capitalised(text))
    .filter(Boolean);
  const { body, words } = profileOf(world, id);
  const given = ['undead', 'construct', 'plant', 'ooze', 'elemental', 'swarm'].filter(
    (word) => word === body || words.includes(word),
  );
  const { saveBonuses } = statsOf(world, id);
  return [
    ...printed,
    ...(saveBonuses ? [`Saves ${saveBonuses}`] : []),
    ...given
      .map((word) => `${capitalised(word)} traits`)
      .filter((traits) => !printed.join().toLowerCase().includes(traits.toLowerCase())),
  ];
}

/** These have no button, so the sheet has to name them. */
function passivesOf(world: World, id: string): string[] {
  const passives = writtenAbilitiesOf(world, id)
    .filter(isPassive)
    .map(({ name, parameters }) =>
      parameters.length > 0 ? `${name} (${parameters.join(', ')})` : name,
    );
  return passives.length > 0 ? [`With its attacks: ${passives.join(', ').toLowerCase()}`] : [];
}

function moreFigures(world: World, id: string): Figure[] {
  const cmd = knowsManeuvers(world, id, 'cmd') && cmdOf(world, id, null);
  const speed = speedOf(world, id);
  return [
    figure('Touch', armorClassOf(world, id, { touch: true }), String),
    figure('Flat-footed', armorClassOf(world, id, { unseen: 'flat-footed' }), String),
    cmd ? figure('CMD', cmd, String) : { label: 'CMD', value: '–' },
    figure('Perception', numberOf(world, id, NUMBERS.perception)),
    speed
      ? figure(`Speed ${speed.mode}`.trim(), speed, (feet) => `${feet} ft`)
      : { label: 'Speed', value: '–' },
    {
      label: 'Reach',
      value: `${naturalReachOf(world, id)} ft`,
      detail: statsOf(world, id).reach || 'From its size',
    },
    ...(world.sheet(id).side === 'party'
      ? [{ label: 'XP', value: grouped(statsOf(world, id).xp) }]
      : []),
  ];
}

export function pendingSpell(world: World, id: string): PendingSpell | null {
  const { cast } = casterContext(world, id);
  if (!cast) return null;
  const total = cast.roundsLeft > 0 ? detailsOf(cast.spell).rounds + 1 : 1;
  const progress = { done: total - cast.roundsLeft, total };
  return { name: cast.spell.name, turnsLeft: cast.roundsLeft, progress };
}

function linesOf(world: World, id: string, caster: Caster): string[] {
  const { classId, highest, normalHighest, prepares, cantrips, casterLevel } = caster;
  const known = world
    .sheet(id)
    .spells.filter(
      (spell) => spell.level === 0 && casterFor(world, id, spell)?.classId === classId,
    );
  const track = `Normal track: level ${normalHighest} for bonus slots and item creation, ${Math.max(0, normalHighest - 1)} for favoured-class spells`;
  return [
    `${capitalised(classId)}: caster level ${casterLevel}, spells up to level ${highest}`,
    track,
    prepares ? `Prepares ${cantrips} cantrips` : `Knows ${known.length} of ${cantrips} cantrips`,
  ];
}

function figure(
  label: string,
  { total, modifiers }: Sum,
  write: (total: number) => string = signed,
): Figure {
  return { label, value: write(total), detail: sumText(modifiers) };
}

export function summary(world: World, id: string): SheetSummary {
  const casters = castersOf(world, id);
  const concentration = sumOf(concentrationRoller(world, id, greatestPower(world, id)).modifiers);
  const classes = casters.map(({ classId, classLevel }) => `${capitalised(classId)} ${classLevel}`);
  const isCaster = casters.length > 0 || world.sheet(id).spells.length > 0;
  const nature =
    classes.join(' / ') ||
    statsOf(world, id).creatureType ||
    `${capitalised(profileOf(world, id).body)} creature`;
  return {
    subtitle: isCaster ? `${nature} · concentration ${signed(concentration)}` : nature,
    figures: [
      figure('AC', armorClassOf(world, id), String),
      figure('Fort', numberOf(world, id, NUMBERS.fortitude)),
      figure(
        'Ref',
        numberOf(world, id, NUMBERS.reflex, { situation: stanceOnSave(world, id, 'reflex') }),
      ),
      figure('Will', numberOf(world, id, NUMBERS.will)),
    ],
    moreFigures: moreFigures(world, id),
    defences: [...defencesOf(world, id), ...passivesOf(world, id)],
    lines: casters.flatMap((caster) => linesOf(world, id, caster)),
  };
}
