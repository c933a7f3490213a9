import type { Draft } from '../../kernel/engine/draft';
import { keyInEncounter } from '../../kernel/model/keys';
import { MAX_NAME } from '../../kernel/forms/form';
import { shortened } from '../../kernel/text';
import { newPlace } from '../order/order';
import { createCombatant } from '../sheets/sheets';
import { emptyEncounter } from './encounters';

/** Another encounter with the same foes, ground and notes, before any of it has happened. */
export function duplicateEncounter(draft: Draft, fromId: string): void {
  const { name, notes, order, copies } = draft.document('encounter', fromId);
  const encounterId = draft.newId('encounter');
  const copyName = `${shortened(name, MAX_NAME - ' (copy)'.length)} (copy)`;
  const places = order
    .filter(({ id, vacated }) => !vacated && !draft.sheet(id).summonedBy)
    .map(({ id, group }) => {
      const sheet = draft.sheet(id);
      const copyId = sheet.side === 'party' ? id : createCombatant(draft, sheet);
      const token = draft.find('token', keyInEncounter(fromId, id));
      if (token) draft.put('token', keyInEncounter(encounterId, copyId), token);
      return newPlace(copyId, group);
    });
  draft.put('encounter', encounterId, {
    ...emptyEncounter(copyName),
    notes,
    copies,
    order: places,
  });
  const map = draft.find('map', fromId);
  if (map) draft.put('map', encounterId, map);
  for (const kind of ['barriers', 'doors'] as const) {
    const barriers = draft.find(kind, fromId);
    if (barriers) draft.put(kind, encounterId, barriers);
  }
}
