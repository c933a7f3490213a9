import { LIBRARY_SPELL } from '../../features/library/library-spell';
import { Draft } from '../../kernel/engine/draft';
import { Reader } from '../../kernel/engine/reader';
import type { Field, Values } from '../../kernel/forms/field';
import { fieldsSchema } from '../../kernel/forms/validate';
import { isMember } from '../../kernel/model/combatant';
import type { Square } from '../../kernel/model/map';
import { parseOrRefuse, type Refusal, refuse, resultOf } from '../../kernel/refusal';
import { mayEndTurn, rightsOf } from './control';
import { knownWorld, withKnownNames } from './known-world';
import { checkMove } from './moving';
import { ownOffer, playersFields } from './offers';
import { ownQuestion } from './questions';

// The one place that says what a player may do. Whatever is not granted here is refused.

/** The commands that a seat can be granted, as `decide` has parsed them. */
type SeatCommand =
  | { type: 'act'; id: string; offerId: string; values?: Values; force?: boolean }
  | { type: 'answer'; questionId: string; choice?: string; values?: Values }
  | { type: 'cancel'; questionId: string }
  | { type: 'rollFor'; questionId: string; id: string }
  | { type: 'moveToken'; id: string; steps: Square[] }
  | { type: 'nextTurn' };

interface Grant {
  /** Only the parts that were looked at. */
  command: SeatCommand;
  /** Follows the character's name in the log, if the step writes no line of its own. */
  deed: string;
  /** The rules word their refusals for the GM. This gives one that the player may read, if any. */
  explain(refusal: Refusal): Refusal | null;
}

const FOR_THE_GM = 'Only the GM can do that.';
const SETTLED = 'That question is already settled.';
const UNEXPLAINED: Refusal = {
  code: 'unavailable',
  message: 'That cannot be done just now. Ask the GM.',
};

/** The starting values are filled in here, since the GM's may be someone whom the player cannot see. */
function allowedValues(fields: readonly Field[], values: Values = {}): Values {
  const { [LIBRARY_SPELL]: found, ...typed } = values;
  if (Object.keys(typed).some((key) => !fields.some((field) => field.key === key)))
    refuse('unavailable', FOR_THE_GM);
  const checked = parseOrRefuse(fieldsSchema(fields), typed) as Values;
  // The core looks a name up in the library, and overwrites whatever came with it.
  const isLookedUp = found !== undefined && typeof typed.name === 'string';
  return isLookedUp ? { ...checked, [LIBRARY_SPELL]: found } : checked;
}

function grantAct(world: Reader, seatId: string, asked: SeatCommand & { type: 'act' }): Grant {
  const { type, id, offerId, force } = asked;
  if (force) refuse('unavailable', FOR_THE_GM);
  const offer = ownOffer(world, seatId, id, offerId);
  if (offer.blocked) refuse('unavailable', `${offer.blocked}.`);
  const values = allowedValues(playersFields(offer), asked.values);
  const { state, ruleset } = knownWorld(world, seatId);
  return {
    command: { type, id, offerId, values },
    deed: `chooses ${offer.label}`,
    explain() {
      const tried = resultOf(() =>
        offer.perform(values, new Draft(state, ruleset, () => 1), false),
      );
      return tried.ok ? null : tried.refusal;
    },
  };
}

function grantAnswer(
  world: Reader,
  seatId: string,
  asked: SeatCommand & { type: 'answer' },
): Grant {
  const { type, questionId } = asked;
  const question = ownQuestion(world, seatId);
  if (question?.id !== questionId) refuse('missing', SETTLED);
  if (question.kind !== 'choice') refuse('unavailable', FOR_THE_GM);
  const option = question.options.find(({ id }) => id === asked.choice);
  if (!option) refuse('invalid', 'That is not one of the choices.');
  const values = allowedValues(question.fields, asked.values);
  return {
    command: { type, questionId, choice: option.id, values },
    deed: `chooses ${option.label}`,
    explain: (refusal) => (refusal.code === 'invalid' ? refusal : null),
  };
}

function grant(world: Reader, seatId: string, command: SeatCommand): Grant {
  const sheet = world.find('sheet', seatId);
  if (!sheet || !isMember(sheet)) refuse('missing', 'Your character is no longer in the party.');
  if (rightsOf(world) === 'watch') refuse('unavailable', 'The GM has set the phones to watch.');
  switch (command.type) {
    case 'act':
      return grantAct(world, seatId, command);
    case 'answer':
      return grantAnswer(world, seatId, command);
    case 'cancel': {
      const question = ownQuestion(world, seatId);
      if (question?.id !== command.questionId) refuse('missing', SETTLED);
      if (question.kind !== 'choice' || !question.cancelLabel) refuse('unavailable', FOR_THE_GM);
      return { command, deed: 'lets it pass', explain: () => null };
    }
    case 'rollFor':
      if (command.id !== seatId) refuse('unavailable', 'You can roll only your own dice.');
      if (ownQuestion(world, seatId)?.id !== command.questionId) refuse('missing', SETTLED);
      return {
        command,
        deed: 'rolls',
        explain: (refusal) => (refusal.code === 'invalid' ? refusal : null),
      };
    case 'moveToken': {
      const { type, id, steps } = command;
      checkMove(world, seatId, id, steps);
      return { command: { type, id, steps }, deed: 'moves', explain: () => null };
    }
    case 'nextTurn':
      if (!mayEndTurn(world, seatId)) refuse('unavailable', 'It is not your turn to end.');
      return { command, deed: 'ends the turn', explain: () => null };
    default:
      return refuse('unavailable', FOR_THE_GM);
  }
}

/** Marks the step as the player's. A heading cannot carry that, so it gets a line before it. */
function sign(draft: Draft, player: string, deed: string): void {
  const { entries } = draft;
  const [first] = entries;
  if (first && first.tone !== 'turn' && first.tone !== 'round') {
    entries[0] = { ...first, player };
    return;
  }
  const { encounterId } = draft.campaign;
  const round = draft.isFighting ? draft.encounter.round - Number(first?.tone === 'round') : 0;
  const line = { text: `${player} ${deed}.`, tone: 'plain' as const, rolls: [], byHand: false };
  entries.unshift({ ...line, encounterId, round, player });
}

/** Plays a command for a seat, or refuses it in words that hold no secret. */
export function asPlayer(
  draft: Draft,
  seatId: string,
  asked: { type: string },
  play: (command: SeatCommand) => void,
): void {
  const before = new Reader(draft.state, draft.ruleset);
  const { command, deed, explain } = grant(before, seatId, asked as SeatCommand);
  const result = resultOf(() => play(command));
  if (!result.ok) {
    const { code, message, field } = explain(result.refusal) ?? UNEXPLAINED;
    refuse(code, withKnownNames(before, seatId, message), field);
  }
  // An offer that logs a decision of the GM's was forced, by whichever field that was reached.
  if (command.type === 'act' && draft.entries.some(({ byHand }) => byHand))
    refuse('unavailable', FOR_THE_GM);
  // Passing up one's own chance overrules nothing.
  if (command.type === 'cancel' && draft.entries[0]) draft.entries[0].byHand = false;
  sign(draft, before.name(seatId), deed);
}
