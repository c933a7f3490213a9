import { diceCount } from '../../../shared/dice/notation';
import type { Roll } from '../../../shared/dice/roll';
import type { Response } from '../../../shared/engine/answers';

/** What the GM has typed so far for one roll. */
export interface Entry {
  faces: string[];
  total: string;
  outcome: string | null;
}

export function blankEntry({ dice }: Roll, thrown: number[] | null | undefined): Entry {
  const faces = thrown?.map(String) ?? Array<string>(diceCount(dice)).fill('');
  return { faces, total: '', outcome: null };
}

export function isComplete({ faces, total, outcome }: Entry): boolean {
  return outcome !== null || total !== '' || !faces.includes('');
}

export function isTouched(entry: Entry): boolean {
  return isComplete(entry) || entry.faces.some((face) => face !== '');
}

export function entryToSend({
  faces,
  total,
  outcome,
}: Entry): NonNullable<Response['rolls']>[number] {
  return outcome === null ? { faces, total } : { outcome };
}
