import { breakOffOrphanedDuels } from '../../duel/running';
import type { Draft } from '../../engine/draft';
import { freeStuckTokens } from '../../map/tokens';
import type { Consequence } from '../../model/consequence';
import { refuse } from '../../refusal';
import { correctPlace, forgetOldCounts } from '../../tracker/corrections';
import { addEncounter, endFight, openEncounter, removeEncounter } from '../../tracker/encounters';
import { rollInitiative } from '../../tracker/initiative';
import { placeBeside, placeOf, placeOnCount } from '../../tracker/order';
import { showToPlayers, stopShowing } from '../../tracker/showing';
import { nextTurn, resumeTurn } from '../../tracker/turns';
import type { Handlers } from './handler';

/** The party may have died, gone or grown while the encounter that is now open was not. */
function catchUp(draft: Draft): Consequence[] {
  freeStuckTokens(draft);
  return [...breakOffOrphanedDuels(draft), ...resumeTurn(draft)];
}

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
    return catchUp(draft);
  },

  removeEncounter(draft, { id }) {
    removeEncounter(draft, id);
    return catchUp(draft);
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
    forgetOldCounts(draft);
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
    forgetOldCounts(draft);
    if (placeOf(draft, id).initiative === initiative) return [];
    correctPlace(draft, id, (place) => placeOnCount(draft, [place], initiative));
    draft.log({ text: `${draft.name(id)}: initiative ${initiative}.` });
    return [];
  },

  move(draft, { id, side, otherId }) {
    if (placeOf(draft, id) === placeOf(draft, otherId)) return [];
    correctPlace(draft, id, (place) => placeBeside(draft, place, side, otherId));
    draft.log({ text: `${draft.name(id)} now goes ${side} ${draft.name(otherId)}.` });
    return [];
  },
} satisfies Partial<Handlers>;
