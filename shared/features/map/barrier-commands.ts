import { z } from 'zod';
import { defineCommand } from '../../kernel/engine/command';
import type { Draft } from '../../kernel/engine/draft';
import { type Barrier, BARRIER_KINDS, type Segment, segmentSchema } from '../../kernel/model/map';
import { refuse } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { prepareAgainIfFinished } from '../players/showing';
import { erased, isDoor, isDrawable, withBarrier } from './barriers';
import { MAX_BARRIERS } from './layout';
import { onGrain } from './segments';
import { barriersOf } from './survey';
import { freeStuckTokens, requireMap } from './tokens';

function allOf(draft: Draft): Barrier[] {
  const { barriers, doors } = barriersOf(draft);
  return [...barriers, ...doors];
}

export function putBarriers(draft: Draft, all: readonly Barrier[]): void {
  if (all.length > MAX_BARRIERS)
    refuse('invalid', `A map holds ${grouped(MAX_BARRIERS)} walls and doors at most.`);
  const before = barriersOf(draft);
  const now = { barriers: all.filter((barrier) => !isDoor(barrier)), doors: all.filter(isDoor) };
  for (const kind of ['barriers', 'doors'] as const) {
    const isSame =
      now[kind].length === before[kind].length &&
      now[kind].every((barrier, index) => barrier === before[kind][index]);
    if (!isSame) draft.put(kind, draft.campaign.encounterId, now[kind]);
  }
  freeStuckTokens(draft);
}

function changeOne(draft: Draft, line: Segment, change: (barrier: Barrier) => Barrier): [] {
  const all = allOf(draft);
  const found =
    all.findLast((barrier) => barrier.line.join() === line.join()) ??
    refuse('missing', 'That is no longer on the map.');
  putBarriers(
    draft,
    all.map((barrier) => (barrier === found ? change(found) : barrier)),
  );
  return [];
}

const kindSchema = z.enum(BARRIER_KINDS);

export const barrierCommands = [
  defineCommand('drawBarrier', {
    input: { kind: kindSchema, line: segmentSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Draw on the map',
    handle(draft, { kind, line }) {
      requireMap(draft);
      if (!isDrawable(line)) refuse('invalid', 'Drag from one end of it to the other.');
      prepareAgainIfFinished(draft);
      putBarriers(draft, withBarrier(allOf(draft), { kind, line: onGrain(line) }));
      return [];
    },
  }),

  defineCommand('eraseBarriers', {
    input: { stroke: segmentSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Erase from the map',
    handle(draft, { stroke }) {
      requireMap(draft);
      putBarriers(draft, erased(allOf(draft), stroke));
      return [];
    },
  }),

  /** This is also how a secret door is revealed. */
  defineCommand('changeBarrier', {
    input: { line: segmentSchema, kind: kindSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Change a door',
    handle: (draft, { line, kind }) => changeOne(draft, line, () => ({ kind, line })),
  }),

  /** A secret door that has been opened is a secret no more. */
  defineCommand('setDoor', {
    input: { line: segmentSchema, isOpen: z.boolean() },
    duringQuestion: 'harmless',
    undoLabel: 'Open or close a door',
    handle: (draft, { line, isOpen }) =>
      changeOne(draft, line, (door) => {
        if (!isDoor(door)) refuse('invalid', 'That is no door.');
        return isOpen ? { kind: 'door', line, isOpen } : { kind: door.kind, line };
      }),
  }),
] as const;
