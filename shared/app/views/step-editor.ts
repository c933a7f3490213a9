import { compiled } from '../../actions/editing/compiling';
import type { StepDraft } from '../../actions/editing/draft';
import { draftOf } from '../../actions/editing/opening';
import { viewOf } from '../../actions/editing/step-form';
import { stepFormsOf } from '../../actions/editing/step-forms';
import type { StepEditorView, StepsPreview } from '../../actions/editing/views';
import type { Reading } from '../../actions/language/node-kind';
import { MOST_LEVELS } from '../../actions/language/quantity';
import { disturb } from '../../actions/nodes/disturb';
import { onChosen } from '../../actions/nodes/targets';
import { coverageOf, COVERAGES } from '../../actions/reading/findings';
import { actionOdds } from '../../actions/reading/odds';
import { phrasesOf, sentenceOf } from '../../actions/reading/sentence';
import { actionOf } from '../../actions/writing/short-form';
import type { Values } from '../../kernel/forms/field';
import { form, whole, without } from '../../kernel/forms/form';
import { type Action, asTargets, originOf } from '../../kernel/model/action';
import type { Forecast } from '../../kernel/odds/chances';
import { resultOf } from '../../kernel/refusal';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { World } from '../../kernel/rules/world';
import { capitalised } from '../../kernel/text';
import { newCampaign } from '../decide';
import { Script } from '../script';

const casterForm = form({
  casterLevel: whole('Caster level', 5, [1, MOST_LEVELS]),
  dc: whole('DC', 15, [0, 200]),
});

/** A blank spell only disturbs its targets, which would be counted twice once it has damage. */
function startingAction(ruleset: Ruleset, values: Values): Action {
  const action = actionOf(ruleset, values);
  const blank = [onChosen([disturb.of({ sparesAllies: true })])];
  return !values.action && JSON.stringify(action) === JSON.stringify(blank)
    ? [onChosen([])]
    : action;
}

/** Opens the spell's own steps or, if it has none, those that its short form writes. */
export function stepEditorView(ruleset: Ruleset, typed: Values): StepEditorView {
  const {
    trial: { caster, target },
    ownDcLabel,
  } = ruleset.stepVocabulary;
  const common = without(casterForm, { dc: ownDcLabel !== undefined });
  return {
    forms: stepFormsOf(ruleset).map(viewOf),
    trial: { caster: [...common.fields, ...(caster?.fields ?? [])], target: target.fields },
    steps: draftOf(ruleset, startingAction(ruleset, ruleset.shortForm.complete?.(typed) ?? typed)),
  };
}

/** Tries the action in a campaign of two, under this one's house rules. */
function forecastsOf({ ruleset, state }: World, action: Action, trial: Values): Forecast[] {
  const { caster, target, note } = ruleset.stepVocabulary.trial;
  const script = new Script(ruleset, {
    ...newCampaign(ruleset, 'Trial'),
    houseRules: state.houseRules,
  });
  script.add('Caster', { ...caster?.read(trial), side: 'party' });
  script.add('Target', target.read(trial));
  const origin = originOf('The spell', {
    ...casterForm.read(trial),
    sourceId: script.id('Caster'),
  });
  const odds = actionOdds(script.world, {
    action,
    origin,
    targets: asTargets(script.ids('Target')),
  });
  return odds ? [{ title: '', odds, ...(note && { note }) }] : [];
}

function notesOn(ruleset: Ruleset, action: Action, caster: Reading['caster']): string[] {
  const notes = phrasesOf(ruleset, action, caster).filter(({ topic }) => topic === 'note');
  return [...new Set(notes.map(({ label, text }) => `${label}: ${text}`))];
}

export function stepsPreview(world: World, steps: StepDraft[], trial: Values): StepsPreview {
  const { ruleset } = world;
  const { action, nodes, faults } = compiled(ruleset, steps);
  const read = resultOf(() => casterForm.read(trial));
  const caster = read.ok ? read.value : null;
  const odds = resultOf(() => forecastsOf(world, action, trial));
  const describe = (part: Action): string =>
    sentenceOf(ruleset, part, caster) ||
    phrasesOf(ruleset, part, caster)
      .map(({ text }) => text)
      .join(' ');
  return {
    sentences: nodes.map((node) => (node ? describe([node]) : '')),
    faults,
    sentence: capitalised(sentenceOf(ruleset, action, caster)),
    bookSentence: capitalised(sentenceOf(ruleset, action)),
    notes: notesOn(ruleset, action, caster),
    coverage: COVERAGES[coverageOf(action)],
    forecasts: odds.ok ? odds.value : [],
    trialRefusal: odds.ok ? null : odds.refusal,
  };
}
