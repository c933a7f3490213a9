import { isDeepStrictEqual } from 'node:util';

/** Ids that are made in play differ only by their numbers. */
const general = (id) => id.replace(/-?\d+/g, '#');

const isNamed = (id) => /[a-z]/i.test(id) && !/^(combatant|effect|spell)-\d+$/.test(id);

function askerOf({ ruleset }, { to, name, state }) {
  if (to === 'step') return name;
  const value = JSON.parse(state);
  const path = typeof value === 'string' ? value : Object.entries(value).flat().join('.');
  return `${to === 'duel' ? to : ruleset.castingMachine.chart.id}.${path}`;
}

function idsIn(items = [], prefix) {
  return items
    .map(({ id }) => id)
    .filter(isNamed)
    .map((id) => `${prefix} ${general(id)}`);
}

/** The ids that an answer to this question is given in, and that its asker has to understand. */
export function questionNames(world, { question, reply }) {
  const path = `question ${askerOf(world, reply)}`;
  const { options, fields = [], rolls = [] } = question;
  return [
    ...idsIn(options, `${path} option`),
    ...rolls.flatMap(({ scale }) => idsIn(scale?.outcomes, `${path} outcome`)),
    ...fields.flatMap((field) => [
      `${path} field ${general(field.key)}`,
      ...idsIn(field.options, `${path} field ${general(field.key)} option`),
    ]),
  ];
}

export function questionsIn(world) {
  const { open, waiting } = world.document('agenda');
  return [open, ...waiting].filter((item) => item?.question);
}

/** A question that was already waiting was worded by the rules of its day, so it is left out. */
export function newQuestionNames(before, after) {
  const old = questionsIn(before);
  return questionsIn(after)
    .filter(({ question }) => !old.some((other) => isDeepStrictEqual(other.question, question)))
    .flatMap((asked) => questionNames(after, asked));
}
