import { actionOptionOdds } from '../../actions/running/interpreter';
import type { Reader } from '../../kernel/engine/reader';
import type { Values } from '../../kernel/forms/field';
import { fieldsSchema } from '../../kernel/forms/validate';
import type { Forecast } from '../../kernel/odds/chances';
import type { Check } from '../../kernel/odds/check';
import { parseOrRefuse, refuse } from '../../kernel/refusal';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { duelCheck } from '../duel/odds';
import { experiment, type Experiment } from './lab';

/** Any game can start a duel, so each has that check, under a name of its own or the common one. */
export function checksOf({ presentation: { checks } }: Ruleset): Check[] {
  return checks.some(({ odds }) => odds === duelCheck.odds) ? [...checks] : [...checks, duelCheck];
}

export function runExperiment(
  world: Reader,
  { checkId, values, across }: { checkId: string; values: Values; across: string },
): Experiment {
  const check = checksOf(world.ruleset).find(({ id }) => id === checkId);
  if (!check) refuse('missing', 'This game has no such check.');
  return experiment(check, values, across, world.houseRules);
}

/** For the open choice, with its fields as they are filled in so far. */
export function optionOdds(world: Reader, typed: Values): Record<string, Forecast> {
  const { open } = world.document('agenda');
  if (open?.question.kind !== 'choice') return {};
  const values = parseOrRefuse(fieldsSchema(open.question.fields), typed) as Values;
  return (
    actionOptionOdds(world, open.reply) ??
    world.ruleset.presentation.weighOptions?.(world, open.reply, values) ??
    {}
  );
}
