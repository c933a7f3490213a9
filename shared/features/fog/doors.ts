import type { Barrier, Runs, Segment } from '../../kernel/model/map';
import { stretchesSeen } from './masking';

/** Each as it is if it is in sight, and else as it was left, since a door that swings gives a foe away. */
export function doorsAsSeen(
  doors: readonly Barrier[],
  seenOpen: readonly Segment[],
  lit: Runs,
): readonly Barrier[] {
  const wereOpen = new Set(seenOpen.map(String));
  const asSeen = doors.map((door): Barrier => {
    const { kind, line, isOpen = false } = door;
    const wasOpen = wereOpen.size > 0 && wereOpen.has(String(line));
    if (isOpen === wasOpen || stretchesSeen([door], lit).length > 0) return door;
    return wasOpen ? { kind, line, isOpen: true } : { kind, line };
  });
  return asSeen.every((door, index) => door === doors[index]) ? doors : asSeen;
}

/** The very same list if the party sees no door that has swung. */
export function openDoorsSeen(doors: readonly Barrier[], before: Segment[], lit: Runs): Segment[] {
  const now = doorsAsSeen(doors, before, lit).flatMap(({ line, isOpen }) => (isOpen ? [line] : []));
  return String(now) === String(before) ? before : now;
}
