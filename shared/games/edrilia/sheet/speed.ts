import { bonusesOn, stacked } from '../../../actions/numbers/bonuses';
import { numberOf, type Sum } from '../../../actions/numbers/number-of';
import { SQUARE_FEET } from '../../../features/map/grid';
import { isSurpriseRound } from '../../../features/order/order';
import { readSpeedLine } from '../../../features/records/movement-line';
import { readOnce } from '../../../features/sheets/fight-fields';
import type { Pace } from '../../../kernel/rules/tactics';
import type { World } from '../../../kernel/rules/world';
import { applying } from './applying';
import { wearsCumbersomeArmor } from './armor';
import { isStaggered } from './dying';
import { lentTo } from './lent';
import { isIncorporeal } from './nature';
import { physiqueOf } from './physique';
import { sheetForm } from './sheet';

const MODES: Record<string, string> = { land: '', fly: 'flying', swim: 'swimming' };
const HELD = ['grappled', 'pinned'];
const HALVING = ['entangled', 'exhausted'];
const NO_RUNNING = ['entangled', 'exhausted', 'fatigued', 'blinded'];

const speedsOf = readOnce((stats) => readSpeedLine(sheetForm.read(stats).speed));

type Speed = [mode: string, feet: number];
const DRIFTING: Speed[] = [['fly', 10]];

function bodilySpeeds(world: World, id: string): Speed[] {
  const { shape, isGaseous } = physiqueOf(world, id);
  if (isGaseous) return DRIFTING;
  return [...((shape?.speed ? readSpeedLine(shape.speed) : speedsOf(world, id)) ?? [])];
}

function lentFlight(world: World, id: string): Speed[] {
  const isBurdened = (): boolean =>
    !physiqueOf(world, id).shape?.melds && wearsCumbersomeArmor(world, id);
  return lentTo(world, id, 'flies').map(({ feet, inArmor }) => [
    'fly',
    isBurdened() ? inArmor : feet,
  ]);
}

/** On foot, unless it flies faster or has no land speed. A spell's flight wins a tie. */
function usualMode(world: World, id: string): Speed | null {
  const speeds = [...lentFlight(world, id), ...bodilySpeeds(world, id)];
  const overGround = speeds.filter(([mode]) => mode === 'land' || mode === 'fly');
  return overGround.sort((first, second) => second[1] - first[1])[0] ?? speeds[0] ?? null;
}

/** What multiplies a speed, and by how much. */
function factorsOn(world: World, id: string): { label: string; times: number }[] {
  const conditions = world.conditionsOf(id).map((condition) => condition.id);
  const isDisabled = conditions.includes('disabled') || world.hitPoints(id).now === 0;
  const halving = conditions.filter((each) => HALVING.includes(each));
  return [
    ...conditions.filter((each) => HELD.includes(each)).map((label) => ({ label, times: 0 })),
    ...[...halving, ...(isDisabled ? ['disabled'] : [])].map((label) => ({ label, times: 0.5 })),
    ...stacked(world, bonusesOn(world, id, ['speedShare']))
      .filter(({ ignored }) => !ignored)
      .map(({ label, value }) => ({ label, times: Math.max(0, 1 + value / 100) })),
  ];
}

/** Null if the sheet gives none. */
export function speedOf(world: World, id: string): (Sum & { mode: string }) | null {
  const usual = usualMode(world, id);
  if (!usual) return null;
  const [mode, printed] = usual;
  // Haste stacks as any enhancement does, but gives no more than the speed itself.
  const worn = Object.fromEntries(
    bonusesOn(world, id, ['everySpeed'])
      .sort((first, second) => first.value - second.value)
      .map(({ type, label, value }) => [type, { label, valueFor: () => Math.min(value, printed) }]),
  );
  const rule = { printed: [], worn, stats: mode === 'land' ? ['landSpeed'] : [], least: 0 };
  const sum = numberOf(world, id, rule, { base: [{ label: 'base', value: printed }] });
  const slowed = factorsOn(world, id).reduce(({ total, modifiers }, { label, times }) => {
    const left = SQUARE_FEET * Math.floor((total * times) / SQUARE_FEET);
    return { total: left, modifiers: [...modifiers, { label, value: left - total }] };
  }, sum);
  const most = mode === 'fly' ? Infinity : Math.min(...lentTo(world, id, 'speedAtMost'));
  const mired = applying([[slowed.total > most, 'mired', most - slowed.total]]);
  return {
    total: Math.min(slowed.total, most),
    modifiers: [...slowed.modifiers, ...mired],
    mode: MODES[mode] ?? `by ${mode}`,
  };
}

export function isRooted(world: World, id: string): boolean {
  return HELD.some((condition) => world.hasCondition(id, condition));
}

export function paceOf(world: World, id: string): Pace {
  const { total: speed = null, mode = '' } = speedOf(world, id) ?? {};
  const hasOneAction = isStaggered(world, id) || isSurpriseRound(world);
  const isBorne =
    physiqueOf(world, id).isGaseous || (mode === MODES.fly && lentFlight(world, id).length > 0);
  const canRun = !isBorne && !NO_RUNNING.some((condition) => world.hasCondition(id, condition));
  const gaits = [
    { name: 'a double move', feet: 2 * (speed ?? 0) },
    ...(canRun ? [{ name: 'a run', feet: 4 * (speed ?? 0) }] : []),
  ];
  return {
    speed,
    mode,
    gaits: hasOneAction ? [] : gaits,
    canStep:
      (speed ?? Infinity) > SQUARE_FEET && !isRooted(world, id) && !world.hasCondition(id, 'prone'),
    ignoresRough: mode === MODES.fly || isIncorporeal(world, id),
  };
}
