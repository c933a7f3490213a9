import { numberOf } from '../../actions/numbers/number-of';
import { unhealedLines } from '../../features/downtime/wounds';
import { marked } from '../../features/effects/marks';
import type { Chip, Gauge, PendingSpell, SheetSummary } from '../../kernel/model/status';
import { restore } from '../../kernel/rules/machine';
import type { World } from '../../kernel/rules/world';
import { capitalised, counted, signed } from '../../kernel/text';
import { casterContext, pace, roundsLeft, roundsPlanned } from './casting/attempt';
import { casterMachine } from './casting/machine';
import { controlOf } from './downtime/skills';
import { NUMBERS } from './sheet/numbers';
import { COUNTERS, MARKS, masteryName, ppLeft, REALMS, statsOf } from './sheet/sheet';

export function defenseOf(world: World, id: string): number {
  return numberOf(world, id, NUMBERS.defense).total;
}

export function gauges(world: World, id: string): Gauge[] {
  const { pp } = statsOf(world, id);
  return [
    ...(pp > 0
      ? [{ counter: COUNTERS.spent, label: 'PP', value: ppLeft(world, id), max: pp }]
      : []),
    {
      counter: COUNTERS.injury,
      label: 'Injury penalty',
      value: world.counter(id, COUNTERS.injury),
      max: null,
    },
  ];
}

export function isLate(world: World, id: string): boolean {
  return restore(casterMachine, world.casting(id)).matches('delayed');
}

export function chips(world: World, id: string): Chip[] {
  const { attempt, borrowedRound } = casterContext(world, id);
  const borrowed: Chip[] =
    borrowedRound > 0 && world.isFighting && borrowedRound >= world.encounter.round
      ? [{ text: `No spell in round ${borrowedRound}`, tone: 'warning' }]
      : [];
  if (!attempt) return borrowed;
  const { spell, done, held } = attempt;
  if (isLate(world, id))
    return [{ text: `${spell.name}, a round late`, tone: 'magic' }, ...borrowed];
  const pips = { done, total: roundsPlanned(attempt) };
  return [{ text: held ? `${spell.name}, held` : spell.name, tone: 'magic', pips }, ...borrowed];
}

export function pendingSpell(world: World, id: string): PendingSpell | null {
  const { attempt } = casterContext(world, id);
  if (!attempt) return null;
  const { name } = attempt.spell;
  const progress = { done: attempt.done, total: attempt.done + roundsLeft(attempt) };
  if (isLate(world, id)) return { name, turnsLeft: 1, progress };
  const isPreparing = restore(casterMachine, world.casting(id)).matches('preparing');
  return isPreparing
    ? { name, turnsLeft: Math.ceil(roundsLeft(attempt) / pace(world, id)), progress }
    : null;
}

export function summary(world: World, id: string): SheetSummary {
  const stats = statsOf(world, id);
  const isCaster = stats.pp > 0 || world.sheet(id).spells.length > 0;
  const { used, limit } = controlOf(world, id);
  const masteries = stats.masteries.map(
    (mastery) =>
      `${capitalised(masteryName(mastery))} mastery: ${mastery.skill === 'control' ? counted(mastery.ranks, 'rank') : signed(mastery.bonus)}`,
  );
  const bonus = (name: keyof typeof NUMBERS): string =>
    signed(numberOf(world, id, NUMBERS[name]).total);
  const worn = stats.armour === 'none' ? 'no armour' : `${stats.armour} armour`;
  const armour = stats.armourType === null ? worn : `${worn}, type ${stats.armourType}`;
  return {
    subtitle: [`Level ${stats.level}`, isCaster && REALMS[stats.realm], armour]
      .filter(Boolean)
      .join(' · '),
    figures: [
      { label: 'DB', value: String(defenseOf(world, id)) },
      { label: 'Base', value: bonus('baseSpell') },
      { label: 'Directed', value: bonus('directedSpell') },
      { label: 'Actions', value: bonus('action') },
    ],
    lines: isCaster ? [...masteries, `Controls ${used} of ${counted(limit, 'level')}`] : [],
  };
}

export function downtimeLines(world: World, id: string): string[] {
  const { pp } = statsOf(world, id);
  const meditation = numberOf(world, id, NUMBERS.meditation).total;
  const burdens = [MARKS.penance, MARKS.phobia].flatMap((key) => marked(world, id, key));
  return [
    ...unhealedLines(world, id, { counter: COUNTERS.injury, name: 'The injury penalty' }),
    ...(pp > 0 ? [`${ppLeft(world, id)} of ${pp} PP · meditation ${signed(meditation)}`] : []),
    ...burdens.map(({ name }) => name),
  ];
}
