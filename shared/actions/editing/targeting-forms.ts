import {
  form,
  labelled,
  MAX_NAME,
  one,
  optionalWhole,
  text,
  toggle,
  without,
  worded,
} from '../../kernel/forms/form';
import { required } from '../../kernel/required';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { capitalised } from '../../kernel/text';
import { quantityText } from '../language/quantity-text';
import { choice } from '../nodes/choice';
import { ifNode } from '../nodes/if';
import { limit, MEASURES } from '../nodes/limit';
import { rulingNode } from '../nodes/ruling';
import { share } from '../nodes/share';
import { targets } from '../nodes/targets';
import {
  asRows,
  conditionsInput,
  idsIn,
  needed,
  partedBy,
  quantityIn,
  quantityInput,
} from './inputs';
import { type Branching, stepForm, type StepForm, under } from './step-form';

const WHOM = labelled({
  chosen: 'Those chosen',
  self: 'The caster',
  allies: 'Allies among those chosen',
  foes: 'Foes among those chosen',
});

function targetsForm(): StepForm {
  return stepForm(targets, {
    label: 'Targets',
    detail: 'Whom the steps under it reach: those chosen, the caster, allies or foes',
    form: form({
      who: one('Whom', WHOM),
      title: text('Name of this part', {
        maxLength: MAX_NAME,
        hint: 'For a spell that has several',
      }),
    }),
    branching: under(''),
    show: ({ who, title }) => ({ who, title }),
    write: (typed) => typed,
  });
}

function ifForm(ruleset: Ruleset): StepForm {
  const isPlain = !ruleset.combat.natureOf;
  const inputs = form({
    is: text('Is any of', {
      maxLength: 400,
      hint: 'Types, sizes or alignments, such as: undead, evil',
    }),
    hitPointsAtMost: optionalWhole('Most hit points', [-1, 99_999]),
    hitDiceAtMost: optionalWhole('Most Hit Dice', [-99, 99_999]),
    addsCasterLevel: toggle('Add the caster level to the Hit Dice'),
    has: conditionsInput('Has any of', ruleset, 20),
  });
  return stepForm(ifNode, {
    label: 'Only if',
    detail: 'Parts the targets by what they are or have',
    form: without(inputs, { is: isPlain, hitDiceAtMost: isPlain, addsCasterLevel: isPlain }),
    branching: under('If so', 'Otherwise'),
    show: ({ is, has, hitPointsAtMost, hitDiceAtMost, addsCasterLevel }) => ({
      is: is.join(', '),
      has: asRows(has),
      hitPointsAtMost,
      hitDiceAtMost,
      addsCasterLevel,
    }),
    write: (typed) => ({
      ...typed,
      is: partedBy(/,| or /, typed.is.toLowerCase()),
      has: idsIn(typed.has),
    }),
  });
}

function limitForm({ combat }: Ruleset): StepForm {
  const inputs = form({
    most: quantityInput('At most', '1'),
    of: one('Counted in', worded(MEASURES)),
  });
  return stepForm(limit, {
    label: 'Limit the targets',
    detail: 'Passes on only so many of them',
    form: without(inputs, { of: !combat.natureOf }),
    branching: under(''),
    show: ({ most, of }) => ({ most: quantityText(most), of }),
    write: ({ most, of }) => ({ most: quantityIn(most, 'most'), of }),
  });
}

function shareForm(): StepForm {
  return stepForm(share, {
    label: 'Rays or missiles',
    detail: 'Shared out among the targets. Under it, roll damage for each',
    form: form({
      count: needed('How many', '1', { hint: 'Such as 3, or 1 per 4 levels from 3 max 3' }),
      noun: needed('Each is a', 'ray', { maxLength: 40 }),
    }),
    branching: under('For each'),
    show: ({ count, noun }) => ({ count: quantityText(count), noun }),
    write: ({ count, noun }) => ({ count: quantityIn(count, 'count'), noun }),
  });
}

function byLabel(noun: string, ...labels: string[]): Branching {
  const inputs = form({ label: needed(capitalised(noun), 'Another', { maxLength: MAX_NAME }) });
  const initial = labels.map((label) => ({ label }));
  return {
    nesting: { noun, field: required(inputs.fields[0]), initial, least: 2, most: 20 },
    dropsEmpty: false,
    show: ({ label = null }) => ({ label }),
    write: (typed) => inputs.read(typed),
  };
}

function rulingForm(): StepForm {
  return stepForm(rulingNode, {
    label: 'Ask the GM',
    detail: 'Parts the targets by something that no sheet holds',
    form: form({ question: needed('Question', 'Does it wear metal?', { maxLength: 120 }) }),
    branching: byLabel('answer', 'No', 'Yes'),
    show: ({ question }) => ({ question }),
    write: (typed) => typed,
  });
}

function choiceForm(): StepForm {
  return stepForm(choice, {
    label: 'Choice',
    detail: 'One of several things, picked by the caster or by a die',
    form: form({ byLot: toggle('A die picks for each target') }),
    branching: byLabel('option', 'First', 'Second'),
    show: ({ byLot }) => ({ byLot }),
    write: (typed) => typed,
  });
}

export function targetingForms(ruleset: Ruleset): StepForm[] {
  return [
    targetsForm(),
    ifForm(ruleset),
    limitForm(ruleset),
    shareForm(),
    choiceForm(),
    rulingForm(),
  ];
}
