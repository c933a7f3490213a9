export type Menu = 'Campaign' | 'Edit' | 'Fight' | 'Combatant' | 'Library' | 'View' | 'Help';

export interface ActionSpec {
  label: string;
  menu: Menu;
  /** In Electron's accelerator notation. */
  keys?: string;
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
  rest: { label: 'Rest the party', menu: 'Campaign' },
  passTime: { label: 'Let time pass', menu: 'Campaign' },

  exportHouseRules: { label: 'Export the house rules', menu: 'Campaign' },
  importHouseRules: { label: 'Import house rules', menu: 'Campaign' },

  exportRecap: { label: 'Export a recap of the log', menu: 'Campaign' },
  import: { label: 'Import creatures or spells', menu: 'Library', keys: 'CmdOrCtrl+I' },
  newCreature: { label: 'New library creature', menu: 'Library' },
  newSpell: { label: 'New library spell', menu: 'Library' },
  exportLibrary: { label: 'Export the library', menu: 'Library' },
  undo: { label: 'Undo', menu: 'Edit', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', menu: 'Edit', keys: 'CmdOrCtrl+Shift+Z' },
  palette: { label: 'Command palette', menu: 'Edit', keys: 'CmdOrCtrl+K' },

  nextTurn: { label: 'Next turn, or start the fight', menu: 'Fight', keys: 'N' },
  add: { label: 'Add combatants', menu: 'Fight', keys: 'A' },
  roll: { label: 'Roll dice', menu: 'Fight', keys: 'X' },
  map: { label: 'Show or hide the map', menu: 'Fight', keys: 'M' },
  overruleMap: { label: 'Overrule the map', menu: 'Fight', keys: 'O' },
  players: { label: 'Player window', menu: 'Fight', keys: 'P' },
  playersFullScreen: {
    label: 'Player window to full screen, or back',
    menu: 'Fight',
    keys: 'Shift+P',
  },
  endFight: { label: 'End the fight', menu: 'Fight' },

  damage: { label: 'Damage', menu: 'Combatant', keys: 'D' },
  heal: { label: 'Heal', menu: 'Combatant', keys: 'H' },
  cast: { label: 'Cast', menu: 'Combatant', keys: 'C' },
  effect: { label: 'Condition or effect', menu: 'Combatant', keys: 'E' },
  ready: { label: 'Ready', menu: 'Combatant', keys: 'R' },
  wait: { label: 'Wait, or stop waiting', menu: 'Combatant', keys: 'W' },
  initiative: { label: 'Set initiative', menu: 'Combatant', keys: 'I' },
  moveUp: { label: 'Move up the order', menu: 'Combatant', keys: 'Alt+Up' },
  moveDown: { label: 'Move down the order', menu: 'Combatant', keys: 'Alt+Down' },
  sheet: { label: 'Edit the sheet', menu: 'Combatant', keys: 'S' },
  addSpell: { label: 'Add a spell', menu: 'Combatant' },
  learnSpell: { label: 'Add a spell from the library', menu: 'Combatant', keys: 'L' },
  shelve: { label: 'Copy to the library', menu: 'Combatant' },
  hide: { label: 'Hide from players, or reveal', menu: 'Combatant', keys: 'V' },
  reveal: { label: 'Show their numbers to players, or stop', menu: 'Combatant', keys: 'Shift+V' },
  remove: { label: 'Remove from the encounter', menu: 'Combatant', keys: 'Delete' },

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
