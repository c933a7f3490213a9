import { format } from 'prettier';
import { expect, test } from 'vitest';
import { GAMES } from '../../../../shared/app/registry';
import { duelMachine } from '../../../../shared/features/duel/machine';
import { ignoredBy, nodesOf, transitionsOf } from './charts';

const idOf = (node) => node.path.join('_');

/** `reportPush` reads "report push". */
const words = (name) =>
  name.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ').toLowerCase();

/** A named guard or action, with its parameter. */
function callText(call) {
  return typeof call === 'string' ? words(call) : `${words(call.type)} ${call.params}`;
}

function guardText(guard) {
  if (!guard.guards) return callText(guard);
  const parts = guard.guards.map(guardText);
  return guard.name === 'not' ? `not ${parts[0]}` : parts.join(` ${guard.name} `);
}

const actionsText = (actions) => actions.map(callText).join(', ');

function arrowText(transition) {
  const { source, eventType, guard, actions } = transition;
  const branches = eventType ? source.transitions.get(eventType) : source.always;
  const condition = guard ? guardText(guard) : branches.length > 1 && 'otherwise';
  return [
    eventType,
    condition && `[${condition}]`,
    actions.length > 0 && `/ ${actionsText(actions)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function stateLines(node) {
  if (node.type === 'compound') {
    return [`state ${idOf(node)} {`, ...statesIn(node).map((line) => `  ${line}`), '}'];
  }
  const entry = node.entry.length > 0 ? `<br>entry / ${actionsText(node.entry)}` : '';
  return entry || node.parent.parent ? [`state "${node.key}${entry}" as ${idOf(node)}`] : [];
}

function statesIn(node) {
  return [
    `[*] --> ${idOf(node.initial.target[0])}`,
    ...Object.values(node.states).flatMap(stateLines),
  ];
}

function chart(machine) {
  const arrows = new Map();
  for (const { transition } of transitionsOf(machine)) {
    const { source, target = [source] } = transition;
    const arrow = `${idOf(source)} --> ${idOf(target[0])}`;
    arrows.set(arrow, [...(arrows.get(arrow) ?? []), arrowText(transition)]);
  }
  const asking = nodesOf(machine.root).filter(({ tags }) => tags.includes('asking'));
  return [
    'stateDiagram-v2',
    ...statesIn(machine.root),
    ...[...arrows].map(([arrow, labels]) =>
      [arrow, labels.join('<br>')].filter(Boolean).join(': '),
    ),
    'classDef asking stroke-width:3px,stroke:#eab759',
    `class ${asking.map(idOf).join(',')} asking`,
  ].join('\n  ');
}

function ignoredText(machine) {
  const signals = ignoredBy(machine).map(
    ({ eventType, source }) => `\`${eventType}\`${source.parent ? ` in ${source.key}` : ''}`,
  );
  return signals.length > 0 ? [`Ignored where no arrow takes them: ${signals.join(', ')}.`] : [];
}

// `npm test -- unit drawing --update` writes the page afresh.
test('docs/machines.md is drawn from the machines', async () => {
  const machines = [
    ['The duel', duelMachine],
    ...GAMES.map(({ ruleset }) => [`Casting in ${ruleset.name}`, ruleset.castingMachine]),
  ];
  const page = [
    '# The machines',
    'Each chart is generated from its XState machine, and a test fails when one differs. An arrow reads `signal [guard] / actions`; one with no signal is taken at once. A state lists the actions that run as it is entered, and one with a gold edge waits for an answer. A signal that a machine neither takes nor ignores is an error.',
    ...machines.flatMap(([title, { chart: machine }]) => [
      `## ${title}`,
      ['```mermaid', chart(machine), '```'].join('\n'),
      ...ignoredText(machine),
    ]),
  ].join('\n\n');
  await expect(await format(page, { parser: 'markdown', proseWrap: 'never' })).toMatchFileSnapshot(
    '../../../../docs/machines.md',
  );
});
