import {
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type ContextFrom,
  type ExecutableActionObject,
  type SnapshotFrom,
} from 'xstate';
import { z } from 'zod';
import type { Rolled } from '../dice/roll';
import type { Consequence, MachineAddress, Reply, Signal } from '../model/consequence';
import { answerSchema, type Answer } from '../model/question';
import type { Snapshot } from '../model/state';
import type { World } from './world';

/** All that there is to a machine. The types of its chart are inferred from the schemas. */
export interface Machine<Chart extends AnyStateMachine = AnyStateMachine> {
  chart: Chart;
  contextSchema: z.ZodType<ContextFrom<Chart>>;
  signalSchema: z.ZodType<Signal>;
}

/** Tags the states in which a machine may wait for an answer. Each handles `answer` and `cancel`. */
export const ASKING = 'asking';

/** Tags the states in which a machine may stay between commands. */
export const RESTING = 'resting';

export const MACHINE_OPTIONS = { maxIterations: 200 };

/**
 * In a chart's `on`: the signal may come, and means nothing. At the top of a chart, that holds
 * wherever no state takes it. Any other signal that finds no transition is an error.
 */
export const IGNORED = {};

export function defineMachine<Chart extends AnyStateMachine>(
  definition: Machine<Chart>,
): Machine<Chart> {
  return definition;
}

/** What comes of a question, in any machine. */
const replySignalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), answer: answerSchema }),
  z.object({ type: z.literal('cancel') }),
]);

/** What comes with each signal: the campaign, and the id of whom or what the machine acts for. */
interface Surroundings {
  world: World;
  self: string;
}

export type MachineEvent<Own> = (Own | z.infer<typeof replySignalSchema>) & Surroundings;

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

// Stored documents never change, so each is parsed and resolved once.
const soundContexts = new WeakMap<object, unknown>();
const resolved = new WeakMap<object, AnyMachineSnapshot>();

/** For a machine's own rules, which cannot import the chart that is made of them. */
export function storedContext<Context>(schema: z.ZodType<Context>, { context }: Snapshot): Context {
  if (!soundContexts.has(context)) soundContexts.set(context, schema.parse(context));
  return soundContexts.get(context) as Context;
}

/** With nothing stored, the machine is at its start. */
export function restore<Chart extends AnyStateMachine>(
  { chart, contextSchema }: Machine<Chart>,
  stored: Snapshot | undefined,
): SnapshotFrom<Chart> {
  const key = stored ?? chart;
  if (!resolved.has(key)) {
    const context = stored ? storedContext(contextSchema, stored) : chart.config.context;
    resolved.set(key, chart.resolveState({ value: stored?.value ?? {}, context }));
  }
  return resolved.get(key) as SnapshotFrom<Chart>;
}

export function stateName({ value }: { value: unknown }): string {
  return JSON.stringify(value);
}

/** The combatant whose casting machine waits for this reply in this state, if one does. */
export function casterWaitingIn(reply: Reply, state: string): string | null {
  return reply.to === 'casting' && reply.state === stateName({ value: state }) ? reply.id : null;
}

/** XState's own `transition` builds an actor for each step, only to collect its actions. */
function collecting(actions: ExecutableActionObject[]): AnyActorScope {
  const scope = {
    self: {},
    system: { _sendInspectionEvent: () => undefined },
    actionExecutor: (action: ExecutableActionObject) => actions.push(action),
  };
  return scope as unknown as AnyActorScope;
}

export interface Stepped {
  snapshot: Snapshot;
  done: boolean;
  consequences: Consequence[];
}

/**
 * Steps a machine as a pure function. Null means that its chart ignores the signal now. Its
 * questions have no reply yet: whoever keeps the snapshot says where their answers go.
 */
export function stepMachine(
  machine: Machine,
  stored: Snapshot | undefined,
  signal: Signal,
  surroundings: Surroundings,
): Stepped | null {
  const { chart, signalSchema } = machine;
  const isReply = signal.type === 'answer' || signal.type === 'cancel';
  const schema: z.ZodType<Signal> = isReply ? replySignalSchema : signalSchema;
  const event = { ...surroundings.world.checked(schema, signal), ...surroundings };
  const current: AnyMachineSnapshot = restore(machine, stored);
  const transitions = chart.getTransitionData(current, event);
  if (transitions.length === 0)
    throw new Error(`${chart.id} does not handle "${signal.type}" in ${stateName(current)}.`);
  if (transitions.every(({ target, actions }) => !target && actions.length === 0)) return null;

  const actions: ExecutableActionObject[] = [];
  const next: AnyMachineSnapshot = chart.transition(current, event, collecting(actions));
  const consequences = actions
    .filter(({ type }) => type === 'xstate.emit')
    .flatMap(({ params }) => (params as { event: Yielded }).event.consequences);
  // The chart's types vouch for what it has just made.
  soundContexts.set(next.context, next.context);
  const snapshot = { value: next.value, context: next.context };
  resolved.set(snapshot, next);
  return { snapshot, done: next.status === 'done', consequences };
}

/** The consequences of a step, with the answers to the machine's own questions sent to `reply`. */
export function answeredAt(reply: Reply, { consequences }: Stepped): Consequence[] {
  return consequences.map((item) =>
    item.type === 'ask' && !item.reply ? { ...item, reply } : item,
  );
}

/** Steps a machine that has an address, to which its answers come back. */
export function signalMachine(
  machine: Machine,
  stored: Snapshot | undefined,
  address: MachineAddress,
  signal: Signal,
  world: World,
): Stepped | null {
  const stepped = stepMachine(machine, stored, signal, { world, self: address.id });
  if (!stepped) return null;
  const reply = { ...address, state: stateName(stepped.snapshot) };
  return { ...stepped, consequences: answeredAt(reply, stepped) };
}
