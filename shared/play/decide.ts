import { commandSchema, type ValidCommand } from '../contract/commands';
import type { RollDie } from '../dice/roll';
import { runAgenda } from '../engine/agenda';
import { Draft } from '../engine/draft';
import type { Ruleset } from '../engine/world';
import type { Consequence } from '../model/consequence';
import type { LogEntry } from '../model/log';
import { emptyState, ONLY, type Change, type State } from '../model/state';
import { attempt, parseOrRefuse, refuse, type Result } from '../refusal';
import { emptyEncounter } from '../tracker/encounters';
import { forgetFinishedSpells } from '../tracker/secrets';
import { showToPlayers } from '../tracker/showing';
import { executor } from './executor';
import { actionHandlers } from './handlers/actions';
import { campaignHandlers } from './handlers/campaign';
import { combatantHandlers } from './handlers/combatants';
import { encounterHandlers } from './handlers/encounters';
import type { Handlers } from './handlers/handler';
import { mapHandlers } from './handlers/map';

/** One gesture and all that came of it. */
export interface Decision {
  state: State;
  changes: Change[];
  entries: LogEntry[];
  /** Names the step for Undo. */
  label: string;
  mapRulings: string[];
}

type CommandType = ValidCommand['type'];

const HANDLERS: Handlers = {
  ...campaignHandlers,
  ...encounterHandlers,
  ...combatantHandlers,
  ...actionHandlers,
  ...mapHandlers,
};

/** These have no consequences, so they cannot pull the ground from under an open question. */
const HARMLESS: CommandType[] = [
  'roll',
  'setDice',
  'setHidden',
  'setRevealed',
  'dismissGuide',
  'renameCampaign',
  'renameEncounter',
  'showEncounter',
  'setMap',
  'setBackground',
  'setPortrait',
  'paintWalls',
  'placeToken',
  'placeEveryone',
];

/** One of these takes a paused fight up again. Anything else may be the GM preparing it. */
const PLAYING: CommandType[] = ['nextTurn', 'act', 'harm', 'moveToken'];

/** Names for the steps that write nothing in the log. */
const QUIET_LABELS: Partial<Record<CommandType, string>> = {
  renameCampaign: 'Rename the campaign',
  setDice: 'Change who rolls',
  dismissGuide: 'Close the note',
  addEncounter: 'Add an encounter',
  renameEncounter: 'Rename an encounter',
  openEncounter: 'Open an encounter',
  showEncounter: 'Change what the players see',
  removeEncounter: 'Delete an encounter',
  setMap: 'Set up the map',
  removeMap: 'Remove the map',
  setBackground: 'Change the map’s picture',
  setPortrait: 'Change a portrait',
  paintWalls: 'Paint walls',
  placeToken: 'Place a token',
  placeEveryone: 'Place everyone',
  liftTokens: 'Take a token off the map',
};

function run(draft: Draft, command: ValidCommand): void {
  const { open } = draft.document('agenda');
  const isHarmless = HARMLESS.includes(command.type);
  if (open && !isHarmless && command.type !== 'answer' && command.type !== 'cancel') {
    refuse('question-open', `Answer or cancel the open question first: ${open.question.title}`);
  }
  if (draft.isFighting && PLAYING.includes(command.type))
    showToPlayers(draft, draft.campaign.encounterId);
  const handle = HANDLERS[command.type] as (draft: Draft, command: ValidCommand) => Consequence[];
  const consequences = handle(draft, command);
  if (!isHarmless) runAgenda(draft, consequences, executor);
  forgetFinishedSpells(draft);
}

/** The whole game as a pure function. Chance comes in through `rollDie` alone. */
export function decide(
  ruleset: Ruleset,
  state: State,
  input: unknown,
  rollDie: RollDie,
  { asksFirst = false } = {},
): Result<Decision> {
  return attempt(() => {
    const command = parseOrRefuse(commandSchema, input);
    const draft = new Draft(state, ruleset, rollDie, asksFirst);
    run(draft, command);
    const { entries, mapRulings } = draft;
    const asked = draft.document('agenda').open?.question.title;
    const label = QUIET_LABELS[command.type] ?? entries[0]?.text ?? asked ?? 'The last change';
    return { state: draft.state, changes: draft.changes(), entries, label, mapRulings };
  });
}

export function newCampaign(ruleset: Ruleset, name: string, guide: string[] = []): State {
  const encounterId = 'encounter-1';
  const dice = { party: 'ask', foes: 'ask' } as const;
  return {
    ...emptyState(),
    campaign: new Map([[ONLY, { name, rulesetId: ruleset.id, encounterId, dice, guide }]]),
    houseRules: new Map([[ONLY, {}]]),
    clock: new Map([[ONLY, { seconds: 0 }]]),
    serial: new Map([[ONLY, { last: 1 }]]),
    agenda: new Map([[ONLY, { open: null, waiting: [] }]]),
    encounter: new Map([[encounterId, emptyEncounter('First encounter')]]),
  };
}
