import { oncePerText } from '../once';

// A key that is joined anew has to be hashed anew.
const keysIn = oncePerText((encounterId) => oncePerText((id) => `${encounterId}/${id}`));

/** The id of a document that a combatant has one of in each encounter. */
export function keyInEncounter(encounterId: string, id: string): string {
  return keysIn(encounterId)(id);
}
