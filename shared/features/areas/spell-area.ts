import { z } from 'zod';
import type { Presentation, Values } from '../../kernel/forms/field';
import { type Input, one, shownIf, whole, worded } from '../../kernel/forms/form';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import { squareSchema } from '../../kernel/model/map';
import { type AreaShape, NOBODY } from '../../kernel/rules/offer';
import { chosenIds } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { bodyOf, namesOrNobody, standingIn } from '../map/survey';
import { templateIn } from './offers';

// The area of a spell, for a game that leaves shapes to each spell's description.

const SHAPES = ['burst', 'spread', 'cone', 'line'] as const;

interface AreaValues {
  shape: '' | AreaShape['shape'];
  across: number;
}

export function areaInputs(more?: Presentation): {
  [Key in keyof AreaValues]: Input<AreaValues[Key]>;
} {
  return {
    shape: one('Area', [{ id: '', label: 'None' }, ...worded(SHAPES)] as const, more),
    across: whole('Radius or length (ft)', 10, [5, 1000], shownIf('shape', ...SHAPES)),
  };
}

export function areaIn(
  { shape, across }: AreaValues,
  range: number | null = null,
): AreaShape | undefined {
  return shape ? { shape, feet: across, range } : undefined;
}

export function areaWords(area: AreaShape | undefined): string {
  return area ? `${area.feet}-ft ${area.shape}` : '';
}

/** How far from its caster an area can catch someone. Null is as far as the caster can see. */
export function farEdgeOf({ shape, feet, range = null }: AreaShape): number | null {
  if (shape === 'cone' || shape === 'line') return feet;
  return range === null ? null : range + feet;
}

/** The squares that a spell was aimed at, and who stood on them when it was last looked at. */
export const groundSchema = z.object({
  squares: z.array(squareSchema),
  insideIds: z.array(z.string()),
});
export type Ground = z.infer<typeof groundSchema>;

/** `typed` are a cast form's values. A template that holds none of their targets is left over from something else. */
export function groundIn(world: World, typed: Values): Ground | undefined {
  const squares = templateIn(typed);
  const insideIds = standingIn(world, world.living(), squares);
  const targetIds = chosenIds(typed.targets).filter((id) => id !== NOBODY);
  const isOwn = targetIds.length === 0 || targetIds.some((id) => insideIds.includes(id));
  return squares.length > 0 && isOwn ? { squares, insideIds } : undefined;
}

interface Aim {
  targetIds: string[];
  ground?: Ground | undefined;
}

/** A slow spell lands on its squares, so it follows who has come and gone. The GM's own ticks stand. */
export function aimNow(world: World, { targetIds, ground }: Aim): Aim {
  if (!ground) return { targetIds };
  const insideIds = standingIn(world, world.living(), ground.squares);
  const hasLeft = (id: string): boolean =>
    ground.insideIds.includes(id) && !insideIds.includes(id) && bodyOf(world, id) !== null;
  const newcomers = insideIds.filter((id) => !ground.insideIds.includes(id));
  return {
    targetIds: [...new Set([...targetIds.filter((id) => !hasLeft(id)), ...newcomers])],
    ground: { ...ground, insideIds },
  };
}

export function reportAim(world: World, spellName: string, aim: Aim): Consequence[] {
  const { targetIds } = aimNow(world, aim);
  if (String(targetIds) === String(aim.targetIds)) return [];
  const caught = targetIds.filter((id) => world.isPresent(id));
  return [logLine(`The area of ${spellName} now holds ${namesOrNobody(world, caught)}.`, 'magic')];
}
