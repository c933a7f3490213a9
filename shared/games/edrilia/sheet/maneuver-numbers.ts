import { numberOf, type Sum } from '../../../actions/numbers/number-of';
import { type Maneuver, readManeuverLine } from '../../../features/records/maneuver-line';
import { attacksOf } from '../../../features/sheets/fight-fields';
import { type Modifier, sumOf } from '../../../kernel/dice/roll';
import type { Attack } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { applying } from './applying';
import { type ScoreId, SCORES } from './conditions';
import { growthOnManeuvers, SIZE_MODIFIERS } from './growth';
import { immunityTo, isIncorporeal, printedSize, profileOf, SIZE_WORDS, sizeOf } from './nature';
import { NUMBERS, prowessShifts } from './numbers';
import { printedModifier, shiftOf } from './scores';
import { statsOf } from './sheet';
import { footingOf } from './sight';
import { slipperinessOf } from './slippery';
import { deniedDexterity, guardOf } from './stance';

/** The score that a creature of this size wrestles with. */
function scoreAt(size: number): ScoreId {
  return size <= SIZE_WORDS.indexOf('tiny') ? 'dexterity' : 'strength';
}

function workedOut(world: World, id: string, scores: ScoreId[]): number {
  const abilities = scores.reduce((sum, score) => sum + printedModifier(world, id, score), 0);
  const size = SIZE_MODIFIERS[printedSize(world.sheet(id))] ?? 0;
  return (statsOf(world, id).baseAttack ?? 0) + abilities + size;
}

/** Whether the sheet gives the figure, or what it is made from. */
export function knowsManeuvers(world: World, id: string, key: 'cmb' | 'cmd'): boolean {
  const stats = statsOf(world, id);
  return readManeuverLine(stats[key]) !== null || stats.baseAttack !== null;
}

export function hasGrab(attack: Attack): boolean {
  return attack.extras.some((extra) => comparable(extra) === 'grab');
}

export function cmbOf(
  world: World,
  id: string,
  maneuver: Maneuver | null,
  situation: readonly Modifier[] = [],
): Sum {
  const [printed, score] = [scoreAt(printedSize(world.sheet(id))), scoreAt(sizeOf(world, id))];
  const swapped = printedModifier(world, id, score) - printedModifier(world, id, printed);
  const line = readManeuverLine(statsOf(world, id).cmb);
  const exception = maneuver && line?.exceptions[maneuver];
  const isGrapple = maneuver === 'grapple';
  const base = [
    { label: 'CMB', value: exception ?? line?.usual ?? workedOut(world, id, [printed]) },
    ...shiftOf(world, id, score),
    ...growthOnManeuvers(world, id),
    ...applying([[true, `by ${SCORES[score]}`, swapped]]),
    // A printed exception has grab in it already.
    ...applying([
      [isGrapple && typeof exception !== 'number' && attacksOf(world, id).some(hasGrab), 'grab', 4],
    ]),
  ];
  const { modifiers } = numberOf(
    world,
    id,
    { ...NUMBERS.attack, shifts: prowessShifts, exceptTypes: ['enhancement', 'size'] },
    { base, situation: [...footingOf(world, id, 'melee'), ...situation] },
  );
  // Being grappled does not hinder the grapple itself.
  const lifted = applying([[isGrapple && world.hasCondition(id, 'grappled'), 'in a grapple', 2]]);
  return { modifiers: [...modifiers, ...lifted], total: sumOf([...modifiers, ...lifted]) };
}

/** Null if it cannot be done to this creature. */
export function cmdOf(
  world: World,
  id: string,
  maneuver: Maneuver | null,
  unseen: string | null = null,
): Sum | null {
  const line = readManeuverLine(statsOf(world, id).cmd);
  const exception = maneuver ? line?.exceptions[maneuver] : undefined;
  const isFormless = isIncorporeal(world, id) || profileOf(world, id).words.includes('swarm');
  const isFree = maneuver === 'grapple' && immunityTo(world, id, ['grappled']) !== null;
  if (exception === null || isFree || (maneuver && isFormless)) return null;
  const value =
    exception ??
    line?.usual ??
    10 + workedOut(world, id, ['strength', 'dexterity']) + statsOf(world, id).deflection;
  const situation = [
    ...applying([[world.hasCondition(id, 'prone'), 'prone', -4]]),
    ...(maneuver === 'grapple' ? slipperinessOf(world, id) : []),
  ];
  return guardOf(world, id, NUMBERS.maneuverDefense, deniedDexterity(world, id) ?? unseen, {
    base: [{ label: 'CMD', value }, ...growthOnManeuvers(world, id)],
    situation,
  });
}
