import {
  type ActionId,
  ACTIONS,
  type ActionSpec,
  START_ACTIONS,
} from '../../../shared/app/contract/actions';
import type { Command } from '../../../shared/app/contract/commands';
import type { PlayerMode } from '../../../shared/app/contract/table';
import type { DetailsView, RowView } from '../../../shared/app/contract/views';
import * as library from '../library/actions';
import { rehearsing } from '../rehearsal/rehearsing.svelte';
import { exportHouseRules, importHouseRules } from '../rules/actions';
import type { Dialog } from '../state/dialog';
import { type Direction, history } from '../state/history.svelte';
import { request, send, session } from '../state/session.svelte';
import { type Screen, ui } from '../state/ui.svelte';
import { attack, useAbility } from './fighting';
import * as forms from './forms';
import { cast, ready, wait, withDetails } from './offers';

type Action = () => unknown;

export function run(command: Command): void {
  void ui.report(send(command));
}

function show(screen: Screen): Action {
  return () => (ui.screen = screen);
}

/** Better to point at an open question now than to refuse a form once it is filled in. */
function unlessAsked(action: Action): Action {
  return () => (session.view?.question ? ui.pointAtQuestion() : action());
}

function opening(dialog: Dialog): Action {
  return () => (ui.dialog = { ...dialog });
}

function onSelected(action: (row: RowView) => unknown): Action {
  return unlessAsked(() =>
    ui.selected ? action(ui.selected) : ui.notify('Add a combatant first: press A.'),
  );
}

function onDetails(action: (details: DetailsView) => void): Action {
  return onSelected(({ id }) => withDetails(id, action));
}

function move(side: 'before' | 'after'): Action {
  return onSelected((row) => {
    const other = ui.rows[ui.rows.indexOf(row) + (side === 'before' ? -1 : 1)];
    if (!other) return;
    ui.select(row.id);
    run({ type: 'move', id: row.id, side, otherId: other.id });
  });
}

async function travel(direction: Direction): Promise<void> {
  ui.closeDialog();
  await ui.report(ui.announcing(history.travel(direction)));
}

function showPlayers(fullScreen: boolean): Action {
  return () => ui.report(ui.announcing(request('showPlayers', { fullScreen })));
}

function togglePlayerMode(mode: PlayerMode): Action {
  return () =>
    ui.report(request('setPlayerMode', { mode: session.players.mode === mode ? 'live' : mode }));
}

const PERFORM: Record<ActionId, Action> = {
  closeCampaign: () => ui.report(request('closeCampaign', {})),
  openFile: () => ui.report(request('chooseFile', {})),
  saveCopy: () => ui.report(ui.announcingSave(request('saveCopy', {}))),
  restore: opening({ type: 'restore' }),
  renameCampaign: forms.renameCampaign,
  newMember: () => forms.newSheet({ side: 'party' }),
  newEncounter: forms.newEncounter,
  rehearse: () => session.view && rehearsing.open(session.view.encounter.id),
  rest: () => run({ type: 'rest' }),
  passTime: forms.passTime,

  exportHouseRules,
  importHouseRules: unlessAsked(importHouseRules),

  exportRecap: library.exportRecap,
  import: opening({ type: 'import' }),
  newCreature: () => library.newEntry('creature'),
  newSpell: () => library.newEntry('spell'),
  exportLibrary: library.exportLibrary,
  undo: () => travel('undo'),
  redo: () => travel('redo'),
  palette: opening({ type: 'palette' }),

  nextTurn() {
    if (ui.screen !== 'fight') ui.screen = 'fight';
    else run({ type: session.view?.encounter.status === 'running' ? 'nextTurn' : 'startFight' });
  },
  add: unlessAsked(() => {
    // The newcomers have to turn up in sight.
    if (ui.screen !== 'party' && ui.screen !== 'library') ui.screen = 'fight';
    ui.dialog = { type: 'add' };
  }),
  surprise: forms.startWithSurprise,
  roll: opening({ type: 'roll' }),
  async map() {
    ui.showsMap = ui.screen !== 'fight' || !session.view?.map || !ui.showsMap;
    ui.screen = 'fight';
    if (!session.view?.map) await ui.report(send({ type: 'setMap', values: {} }));
  },
  overruleMap: () => ui.report(request('overruleMap', {})),
  players: showPlayers(false),
  playersFullScreen: showPlayers(true),
  phones: opening({ type: 'phones' }),
  holdPlayers: togglePlayerMode('frozen'),
  blankPlayers: togglePlayerMode('blank'),
  showEncounter: () => run({ type: 'showEncounter', shown: !session.view?.isShown }),
  endFight: () => run({ type: 'endFight' }),

  damage: onSelected(opening({ type: 'harm', kind: 'damage' })),
  heal: onSelected(opening({ type: 'harm', kind: 'healing' })),
  attack: onDetails(attack),
  ability: onDetails(useAbility),
  cast: onDetails(cast),
  effect: onSelected(opening({ type: 'effect' })),
  ready: onDetails(ready),
  wait: onDetails(wait),
  initiative: onSelected(forms.setInitiative),
  moveUp: move('before'),
  moveDown: move('after'),
  sheet: onDetails(forms.editSheet),
  addSpell: onDetails((details) => forms.editSpell(details)),
  learnSpell: onSelected(({ id, name }) => (ui.dialog = { type: 'spells', name, to: { id } })),
  shelve: onSelected(({ id }) => library.shelve(id)),
  hide: () => run({ type: 'setHidden', ids: ui.ids, hidden: !ui.selected?.hidden }),
  reveal: () => run({ type: 'setRevealed', ids: ui.ids, revealed: !ui.selected?.revealed }),
  remove: onSelected(() => run({ type: 'removeCombatants', ids: ui.ids })),

  showFight: show('fight'),
  showParty: show('party'),
  showEncounters: show('encounters'),
  showDowntime: show('downtime'),
  showRules: show('rules'),
  showLibrary: show('library'),
  theme() {
    const isDark = document.documentElement.dataset.theme === 'dark';
    return request('setTheme', { theme: isDark ? 'light' : 'dark' });
  },

  keys: opening({ type: 'keys' }),
};

export function perform(action: ActionId): void {
  const { label, menu, needs }: ActionSpec = ACTIONS[action];
  if (!session.view && !START_ACTIONS.includes(action)) return;
  if (needs && !ui.shows(needs))
    ui.notify(`Nothing was done. “${label}” works on the Fight screen.`);
  else if (menu === 'Combatant' && action !== 'cast' && action !== 'ability' && ui.isAimedAtNobody)
    ui.notify('The template covers nobody. Aim it again, or select someone.');
  else PERFORM[action]();
}
