import type { Reader } from '../../kernel/engine/reader';
import type { PhoneRights } from '../../kernel/model/state';

// Whom a seat plays, and when.

export function rightsOf(world: Reader): PhoneRights {
  return world.campaign.phoneRights ?? 'act';
}

/** A seat plays its character, and the creatures that the character has summoned. */
export function controls(world: Reader, seatId: string, id: string | null | undefined): boolean {
  const { summonedBy, side } = world.find('sheet', id ?? '') ?? {};
  if (side !== 'party') return false;
  if (id === seatId) return true;
  return !world.isHidden(id ?? '') && world.find('effect', summonedBy ?? '')?.sourceId === seatId;
}

export function isOpenEncounterShown(world: Reader): boolean {
  return world.shownEncounterId === world.campaign.encounterId;
}

/** The GM has left the players' fight for another encounter, or has a fight open that they do not see. */
export function isGmElsewhere(world: Reader): boolean {
  const shown = world.find('encounter', world.shownEncounterId ?? '');
  return !isOpenEncounterShown(world) && (world.isFighting || shown?.status === 'running');
}

/** Whoever of the seat's has the turn, or is taking a readied action in it. */
export function whoIsUp(world: Reader, seatId: string): string | null {
  if (!world.isFighting || isGmElsewhere(world)) return null;
  const { interruptingId, activeId } = world.encounter;
  return [interruptingId, activeId].find((id) => controls(world, seatId, id)) ?? null;
}

/** Whether the seat may start anything at all. */
export function isFreeToAct(world: Reader): boolean {
  return rightsOf(world) === 'act' && !world.document('agenda').open && !isGmElsewhere(world);
}

export function mayEndTurn(world: Reader, seatId: string): boolean {
  return (
    isFreeToAct(world) && world.isFighting && controls(world, seatId, world.encounter.activeId)
  );
}
