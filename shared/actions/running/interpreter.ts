import type { ActionNode } from '../../kernel/model/action';
import type { Consequence, Reply } from '../../kernel/model/consequence';
import type { Answer } from '../../kernel/model/question';
import type { Forecast } from '../../kernel/odds/chances';
import { defineStep, type TypedStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { frameOf, frameSchema, type Frame, type Task } from '../language/frame';
import type { Performance } from '../../kernel/model/action';
import type { NodeProgress, NodeVisit } from '../language/node-kind';
import { isWithin, nodesAlong, nodesIn, pathAfter } from '../language/tree';
import { kindOf } from '../nodes';

// The one runner of actions. It knows how a tree is walked, and nothing of what a node does.

/** The frame's first task, with its node. */
interface Position {
  frame: Frame;
  task: Task;
  node: ActionNode;
}

/** Null once the action is over. A task that has run past the end of its list is dropped. */
function positionIn(frame: Frame): Position | null {
  const [task, ...rest] = frame.tasks;
  if (!task) return null;
  const node = nodesAlong(frame.action, task.path).at(-1);
  return node ? { frame, task, node } : positionIn({ ...frame, tasks: rest });
}

/** The tasks after the first, parted into those that cancelling it waives and those that it leaves. */
function partedByCancelling({ frame, task }: Position): { waived: Task[]; left: Task[] } {
  const depth = nodesAlong(frame.action, task.path).findLastIndex(
    (node) => kindOf(node).limitsCancelling,
  );
  const scope = task.path.slice(0, Math.max(0, 2 * depth + 1));
  const later = [{ ...task, path: pathAfter(task.path) }, ...frame.tasks.slice(1)];
  return {
    waived: later.filter(({ path }) => isWithin(path, scope)),
    left: later.filter(({ path }) => !isWithin(path, scope)),
  };
}

function nodesFrom(frame: Frame, { path }: Pick<Task, 'path'>): ActionNode[] {
  const node = nodesAlong(frame.action, path).at(-1);
  return node ? [...nodesIn([node]), ...nodesFrom(frame, { path: pathAfter(path) })] : [];
}

function visitAt(world: World, position: Position): NodeVisit {
  const { frame, task } = position;
  return {
    world,
    origin: frame.origin,
    results: frame.results,
    rolls: frame.rolls,
    targets: task.targets.filter(({ id }) => world.state.sheet.get(id)?.kind === 'creature'),
    memo: task.memo,
    following: () =>
      partedByCancelling(position).waived.flatMap((later) => nodesFrom(frame, later)),
  };
}

function frameAfter({ frame, task }: Position, progress: NodeProgress): Frame {
  const { question, repeats, memo = null, enters = [] } = progress;
  const due =
    question || repeats
      ? [{ ...task, memo }]
      : [
          ...enters.map(({ branch, targets }) => ({
            path: [...task.path, branch, 0],
            targets,
            memo: null,
          })),
          { ...task, path: pathAfter(task.path), memo: null },
        ];
  return {
    action: frame.action,
    origin: progress.origin ? { ...frame.origin, ...progress.origin } : frame.origin,
    results: progress.results ? { ...frame.results, ...progress.results } : frame.results,
    rolls: progress.rolls ?? [],
    tasks: [...due, ...frame.tasks.slice(1)],
    isAsking: question !== undefined,
  };
}

/** The rest waits behind a node's consequences, so that each node sees the campaign as the last left it. */
function carryOn(world: World, position: Position, progress: NodeProgress): Consequence[] {
  const { performs = [], question } = progress;
  const consequences = [...(progress.consequences ?? []), ...performs.map(perform)];
  const frame = frameAfter(position, progress);
  if (question) return [...consequences, runAction.after(question, frame)];
  if (consequences.length === 0) return advance(world, frame);
  return positionIn(frame) ? [...consequences, runAction.later(frame)] : consequences;
}

function advance(world: World, frame: Frame): Consequence[] {
  const position = positionIn(frame);
  if (!position) return [];
  return carryOn(
    world,
    position,
    kindOf(position.node).run(position.node, visitAt(world, position)),
  );
}

export function resume(world: World, frame: Frame, answer: Answer): Consequence[] {
  const position = frame.isAsking && positionIn(frame);
  if (!position) return advance(world, frame);
  const { node } = position;
  return carryOn(
    world,
    position,
    kindOf(node).answer?.(node, visitAt(world, position), answer) ?? {},
  );
}

export function cancel(world: World, frame: Frame): Consequence[] {
  const position = positionIn(frame);
  if (!position) return [];
  const progress = kindOf(position.node).cancel?.(position.node, visitAt(world, position));
  if (progress) return carryOn(world, position, progress);
  return advance(world, { ...frame, tasks: partedByCancelling(position).left, isAsking: false });
}

/** The step under which every action waits. */
export const runAction: TypedStep<Frame, World> = defineStep('action', frameSchema, resume, cancel);

export function perform(performance: Performance): Consequence {
  return runAction.later(frameOf(performance));
}

/** Null unless it is an action that waits for the reply. */
export function waitingNode(
  world: World,
  reply: Reply,
): { node: ActionNode; visit: NodeVisit } | null {
  const frame = runAction.waitingIn(reply, world);
  const position = frame && positionIn(frame);
  return position && { node: position.node, visit: visitAt(world, position) };
}

/** The odds of the open choice's options. Null unless it is an action that waits for the reply. */
export function actionOptionOdds(world: World, reply: Reply): Record<string, Forecast> | null {
  const waiting = waitingNode(world, reply);
  return waiting && (kindOf(waiting.node).optionOdds?.(waiting.node, waiting.visit) ?? {});
}
