import { lift, marked } from '../../../features/effects/marks';
import { MAX_NAME } from '../../../kernel/forms/form';
import { type Consequence, forPlayers, impose, logLine } from '../../../kernel/model/consequence';
import { type EffectPlan, plainEffect } from '../../../kernel/model/effect';
import type { World } from '../../../kernel/rules/world';
import { shortened } from '../../../kernel/text';
import { PINNING_MARK } from '../sheet/stance';

// A grapple is an effect on each of two creatures, tied so that ending either ends both.

const MARKS = { holds: 'holds', heldBy: 'heldBy', grip: 'grip' };

/** The grappler may have been removed from the campaign since. */
export function heldBy(world: World, id: string): string | undefined {
  return marked(world, id, MARKS.heldBy)
    .map(({ marks }) => String(marks?.[MARKS.heldBy]))
    .find((grapplerId) => world.find('sheet', grapplerId));
}

export function holding(world: World, id: string): string[] {
  return marked(world, id, MARKS.holds).map(({ marks }) => String(marks?.[MARKS.holds]));
}

/** The attack with which one holds the other, if the hold came of a grab. */
export function gripOn(world: World, id: string, targetId: string): string | undefined {
  const grip = marked(world, id, MARKS.holds, targetId)[0]?.marks?.[MARKS.grip];
  return typeof grip === 'string' ? grip : undefined;
}

function tieOf(id: string, otherId: string): string {
  return `grapple/${[id, otherId].sort().join('/')}`;
}

export function release(world: World, id: string, otherId: string): Consequence[] {
  return lift(world.effectsOn(id).filter(({ tie }) => tie === tieOf(id, otherId)));
}

/** Takes the place of any grapple that there is between the two. */
export function seize(
  world: World,
  id: string,
  targetId: string,
  { isPin = false, grip }: { isPin?: boolean; grip?: string | undefined } = {},
): Consequence[] {
  const side = (name: string, condition: string): EffectPlan => ({
    ...plainEffect(shortened(name, MAX_NAME), { kind: 'manual' }),
    tie: tieOf(id, targetId),
    conditions: [condition],
  });
  return [
    ...release(world, id, targetId),
    impose(
      {
        ...side(`${isPin ? 'Pinning' : 'Grappling'} ${world.name(targetId)}`, 'grappled'),
        marks: {
          [MARKS.holds]: targetId,
          ...(isPin && { [PINNING_MARK]: true }),
          ...(grip && { [MARKS.grip]: grip }),
        },
      },
      [id],
    ),
    impose(
      {
        ...side(
          `${isPin ? 'Pinned' : 'Grappled'} by ${world.name(id)}`,
          isPin ? 'pinned' : 'grappled',
        ),
        marks: { [MARKS.heldBy]: id },
      },
      [targetId],
    ),
  ];
}

export function lettingGo(world: World, id: string, targetId: string): Consequence[] {
  return [
    forPlayers(logLine(`${world.name(id)} lets go of ${world.name(targetId)}.`), [id, targetId]),
    ...release(world, id, targetId),
  ];
}
