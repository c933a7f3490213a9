import type { ContextFrom, ExecutableActionObject, SnapshotFrom } from 'xstate';
import { transition, type AnyMachineSnapshot, type AnyStateMachine } from 'xstate';
import type { Rolled } from '../dice/roll';
import type { Consequence, MachineAddress, Reply, Signal } from '../model/consequence';
import type { Answer } from '../model/question';
import type { Snapshot } from '../model/state';
import type { World } from './world';

/** Tags the states in which a machine may wait for an answer. Each handles `answer` and `cancel`. */
export const ASKING = 'asking';

/** Tags the states in which a machine may stay between commands. */
export const RESTING = 'resting';

export const MACHINE_OPTIONS = { maxIterations: 200 };

/** A machine's own signals plus answers, each delivered with the campaign and the machine's id. */
export type MachineEvent<Own> = (Own | { type: 'answer'; answer: Answer } | { type: 'cancel' }) & {
  world: World;
  self: string;
};

export interface Yielded {
  type: 'consequences';
  consequences: Consequence[];
}

/** Wraps a rule for `emit`, which is how a machine hands consequences to the engine. */
export function yields<Scene>(rule: (scene: Scene) => Consequence[]): (scene: Scene) => Yielded {
  return (scene) => ({ type: 'consequences', consequences: rule(scene) });
}

export function answerIn(event: { type: string; answer?: Answer }): Answer {
  if (!event.answer) throw new Error(`"${event.type}" carries no answer.`);
  return event.answer;
}

/** The rolls behind an event, for the log. None if it is not an answer. */
export function rollsIn(event: { type: string; answer?: Answer }): Rolled[] {
  return event.answer?.rolls ?? [];
}

/** The guard behind most branches of a chart. */
export function outcomeIs(
  { event }: { event: { type: string; answer?: Answer } },
  outcome: string,
): boolean {
  return answerIn(event).outcome === outcome;
}

export function outcome(params: string): { type: 'outcomeIs'; params: string } {
  return { type: 'outcomeIs', params };
}

/** The context's value in a state where the chart guarantees one. */
export function held<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('The machine holds no such value.');
  return value;
}

export function restore<Machine extends AnyStateMachine>(
  machine: Machine,
  stored: Snapshot | undefined,
): SnapshotFrom<Machine> {
  const context = (stored?.context ?? machine.config.context) as ContextFrom<Machine>;
  return machine.resolveState({ value: stored?.value ?? {}, context }) as SnapshotFrom<Machine>;
}

export function stateName({ value }: { value: unknown }): string {
  return JSON.stringify(value);
}

/** The combatant whose casting machine waits for this reply in this state, if one does. */
export function casterWaitingIn(reply: Reply, state: string): string | null {
  return reply.to === 'casting' && reply.state === stateName({ value: state }) ? reply.id : null;
}

interface Stepped {
  snapshot: Snapshot;
  done: boolean;
  consequences: Consequence[];
}

/** Steps a machine as a pure function. Null means that the signal means nothing to it now. */
export function stepMachine(
  machine: AnyStateMachine,
  stored: Snapshot | undefined,
  address: MachineAddress,
  signal: Signal,
  world: World,
): Stepped | null {
  const current: AnyMachineSnapshot = restore(machine, stored);
  const event = { ...signal, world, self: address.id };
  if (current.status === 'done' || !current.can(event)) return null;

  const [next, actions]: [AnyMachineSnapshot, ExecutableActionObject[]] = transition(
    machine,
    current,
    event,
  );
  const reply = { ...address, state: stateName(next) };
  const consequences = actions
    .filter(({ type }) => type === 'xstate.emit')
    .flatMap(({ params }) => (params as { event: Yielded }).event.consequences)
    .map((item) => (item.type === 'ask' && !item.reply ? { ...item, reply } : item));
  const snapshot = { value: next.value, context: next.context } as Snapshot;
  return { snapshot, done: next.status === 'done', consequences };
}
