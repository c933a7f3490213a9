import type { Draft } from '../../kernel/engine/draft';
import type { QuickReader } from '../../kernel/engine/quick-reader';
import type { Consequence } from '../../kernel/model/consequence';
import type { Side } from '../../kernel/model/combatant';
import type { Refusal } from '../../kernel/refusal';
import type { Condition } from '../../kernel/rules/ruleset';
import type { World } from '../../kernel/rules/world';
import { conditionsUnder } from '../../kernel/engine/conditions';
import type { Effect } from '../../kernel/model/effect';

/** A command as a window would send it. The engine validates it. */
export type Order = { type: string } & Record<string, unknown>;

/** A copy of a campaign, which a rehearsal plays as a GM would. */
export interface Table {
  readonly world: QuickReader;
  /** A refused command changes nothing. */
  issue(command: Order): Refusal | null;
  /** For setting the scene in ways that no command does. A run never uses it. */
  arrange(change: (draft: Draft) => Consequence[]): void;
}

export function opposite(side: Side): Side {
  return side === 'party' ? 'foes' : 'party';
}

export function livingOn(world: World, side: Side): string[] {
  return world.living().filter((id) => world.sheet(id).side === side);
}

export function standingOn(world: World, side: Side): string[] {
  return livingOn(world, side).filter(
    (id) => world.health(id).state === 'up' && !isOutForGood(world, id),
  );
}

/** Off the field or turned to stone, with no timer to end that. */
export function isOutForGood(world: World, id: string): boolean {
  const { conditions, rehearsing } = world.ruleset;
  const finishes = (condition: Condition): boolean =>
    condition.removes === true || rehearsing.finishing?.includes(condition.id) === true;
  const lasting = (): Effect[] => world.effectsOn(id).filter(({ end }) => end.kind === 'manual');
  return (
    world.conditionsOf(id).some(finishes) && conditionsUnder(conditions, lasting()).some(finishes)
  );
}

/** A side is beaten once none of its own is left standing, whatever it has summoned. */
export function isBeaten(world: World, side: Side): boolean {
  return !world.encounter.order.some(({ id, vacated }) => {
    const sheet = vacated ? null : world.sheet(id);
    return (
      sheet?.side === side &&
      sheet.kind === 'creature' &&
      !sheet.summonedBy &&
      world.health(id).state === 'up' &&
      !isOutForGood(world, id)
    );
  });
}
