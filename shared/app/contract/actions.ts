export type Menu = 'Campaign' | 'Edit' | 'Fight' | 'Combatant' | 'Library' | 'View' | 'Help';

export interface ActionSpec {
  label: string;
  menu: Menu;
  /** In Electron's accelerator notation. */
  keys?: string;
  /** What it acts on, if that has to be on the screen: the order, or whoever is selected. */
  needs?: 'order' | 'selection';
  /** It goes on for as long as its key is kept down. */
  repeats?: true;
}

/** The one list behind the native menu, the keys, the palette and the key chart. */
export const ACTIONS = {
  closeCampaign: { label: 'Start screen', menu: 'Campaign' },
  openFile: { label: 'Open a campaign file', menu: 'Campaign', keys: 'CmdOrCtrl+O' },
  saveCopy: { label: 'Save a copy', menu: 'Campaign', keys: 'CmdOrCtrl+S' },
  restore: { label: 'Restore a backup', menu: 'Campaign' },
  renameCampaign: { label: 'Rename the campaign', menu: 'Campaign' },
  newMember: { label: 'New party member', menu: 'Campaign' },
  newEncounter: { label: 'New encounter', menu: 'Campaign' },
  rehearse: { label: 'Rehearse this encounter', menu: 'Campaign' },
  rest: { label: 'Rest the party', menu: 'Campaign' },
  passTime: { label: 'Let time pass', menu: 'Campaign' },

  exportHouseRules: { label: 'Export the house rules', menu: 'Campaign' },
  importHouseRules: { label: 'Import house rules', menu: 'Campaign' },

  exportRecap: { label: 'Export a recap of the log', menu: 'Campaign' },
  import: { label: 'Import creatures or spells', menu: 'Library', keys: 'CmdOrCtrl+I' },
  newCreature: { label: 'New library creature', menu: 'Library' },
  newSpell: { label: 'New library spell', menu: 'Library' },
  exportLibrary: { label: 'Export the library', menu: 'Library' },
  undo: { label: 'Undo', menu: 'Edit', keys: 'CmdOrCtrl+Z', repeats: true },
  redo: { label: 'Redo', menu: 'Edit', keys: 'CmdOrCtrl+Shift+Z', repeats: true },
  palette: { label: 'Command palette', menu: 'Edit', keys: 'CmdOrCtrl+K' },

  nextTurn: { label: 'Next turn, or start the fight', menu: 'Fight', keys: 'N', repeats: true },
  surprise: { label: 'Start with a surprise round', menu: 'Fight', needs: 'order' },
  add: { label: 'Add combatants', menu: 'Fight', keys: 'A' },
  roll: { label: 'Roll dice', menu: 'Fight', keys: 'X' },
  map: { label: 'Show or hide the map', menu: 'Fight', keys: 'M' },
  overruleMap: { label: 'Overrule the map', menu: 'Fight', keys: 'O', needs: 'order' },
  players: { label: 'Player window', menu: 'Fight', keys: 'P' },
  playersFullScreen: {
    label: 'Player window to full screen, or back',
    menu: 'Fight',
    keys: 'Shift+P',
  },
  phones: { label: 'The players’ phones', menu: 'Fight', keys: 'J' },
  holdPlayers: { label: 'Freeze the player window, or let it go on', menu: 'Fight', keys: 'F' },
  blankPlayers: { label: 'Blank the player window, or bring it back', menu: 'Fight', keys: 'B' },
  showEncounter: {
    label: 'Show this encounter to the players, or stop',
    menu: 'Fight',
    needs: 'order',
  },
  endFight: { label: 'End the fight', menu: 'Fight' },

  damage: { label: 'Damage', menu: 'Combatant', keys: 'D', needs: 'selection' },
  heal: { label: 'Heal', menu: 'Combatant', keys: 'H', needs: 'selection' },
  attack: { label: 'Attack', menu: 'Combatant', keys: 'T', needs: 'order' },
  ability: { label: 'Use an ability or item', menu: 'Combatant', keys: 'U', needs: 'selection' },
  cast: { label: 'Cast', menu: 'Combatant', keys: 'C', needs: 'selection' },
  effect: { label: 'Condition or effect', menu: 'Combatant', keys: 'E', needs: 'selection' },
  ready: { label: 'Ready', menu: 'Combatant', keys: 'R', needs: 'order' },
  wait: { label: 'Wait, or stop waiting', menu: 'Combatant', keys: 'W', needs: 'order' },
  initiative: { label: 'Set initiative', menu: 'Combatant', keys: 'I', needs: 'order' },
  moveUp: {
    label: 'Move up the order',
    menu: 'Combatant',
    keys: 'Alt+Up',
    needs: 'order',
    repeats: true,
  },
  moveDown: {
    label: 'Move down the order',
    menu: 'Combatant',
    keys: 'Alt+Down',
    needs: 'order',
    repeats: true,
  },
  sheet: { label: 'Edit the sheet', menu: 'Combatant', keys: 'S', needs: 'selection' },
  addSpell: { label: 'Add a spell', menu: 'Combatant', needs: 'selection' },
  learnSpell: {
    label: 'Add a spell from the library',
    menu: 'Combatant',
    keys: 'L',
    needs: 'selection',
  },
  shelve: { label: 'Copy to the library', menu: 'Combatant', needs: 'selection' },
  hide: { label: 'Hide from players, or reveal', menu: 'Combatant', keys: 'V', needs: 'selection' },
  reveal: {
    label: 'Show their numbers to players, or stop',
    menu: 'Combatant',
    keys: 'Shift+V',
    needs: 'selection',
  },
  remove: { label: 'Remove from the encounter', menu: 'Combatant', keys: 'Delete', needs: 'order' },

  showFight: { label: 'Fight', menu: 'View', keys: 'CmdOrCtrl+1' },
  showParty: { label: 'Party', menu: 'View', keys: 'CmdOrCtrl+2' },
  showEncounters: { label: 'Encounters', menu: 'View', keys: 'CmdOrCtrl+3' },
  showDowntime: { label: 'Downtime', menu: 'View', keys: 'CmdOrCtrl+4' },
  showRules: { label: 'Rules', menu: 'View', keys: 'CmdOrCtrl+5' },
  showLibrary: { label: 'Library', menu: 'View', keys: 'CmdOrCtrl+6' },
  theme: { label: 'Switch between dark and light', menu: 'View' },

  keys: { label: 'All keys', menu: 'Help', keys: '?' },
} satisfies Record<string, ActionSpec>;

export type ActionId = keyof typeof ACTIONS;

export const ACTION_LIST = Object.entries(ACTIONS) as [ActionId, ActionSpec][];

/** These work with no campaign open. */
export const START_ACTIONS: ActionId[] = ['openFile', 'restore', 'theme', 'keys'];
