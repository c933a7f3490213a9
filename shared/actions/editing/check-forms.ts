import { FAIL, PASS } from '../../kernel/dice/roll';
import { form, one, whole, without, worded } from '../../kernel/forms/form';
import { required } from '../../kernel/required';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { OfferedCheck, OfferedOutcome } from '../../kernel/rules/step-vocabulary';
import { ON_SAVE } from '../language/findings';
import { check } from '../nodes/check';
import { dispel } from '../nodes/dispel';
import { MOST_DC, savingThrow } from '../nodes/saving-throw';
import { isSame } from './merging';
import { type Branching, stepForm, type StepForm, under } from './step-form';

const USUAL_DC = 15;

const SAVE_OUTCOMES: OfferedOutcome[] = [
  { label: 'Halved by a save', on: { [FAIL]: 'full', [PASS]: 'half' } },
  { label: 'On a failed save', on: { [FAIL]: 'full' } },
  { label: 'On a successful save', on: { [PASS]: 'full' } },
  { label: 'Half on a failed save, else none', on: { [FAIL]: 'half' } },
  { label: 'Half on a failed save, else a quarter', on: { [FAIL]: 'half', [PASS]: 'quarter' } },
  { label: 'Whether it saves or not', on: { [FAIL]: 'full', [PASS]: 'full' } },
];

/** A new step starts with the first `usual` of the outcomes. */
function byOutcome(outcomes: OfferedOutcome[], usual: number): Branching {
  if (outcomes.length === 0) return under();
  const options = outcomes.map(({ label }) => ({ id: label, label }));
  const inputs = form({ outcome: one('Outcome', options) });
  const initial = options.slice(0, usual).map(({ id }) => ({ outcome: id }));
  return {
    nesting: {
      noun: 'outcome',
      field: required(inputs.fields[0]),
      initial,
      least: 1,
      most: outcomes.length,
    },
    dropsEmpty: true,
    show(branch) {
      const found = outcomes.find(({ on }) => isSame(on, branch.on));
      return found ? { outcome: found.label } : null;
    },
    write(typed) {
      const { outcome } = inputs.read(typed);
      return { on: required(outcomes.find(({ label }) => label === outcome)).on };
    },
  };
}

function saveForm({ saves, stepVocabulary: { ownDcLabel } }: Ruleset): StepForm {
  const wordings = [{ id: '', label: 'Its outcomes suggest' }, ...worded(ON_SAVE)];
  return stepForm(check, {
    id: savingThrow.id,
    label: 'Saving throw',
    detail: `Each target rolls against the ${ownDcLabel ?? 'DC'}`,
    form: without(
      form({
        save: one('Save', saves),
        dc: whole(ownDcLabel ?? 'DC', USUAL_DC, [0, MOST_DC]),
        says: one('Described as', wordings),
      }),
      { dc: !ownDcLabel },
    ),
    branching: byOutcome(SAVE_OUTCOMES, 2),
    show(node) {
      if (node.check !== savingThrow.id) return null;
      const { save, dc = USUAL_DC, says = '' } = savingThrow.terms.parse(node.terms);
      return { save, dc, says };
    },
    write: ({ save, dc, says }) => ({
      check: savingThrow.id,
      terms: { save, ...(ownDcLabel && { dc }), ...(says && { says }) },
    }),
  });
}

function offeredForm({ id, label, detail, terms, outcomes }: OfferedCheck): StepForm {
  return stepForm(check, {
    id,
    label,
    detail,
    form: terms,
    branching: byOutcome(outcomes, 1),
    show: (node) => (node.check === id ? node.terms : null),
    write: (typed) => ({ check: id, terms: typed }),
  });
}

function dispelForm({ id, label }: OfferedCheck): StepForm {
  return stepForm(dispel, {
    label: 'End the spell aimed at',
    detail: `Goes under “${label}”`,
    within: { formIds: [id], otherwise: `It has to be under “${label}”, which picks the spell.` },
    form: form({}),
    show: () => ({}),
    write: () => ({}),
  });
}

export function checkForms(ruleset: Ruleset): StepForm[] {
  const { checks } = ruleset.stepVocabulary;
  const aiming = checks.find(({ aimsAtSpell }) => aimsAtSpell);
  return [saveForm(ruleset), ...checks.map(offeredForm), ...(aiming ? [dispelForm(aiming)] : [])];
}
