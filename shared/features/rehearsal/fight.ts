import type { World } from '../../kernel/rules/world';
import { settle } from './answers';
import type { Deed } from './deed';
import { MOST_ROUNDS } from './limits';
import type { Mind } from './mind';
import { isBeaten, type Order, type Table } from './table';
import type { Result } from './tally';
import { Turn } from './turn';

function resultIn(world: World): Result | null {
  const [isLost, isWon] = [isBeaten(world, 'party'), isBeaten(world, 'foes')];
  if (isLost) return isWon ? 'fallen' : 'foes';
  return isWon ? 'party' : null;
}

/** Plays the open encounter to its end, from wherever it stands. */
export function playFight(
  table: Table,
  mind: Mind,
  noteUse: (id: string, deed: Deed) => void,
): { result: Result; rounds: number } {
  const insist = (command: Order): void => {
    const refusal = table.issue(command);
    if (refusal) throw new Error(refusal.message);
    settle(table, mind);
  };
  settle(table, mind);
  if (!table.world.isFighting) insist({ type: 'startFight', surprisedIds: [] });
  const firstRound = table.world.encounter.round;
  let waiting = table.world.encounter.order.filter(({ delaying }) => delaying);

  for (;;) {
    const { round, activeId } = table.world.encounter;
    const rounds = round - firstRound + 1;
    if (rounds > MOST_ROUNDS) return { result: 'endless', rounds: MOST_ROUNDS };
    let result = resultIn(table.world);
    if (!result && activeId && table.world.isPresent(activeId)) {
      new Turn(table, mind, activeId, noteUse).play();
      result = resultIn(table.world);
    }
    if (result) return { result, rounds };
    // A summoned creature that falls in its own turn takes the turn with it.
    if (table.world.encounter.activeId !== activeId) continue;
    const [next, ...others] = waiting;
    waiting = others;
    if (next && !table.issue({ type: 'act', id: next.id, offerId: 'step-in' })) settle(table, mind);
    else insist({ type: 'nextTurn' });
  }
}
