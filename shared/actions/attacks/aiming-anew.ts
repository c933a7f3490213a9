import { one } from '../../kernel/forms/form';
import { questionForm } from '../../kernel/forms/question-form';
import type { Answer, Question } from '../../kernel/model/question';
import { required } from '../../kernel/required';
import { combatantOptions } from '../../kernel/rules/offer';
import { choiceQuestion } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { counted } from '../../kernel/text';
import { launched, type Volley } from './volley';

// What becomes of the strikes that are left when their target drops.

export const [TURN, CARRY_ON, STOP] = ['turn', 'carry-on', 'stop'];
const aimForm = questionForm({ target: one<string>('New target', []) });

function fallenIn({ flights }: Volley): string {
  return required(flights[0]).strike.targetId;
}

export function hasTargetDropped(world: World, volley: Volley): boolean {
  const id = volley.flights[0]?.strike.targetId ?? '';
  return volley.standingIds.includes(id) && world.health(id).state !== 'up';
}

export function withoutTheRest(volley: Volley): Volley {
  const id = fallenIn(volley);
  return { ...volley, flights: volley.flights.filter(({ strike }) => strike.targetId !== id) };
}

/** Null if there is nothing to decide. */
export function whereTheRestGo(world: World, volley: Volley): Question | null {
  const id = fallenIn(volley);
  const left = volley.flights.filter(({ strike }) => strike.targetId === id && !strike.follows);
  const { side } = world.sheet(id);
  const others = world
    .living()
    .filter((other) => world.sheet(other).side === side && world.health(other).state === 'up')
    .filter((other) => left.every(({ strike }) => strike.attackerId !== other));
  const isAlive = world.health(id).state !== 'dead';
  if (left.length === 0 || (others.length === 0 && !isAlive)) return null;
  const attackerId = left[0]?.strike.attackerId;
  const shared = left.some(({ strike }) => strike.attackerId !== attackerId);
  const heading = {
    title: `${world.name(id)} is down, with ${counted(left.length, 'attack')} left`,
    rule: 'attacks',
    cancelLabel: 'Make no more',
    forPlayer: { id: shared ? null : attackerId, fieldKeys: ['target'], isExplained: true },
  };
  const options = [
    ...(others.length > 0
      ? [{ id: TURN, label: 'Turn on another', detail: 'They are rolled afresh' }]
      : []),
    { id: STOP, label: 'Stop' },
    ...(isAlive ? [{ id: CARRY_ON, label: `Keep at ${world.name(id)}` }] : []),
  ];
  const target = { options: combatantOptions(world, others), initial: others[0] ?? '' };
  return choiceQuestion(
    heading,
    options,
    others.length > 0 ? aimForm.asked({ target }) : undefined,
  );
}

export function aimedAnew(volley: Volley, { outcome, values }: Answer): Volley {
  if (outcome === STOP) return withoutTheRest(volley);
  const id = fallenIn(volley);
  const standingIds = volley.standingIds.filter((other) => other !== id);
  if (outcome === CARRY_ON) return { ...volley, standingIds };
  const { target: targetId } = aimForm.read(values);
  const flights = volley.flights.map((flight) =>
    flight.strike.targetId === id ? launched({ ...flight.strike, targetId }) : flight,
  );
  return { ...volley, flights, standingIds: [...standingIds, targetId] };
}
