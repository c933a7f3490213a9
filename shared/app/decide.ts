import { z } from 'zod';
import { boardCommands } from '../features/board/commands';
import { campaignCommands } from '../features/campaign/commands';
import { houseRuleCommands } from '../features/campaign/house-rules';
import { harmCommands } from '../features/damage/commands';
import { downtimeCommands } from '../features/downtime/commands';
import { effectCommands } from '../features/effects/commands';
import { encounterCommands } from '../features/encounters/commands';
import { emptyEncounter } from '../features/encounters/encounters';
import { fogCommands } from '../features/fog/commands';
import { lookAround } from '../features/fog/fog';
import { barrierCommands } from '../features/map/barrier-commands';
import { mapCommands } from '../features/map/commands';
import { forgetFinishedSpells } from '../features/players/secrets';
import { showToPlayers } from '../features/players/showing';
import { combatantCommands } from '../features/roster/commands';
import { dismissSummoned } from '../features/roster/summoning';
import { turnCommands } from '../features/turns/commands';
import type { RollDie } from '../kernel/dice/roll';
import { runAgenda } from '../kernel/engine/agenda';
import { type CommandDefinition, STILL_OPEN } from '../kernel/engine/command';
import { Draft } from '../kernel/engine/draft';
import type { Consequence } from '../kernel/model/consequence';
import type { LogEntry } from '../kernel/model/log';
import { type Change, emptyState, ONLY, type State } from '../kernel/model/state';
import { parseOrRefuse, refuse, type Result, resultOf } from '../kernel/refusal';
import type { Ruleset } from '../kernel/rules/ruleset';
import { actingCommands } from './acting';
import { executor } from './executor';
import { seatCommands } from './seats/commands';
import { asPlayer } from './seats/permission';
import { changedSpaces, fitGrownTokens } from '../features/map/tokens';

/** One gesture and all that came of it. */
export interface Decision {
  state: State;
  changes: Change[];
  entries: LogEntry[];
  /** Names the step for Undo. */
  label: string;
  mapRulings: string[];
  /** What a player is told of the dice that they have just rolled. */
  receipts: string[];
}

/** Who gives a command: the GM, or the player of one party member. */
export type Actor = 'gm' | { seatId: string };

interface Circumstances {
  actor?: Actor;
  /** The GM wants to be asked what the map would otherwise decide. */
  asksFirst?: boolean;
}

const COMMANDS = [
  ...campaignCommands,
  ...houseRuleCommands,
  ...encounterCommands,
  ...turnCommands,
  ...combatantCommands,
  ...effectCommands,
  ...harmCommands,
  ...mapCommands,
  ...barrierCommands,
  ...fogCommands,
  ...boardCommands,
  ...downtimeCommands,
  ...actingCommands,
  ...seatCommands,
] as const;

const [FIRST, ...OTHERS] = COMMANDS;

/** Everything that can change a campaign. */
export const commandSchema = z.discriminatedUnion(
  'type',
  [FIRST.schema, ...OTHERS.map(({ schema }) => schema)],
  { error: 'That is not a command.' },
);

const DEFINITIONS = new Map<string, CommandDefinition>(COMMANDS.map((each) => [each.type, each]));

function definitionOf(type: string): CommandDefinition {
  const definition = DEFINITIONS.get(type);
  if (!definition) throw new Error(`There is no command "${type}".`);
  return definition;
}

export function carryOut(draft: Draft, consequences: readonly Consequence[]): void {
  runAgenda(draft, consequences, executor);
  const following = draft.document('agenda').open ? [] : dismissSummoned(draft);
  if (following.length > 0) carryOut(draft, following);
}

function run(draft: Draft, definition: CommandDefinition, command: unknown): void {
  const { duringQuestion, resumesPlay } = definition;
  const { open } = draft.document('agenda');
  if (open && !duringQuestion) {
    refuse('question-open', `Answer or cancel the open question first: ${open.question.title}`);
  }
  if (draft.isFighting && resumesPlay) showToPlayers(draft, draft.campaign.encounterId);
  const spaces = changedSpaces(draft);
  const { encounterId } = draft.campaign;
  const consequences = definition.handle(draft, command);
  if (duringQuestion !== 'harmless' && consequences !== STILL_OPEN) carryOut(draft, consequences);
  if (draft.campaign.encounterId === encounterId) fitGrownTokens(draft, spaces);
  forgetFinishedSpells(draft);
  lookAround(draft);
}

/** For whoever keeps no history. A refusal is thrown, and leaves the draft unfit for use. */
export function runCommand(draft: Draft, input: unknown): void {
  const command = draft.checked(commandSchema, input);
  run(draft, definitionOf(command.type), command);
}

/** The whole game as a pure function. Chance comes in through `rollDie` alone. */
export function decide(
  ruleset: Ruleset,
  state: State,
  input: unknown,
  rollDie: RollDie,
  { actor = 'gm', asksFirst = false }: Circumstances = {},
): Result<Decision> {
  return resultOf(() => {
    const command = parseOrRefuse(commandSchema, input);
    const draft = new Draft(state, ruleset, rollDie, asksFirst);
    const definition = definitionOf(command.type);
    const play = (allowed: unknown): void => run(draft, definition, allowed);
    if (actor === 'gm') play(command);
    else asPlayer(draft, actor.seatId, command, play);
    const { entries, mapRulings, receipts } = draft;
    const asked = draft.document('agenda').open?.question.title;
    const label =
      definition.undoLabel ?? draft.undoLabel ?? entries[0]?.text ?? asked ?? 'The last change';
    return { state: draft.state, changes: draft.changes(), entries, label, mapRulings, receipts };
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
