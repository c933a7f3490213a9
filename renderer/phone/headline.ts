import type { SeatView } from '../../shared/app/contract/seat';
import { listed } from '../../shared/kernel/text';

export interface Headline {
  text: string;
  detail: string;
  /** The table is waiting for this player. */
  isCalling: boolean;
}

/** Whose turn it is, and whom the table waits for. */
export function headlineOf({
  table,
  character,
  up,
  question,
  waitingFor,
  rights,
  nameAtTable: ownName,
}: SeatView): Headline {
  const [now, next] = ['now', 'next'].map((turn) => table.rows.find((row) => row.turn === turn));
  const isOwnTurn = up === character.name;
  const waiting = waitingFor.length > 0 && `Waiting for ${listed(waitingFor)}`;
  // Initiative is rolled before anyone has a turn.
  const lull = question ? 'Over to you' : waiting ? 'One moment' : 'Between fights';
  const turn = isOwnTurn ? 'Your turn' : now ? `${now.name}’s turn` : lull;
  if (question) return { text: turn, detail: 'The table is waiting for you', isCalling: true };
  if (up && !waiting) {
    const detail = rights === 'act' ? 'The table is waiting for you' : 'Tell the GM what you do';
    return { text: isOwnTurn ? turn : `Your turn, as ${up}`, detail, isCalling: true };
  }
  // The order stays on the last one seen while someone hidden is up.
  if (!up && now?.name === ownName)
    return { text: 'Waiting for the GM', detail: '', isCalling: false };
  const coming = next?.name === ownName ? 'You are next' : next && `Next: ${next.name}`;
  const detail = [waiting, (!waiting || next?.name === ownName) && coming]
    .filter(Boolean)
    .join(' · ');
  return { text: turn, detail, isCalling: false };
}
