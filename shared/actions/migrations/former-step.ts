import type { z } from 'zod';
import type { ActionCheck } from '../../kernel/rules/action-parts';
import { defineStep, type Step } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import type { Frame } from '../language/frame';
import type { Performance } from '../../kernel/model/action';
import { nodesIn } from '../language/tree';
import { cancel, resume } from '../running/interpreter';

/**
 * A step of format 1 that a stored agenda can still name. It becomes a frame when its turn comes,
 * and not when the file is read, because a frame needs the caster's numbers.
 */
export function formerStep<Data>(
  name: string,
  schema: z.ZodType<Data>,
  frameFor: (world: World, data: Data) => Frame,
): Step {
  return defineStep(
    name,
    schema,
    (world, data, answer) => resume(world, frameFor(world, data), answer),
    (world, data) => cancel(world, frameFor(world, data)),
  );
}

/** For a step that waited for the answer to what is now the frame's first node. */
export function asking(frame: Frame): Frame {
  return { ...frame, isAsking: true };
}

/** What is left of an action from one of its checks on. */
export function fromCheck({ id }: Pick<ActionCheck, 'id'>, performance: Performance): Performance {
  const action = nodesIn(performance.action).filter((node) => node.check === id);
  return { ...performance, action: action.slice(0, 1) };
}
