import { z } from 'zod';
import type { Draft } from '../../kernel/engine/draft';
import type { Consequence } from '../../kernel/model/consequence';
import { type Square, squareSchema } from '../../kernel/model/map';
import { defineStep, type TypedStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { capitalised } from '../../kernel/text';
import { crossingAreas, firstEntry, movingWithin } from '../areas/areas';
import { crossingLines } from '../duel/ground';
import { isSeenAlong, lookAlong } from '../fog/fog';
import { type Move, moveAlong } from '../map/stride';
import { wallsOf } from '../map/survey';
import { putToken } from '../map/tokens';
import { footworkOf, patchFootwork, strideOf } from '../opportunities/footwork';
import {
  type Opening,
  openingSchema,
  openingsOn,
  openingsTaken,
  opportunityQuestion,
  seizing,
} from '../opportunities/openings';
import { spaceOf } from '../sheets/space';

// A token's way along a path, which begins with the square that it leaves. The GM is asked about
// attacks of opportunity before it stirs, since a halt on the way would give a hidden foe away.

const WITHDRAW = { id: 'withdraw', label: 'It is a withdrawal' };

const walkSchema = z.object({
  id: z.string(),
  path: z.array(squareSchema),
  openings: z.array(openingSchema),
});
type Walk = z.infer<typeof walkSchema>;

function moveOf(world: World, id: string, path: readonly Square[]): Move {
  return moveAlong(path, spaceOf(world, id), wallsOf(world), strideOf(world, id));
}

/** The attacks of opportunity that a move would provoke now. */
function provokedAlong(
  world: World,
  id: string,
  path: readonly Square[],
  isWithdrawal = false,
): Opening[] {
  if (!strideOf(world, id) || moveOf(world, id, path).isStep) return [];
  const { steppedFrom, provokedIds } = footworkOf(world, id);
  // A step that is followed by more was no step, so the square that it left provokes after all.
  const earlier = steppedFrom ? [steppedFrom] : [];
  const isSpared = (foeId: string, at: number): boolean =>
    provokedIds.includes(foeId) ||
    (isWithdrawal &&
      at === 0 &&
      Boolean(world.ruleset.combat.tactics?.canWithdrawFrom(world, id, foeId)));
  return openingsOn(world, id, [...earlier, ...path.slice(0, -1)], isSpared).map((opening) => ({
    ...opening,
    at: Math.max(0, opening.at - earlier.length),
  }));
}

function cover(draft: Draft, id: string, path: readonly Square[]): Consequence[] {
  const [end, stride] = [path.at(-1), strideOf(draft, id)];
  if (!end || path.length < 2) return [];
  const burns = crossingLines(draft, id, path);
  if (stride) patchFootwork(draft, id, { spent: stride.spent + moveOf(draft, id, path).cost });
  putToken(draft, id, end);
  lookAlong(draft, id, path.slice(1));
  return [...burns, ...crossingAreas(draft, id, path)];
}

function isHalted(world: World, id: string): boolean {
  const { tactics } = world.ruleset.combat;
  return (
    tactics !== undefined && (tactics.isHalted(world, id) || tactics.paceOf(world, id).speed === 0)
  );
}

/** As far as the next attack or the next area that could halt it, or to the end. */
function walk(draft: Draft, { id, path, openings }: Walk): Consequence[] {
  const entry = firstEntry(draft, id, path.slice(0, -1));
  const stop = Math.min(openings[0]?.at ?? Infinity, entry ?? Infinity);
  if (stop === Infinity) return cover(draft, id, path);
  const later = openings.flatMap(({ strike, at }) => (at > stop ? { strike, at: at - stop } : []));
  return [
    ...cover(draft, id, path.slice(0, stop + 1)),
    ...seizing(openings.filter(({ at }) => at === stop)),
    walkOn.later({ id, path: path.slice(stop), openings: later, wasHalted: isHalted(draft, id) }),
  ];
}

/** `wasHalted` is for someone who set out regardless, such as by crawling. */
export const walkOn: TypedStep<Walk & { wasHalted: boolean }, Draft> = defineStep(
  'walkOn',
  walkSchema.extend({ wasHalted: z.boolean() }),
  (draft: Draft, { wasHalted, ...rest }) => {
    const { id, path } = rest;
    if (!draft.isPresent(id)) return [];
    const isStopped = draft.health(id).state !== 'up' || (!wasHalted && isHalted(draft, id));
    if (!isStopped) return walk(draft, rest);
    draft.announce(`${draft.name(id)} is stopped ${moveOf(draft, id, path).feet} ft short.`, [id]);
    return [];
  },
);

/** `offered` have had their chance in this turn, whether they took it or not. */
function setOut(draft: Draft, taken: Walk, offered: readonly Opening[] = []): Consequence[] {
  const { id, path } = taken;
  const { feet, remark, isStep } = moveOf(draft, id, path);
  const text = `${draft.name(id)} moves ${feet} ft.`;
  draft.log({
    text,
    ...(isSeenAlong(draft, id, path) && { told: { text, about: [id] } }),
    ...(remark && { detail: capitalised(remark) }),
  });
  if (strideOf(draft, id)) {
    patchFootwork(draft, id, {
      steppedFrom: (isStep && path[0]) || null,
      provokedIds: [
        ...footworkOf(draft, id).provokedIds,
        ...offered.map(({ strike }) => strike.attackerId),
      ],
    });
  }
  const hindrances = strideOf(draft, id) ? movingWithin(draft, id, path) : [];
  if (hindrances.length === 0) return walk(draft, taken);
  return [...hindrances, walkOn.later({ ...taken, wasHalted: isHalted(draft, id) })];
}

export const answerForMove: TypedStep<Walk, Draft> = defineStep(
  'answerForMove',
  walkSchema,
  (draft: Draft, { id, path, openings }, answer) => {
    if (answer.outcome !== WITHDRAW.id)
      return setOut(draft, { id, path, openings: openingsTaken(openings, answer) }, openings);
    draft.announce(`${draft.name(id)} withdraws.`, [id]);
    return startMove(draft, id, path, true);
  },
  (draft: Draft, { id, path, openings }) => setOut(draft, { id, path, openings: [] }, openings),
);

export function startMove(
  draft: Draft,
  id: string,
  path: Square[],
  isWithdrawal = false,
): Consequence[] {
  const openings = provokedAlong(draft, id, path, isWithdrawal);
  if (openings.length === 0) return setOut(draft, { id, path, openings });
  const { spent, steppedFrom } = footworkOf(draft, id);
  const wouldHelp =
    !isWithdrawal &&
    (spent === 0 || steppedFrom !== null) &&
    provokedAlong(draft, id, path, true).length < openings.length;
  const question = opportunityQuestion(draft, 'leaves a square', openings, {
    waysOut: wouldHelp ? [WITHDRAW] : [],
    squares: path.slice(1),
  });
  return [answerForMove.after(question, { id, path, openings })];
}
