import { diceCount, sidesOf } from '../../shared/kernel/dice/notation';
import { rollsOn, type Roll } from '../../shared/kernel/dice/roll';
import type { Response } from '../../shared/kernel/engine/answers';
import type { Typed } from '../../shared/kernel/odds/readings';

/** What has been typed so far for one roll. */
export interface Entry {
  faces: string[];
  total: string;
  outcome: string | null;
}

export function blankEntry({ dice }: Roll, thrown: number[] | null | undefined): Entry {
  const faces = thrown?.map(String) ?? Array<string>(diceCount(dice)).fill('');
  return { faces, total: '', outcome: null };
}

/** An open-ended roll keeps one blank box after a face that rolls on, and none after any other. */
export function withFace(
  roll: Roll,
  faces: readonly string[],
  die: number,
  typed: string,
): string[] {
  const changed = faces.with(die, typed);
  if (!roll.openEnded) return changed;
  const goesOn = (count: number): boolean =>
    changed[count - 1] !== '' && rollsOn(roll, changed.slice(0, count).map(Number));
  let count = 1;
  while (count <= changed.length && goesOn(count)) count += 1;
  return [...changed, ''].slice(0, count);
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

/** A face that is half typed, or that no die shows, counts as not rolled yet. */
export function typedFaces({ dice, openEnded }: Roll, { faces }: Entry): Typed {
  const sides = sidesOf(dice);
  return faces.map((text, die) => {
    const face = Number(text);
    const isFace = Number.isInteger(face) && face >= 1 && face <= (sides[openEnded ? 0 : die] ?? 0);
    return isFace ? face : null;
  });
}
