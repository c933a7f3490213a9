import {
  form,
  list,
  many,
  MAX_NAME,
  MAX_NOTES,
  one,
  text,
  toggle,
  whole,
  without,
} from '../../kernel/forms/form';
import type { Trigger } from '../../kernel/model/effect';
import { required } from '../../kernel/required';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { capitalised, listed } from '../../kernel/text';
import { quantityText } from '../language/quantity-text';
import { area } from '../nodes/area';
import { cleanse } from '../nodes/cleanse';
import { effect } from '../nodes/effect';
import { WHEN } from '../nodes/effect-plan';
import { end } from '../nodes/end';
import { summon } from '../nodes/summon';
import {
  asRows,
  conditionOptions,
  conditionsInput,
  idsIn,
  lastsIn,
  lastsInput,
  lastsText,
  MORE,
  needed,
  optionalQuantityIn,
  optionalQuantityText,
  partedBy,
  quantityIn,
} from './inputs';
import { type Branching, stepForm, type StepForm } from './step-form';

type Moment = Trigger['on'];

const OF_A_BEARER: Moment[] = [
  'turnStarted',
  'turnEnded',
  'damaged',
  'healed',
  'attacked',
  'struck',
  'struckUpClose',
  'hits',
  'dropped',
  'died',
  'rested',
  'used',
  'called',
];
const OF_AN_AREA: Moment[] = [
  'appeared',
  'entered',
  'turnStarted',
  'turnEnded',
  'sourceTurnStarted',
  'called',
];
/** Not commas, which names such as "Archon, Hound" have. */
const BETWEEN_NAMES = /[;\n]/;

function byTrigger(moments: Moment[], usual: Moment[]): Branching {
  const inputs = form({
    on: one(
      'When',
      moments.map((id) => ({ id, label: capitalised(WHEN[id]) })),
    ),
  });
  const initial = usual.map((on) => ({ on }));
  return {
    nesting: { noun: 'trigger', field: required(inputs.fields[0]), initial, least: 0, most: 10 },
    dropsEmpty: true,
    show: ({ on = null }) => ({ on }),
    write: (typed) => inputs.read(typed),
  };
}

function effectForm(ruleset: Ruleset): StepForm {
  const { wardFaults, natureOf } = ruleset.combat;
  const modifier = form({
    stat: one('To', ruleset.bonusStats),
    value: whole('By', 1, [-999, 999]),
    type: one('Type', ruleset.bonusTypes),
    against: text('Only against', { maxLength: MAX_NAME, hint: 'Such as evil, fear or ranged' }),
    scaled: toggle('Times the effect’s own number'),
  });
  const inputs = form({
    lasts: lastsInput,
    name: text('Called', { maxLength: MAX_NAME, hint: 'Blank: the spell’s name' }),
    conditions: conditionsInput('Conditions', ruleset, 10),
    bonuses: list('Modifiers', 'modifier', without(modifier, { against: !natureOf }), {
      maxItems: 20,
    }),
    amount: text('Its own number', {
      ...MORE,
      hint: 'Such as 1 per 3 levels. It stands for # in its name and defences',
    }),
    temporary: text('Temporary hit points', { ...MORE, hint: 'They go when it ends' }),
    wards: text('Defences that it lends', {
      ...MORE,
      maxLength: 300,
      hint: 'Such as: resist fire 10; DR 5/magic',
    }),
    absorbs: text('They stop at most', { ...MORE, hint: 'Such as 12 per level max 10' }),
    countsOwnTurns: toggle('Counts the bearer’s own turns', false, MORE),
    isAside: toggle('Its length is not the spell’s', false, MORE),
    whileInside: toggle('Ends on leaving the area', false, MORE),
    summary: text('Described as', { ...MORE, hint: 'Blank: by what it does' }),
  });
  return stepForm(effect, {
    label: 'Lasting effect',
    detail: 'Conditions and modifiers for a time, and what happens each turn',
    form: without(inputs, { wards: !wardFaults, absorbs: !wardFaults }),
    branching: byTrigger(OF_A_BEARER, []),
    show: ({ wards, countsOwnTurns, isAside, whileInside, summary, ...node }) => ({
      ...{ wards, countsOwnTurns, isAside, whileInside, summary },
      lasts: lastsText(node.lasts),
      name: node.name ?? '',
      conditions: asRows(node.conditions),
      bonuses: node.bonuses.map(({ against = '', scaled = false, ...bonus }) => ({
        ...bonus,
        against,
        scaled,
      })),
      amount: optionalQuantityText(node.amount),
      temporary: optionalQuantityText(node.temporary),
      absorbs: optionalQuantityText(node.absorbs),
    }),
    write: (typed) => ({
      ...typed,
      lasts: lastsIn(typed.lasts),
      name: typed.name || null,
      conditions: idsIn(typed.conditions),
      bonuses: typed.bonuses.map(({ against, scaled, ...bonus }) => ({
        ...bonus,
        ...(against && { against }),
        ...(scaled && { scaled }),
      })),
      amount: typed.bonuses.some(({ scaled }) => scaled)
        ? quantityIn(typed.amount, 'amount')
        : optionalQuantityIn(typed.amount, 'amount'),
      temporary: optionalQuantityIn(typed.temporary, 'temporary'),
      absorbs: optionalQuantityIn(typed.absorbs, 'absorbs'),
    }),
  });
}

function areaForm(): StepForm {
  return stepForm(area, {
    label: 'Lasting area',
    detail: 'Stays on the field, and acts on those inside',
    form: form({
      lasts: lastsInput,
      isRough: toggle('Difficult terrain', false, MORE),
      sparesCaster: toggle('Spares its caster', false, MORE),
      liesIdle: toggle('Waits to be set off', false, MORE),
    }),
    branching: byTrigger(OF_AN_AREA, ['appeared', 'entered']),
    show: ({ lasts, isRough = false, sparesCaster = false, liesIdle = false }) => ({
      lasts: lastsText(lasts),
      isRough,
      sparesCaster,
      liesIdle,
    }),
    write: ({ lasts, isRough, sparesCaster, liesIdle }) => ({
      lasts: lastsIn(lasts),
      ...(isRough && { isRough }),
      ...(sparesCaster && { sparesCaster }),
      ...(liesIdle && { liesIdle }),
    }),
  });
}

function endForm(): StepForm {
  return stepForm(end, {
    label: 'End this effect',
    detail: 'In a trigger, such as after a new save',
    within: {
      formIds: [effect.kind, area.kind],
      otherwise: 'It has to be under a trigger of the effect that it ends.',
    },
    form: form({}),
    show: () => ({}),
    write: () => ({}),
  });
}

function cleanseForm(ruleset: Ruleset): StepForm {
  const known = ruleset.stepVocabulary.counters;
  const inputs = form({
    conditions: many('Conditions', conditionOptions(ruleset)),
    counters: many('Other harm', known),
  });
  return stepForm(cleanse, {
    label: 'Remove conditions',
    detail: 'Ends whatever gives them',
    form: without(inputs, { counters: known.length === 0 }),
    show: ({ conditions, counters }) => ({ conditions, counters }),
    write({ conditions, counters }) {
      const labels = known.filter(({ id }) => counters.includes(id)).map(({ label }) => label);
      return { conditions, counters, noun: labels.length > 2 ? 'other harm' : listed(labels) };
    },
  });
}

function summonForm(): StepForm {
  const choices = form({
    count: needed('How many', '1', { hint: 'Such as 1, or 1d3' }),
    names: text('Creatures', {
      maxLength: MAX_NOTES,
      hint: 'Starters, one to a line. Any creature of the library can be named as it is cast',
    }),
  });
  return stepForm(summon, {
    label: 'Summon',
    detail: 'Brings creatures that fight for the caster',
    form: form({
      lasts: lastsInput,
      lists: list('Lists', 'list', choices, { maxItems: 9, initial: [{ count: '1', names: '' }] }),
      caveat: text('Left to the GM', { ...MORE, maxLength: 300 }),
      caveatNames: text('For these creatures', { ...MORE, maxLength: MAX_NOTES }),
    }),
    show: ({ lasts, lists, caveat }) => ({
      lasts: lastsText(lasts),
      lists: lists.map(({ count, names }) => ({
        count: quantityText(count),
        names: names.join('\n'),
      })),
      caveat: caveat?.text ?? '',
      caveatNames: caveat?.names.join('\n') ?? '',
    }),
    write: ({ lasts, lists, caveat, caveatNames }) => ({
      lasts: lastsIn(lasts),
      lists: lists.map(({ count, names }, index) => ({
        count: quantityIn(count, `lists.${index}.count`),
        names: partedBy(BETWEEN_NAMES, names),
      })),
      caveat: caveat ? { names: partedBy(BETWEEN_NAMES, caveatNames), text: caveat } : null,
    }),
  });
}

export function lastingForms(ruleset: Ruleset): StepForm[] {
  return [effectForm(ruleset), endForm(), cleanseForm(ruleset), areaForm(), summonForm()];
}
