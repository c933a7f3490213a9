import { breakOffOrphanedDuels } from '../../duel/running';
import { refuse } from '../../refusal';
import { addEncounter, endFight, openEncounter, removeEncounter } from '../../tracker/encounters';
import { rollInitiative } from '../../tracker/initiative';
import { placeBeside, placeOf, setInitiative } from '../../tracker/order';
import { showToPlayers, stopShowing } from '../../tracker/showing';
import { nextTurn } from '../../tracker/turns';
import type { Handlers } from './handler';

export const encounterHandlers = {
  addEncounter(draft, { name }) {
    addEncounter(draft, name);
    return [];
  },

  renameEncounter(draft, { id, name }) {
    draft.patch('encounter', id, { name });
    return [];
  },

  openEncounter(draft, { id }) {
    openEncounter(draft, id);
    return breakOffOrphanedDuels(draft);
  },

  removeEncounter(draft, { id }) {
    removeEncounter(draft, id);
    return breakOffOrphanedDuels(draft);
  },

  showEncounter(draft, { shown }) {
    const { encounterId } = draft.campaign;
    if (shown) showToPlayers(draft, encounterId);
    else stopShowing(draft, encounterId);
    return [];
  },

  startFight(draft) {
    if (draft.isFighting) refuse('unavailable', 'This fight is already under way.');
    if (draft.living().length === 0) refuse('unavailable', 'Add someone who can fight first.');
    return rollInitiative(draft);
  },

  endFight(draft) {
    endFight(draft);
    return [];
  },

  nextTurn(draft) {
    if (!draft.isFighting) refuse('unavailable', 'Start the fight first.');
    return nextTurn(draft);
  },

  setInitiative(draft, { id, initiative }) {
    if (placeOf(draft, id).initiative === initiative) return [];
    setInitiative(draft, [id], initiative);
    draft.log({ text: `${draft.name(id)}: initiative ${initiative}.` });
    return [];
  },

  move(draft, { id, side, otherId }) {
    const place = placeOf(draft, id);
    if (placeOf(draft, otherId) === place) return [];
    placeBeside(draft, place, side, otherId);
    draft.log({ text: `${draft.name(id)} now goes ${side} ${draft.name(otherId)}.` });
    return [];
  },
} satisfies Partial<Handlers>;
