import { z } from 'zod';
import type { RollDie } from '../dice/roll';
import { runAgenda } from '../engine/agenda';
import type { CommandDefinition } from '../engine/command';
import { Draft } from '../engine/draft';
import type { Ruleset } from '../engine/world';
import type { LogEntry } from '../model/log';
import { emptyState, ONLY, type Change, type State } from '../model/state';
import { attempt, parseOrRefuse, refuse, type Result } from '../refusal';
import { emptyEncounter } from '../tracker/encounters';
import { forgetFinishedSpells } from '../tracker/secrets';
import { showToPlayers } from '../tracker/showing';
import { actingCommands } from './commands/acting';
import { campaignCommands } from './commands/campaign';
import { combatantCommands } from './commands/combatants';
import { effectCommands } from './commands/effects';
import { encounterCommands } from './commands/encounters';
import { harmCommands } from './commands/harm';
import { mapCommands } from './commands/map';
import { turnCommands } from './commands/turns';
import { executor } from './executor';
import { houseRuleCommands } from './house-rules';

/** One gesture and all that came of it. */
export interface Decision {
  state: State;
  changes: Change[];
  entries: LogEntry[];
  /** Names the step for Undo. */
  label: string;
  mapRulings: string[];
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
  ...actingCommands,
] as const;

const [FIRST, ...OTHERS] = COMMANDS;

/** Everything that can change a campaign. */
export const commandSchema = z.discriminatedUnion(
  'type',
  [FIRST.schema, ...OTHERS.map(({ schema }) => schema)],
  { error: 'That is not a command.' },
);

function definitionOf(type: string): CommandDefinition {
  const definition = COMMANDS.find((candidate) => candidate.type === type);
  if (!definition) throw new Error(`There is no command "${type}".`);
  return definition;
}

function run(draft: Draft, definition: CommandDefinition, command: unknown): void {
  const { duringQuestion, resumesPlay } = definition;
  const { open } = draft.document('agenda');
  if (open && !duringQuestion) {
    refuse('question-open', `Answer or cancel the open question first: ${open.question.title}`);
  }
  if (draft.isFighting && resumesPlay) showToPlayers(draft, draft.campaign.encounterId);
  const consequences = definition.handle(draft, command);
  if (duringQuestion !== 'harmless') runAgenda(draft, consequences, executor);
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
    const definition = definitionOf(command.type);
    run(draft, definition, command);
    const { entries, mapRulings } = draft;
    const asked = draft.document('agenda').open?.question.title;
    const label = definition.undoLabel ?? entries[0]?.text ?? asked ?? 'The last change';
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
