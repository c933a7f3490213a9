import { format } from 'prettier';
import { expect, test } from 'vitest';
import { duelMachine } from '../../shared/duel/machine';
import { GAMES } from '../../shared/rulesets/registry';
import { nodesOf, transitionsOf } from './charts';

const idOf = (node) => node.path.join('_');

function guardText(guard) {
  if (typeof guard === 'string') return guard;
  if (guard.guards)
    return guard.name === 'not'
      ? `not ${guardText(guard.guards[0])}`
      : guard.guards.map(guardText).join(` ${guard.name} `);
  const values = Object.values(guard.params ?? {}).filter((value) => typeof value !== 'function');
  return [
    guard.type ?? guard.name,
    ...(typeof guard.params === 'string' ? [guard.params] : values),
  ].join(' ');
}

function statesIn(node) {
  const children = Object.values(node.states);
  return [
    `[*] --> ${idOf(node.initial.target[0])}`,
    ...children.flatMap((child) =>
      child.type === 'compound'
        ? [`state ${idOf(child)} {`, ...statesIn(child).map((line) => `  ${line}`), '}']
        : node.parent
          ? [`state "${child.key}" as ${idOf(child)}`]
          : [],
    ),
  ];
}

function chart(machine) {
  const arrows = new Map();
  for (const { transition } of transitionsOf(machine)) {
    const { source, target = [source], eventType, guard } = transition;
    const arrow = `${idOf(source)} --> ${idOf(target[0])}`;
    const label = [eventType, guard && `[${guardText(guard)}]`].filter(Boolean).join(' ');
    arrows.set(arrow, [...(arrows.get(arrow) ?? []), label || 'otherwise']);
  }
  const asking = nodesOf(machine.root).filter(({ tags }) => tags.includes('asking'));
  return [
    'stateDiagram-v2',
    ...statesIn(machine.root),
    ...[...arrows].map(([arrow, labels]) => `${arrow}: ${[...new Set(labels)].join('<br>')}`),
    'classDef asking stroke-width:3px,stroke:#eab759',
    `class ${asking.map(idOf).join(',')} asking`,
  ].join('\n  ');
}

// `npm test -- unit drawing --update` writes the page afresh.
test('docs/machines.md is drawn from the machines', async () => {
  const machines = [
    ['The duel', duelMachine],
    ...GAMES.map(({ ruleset }) => [`Casting in ${ruleset.name}`, ruleset.castingMachine]),
  ];
  const page = [
    '# The machines',
    'Each chart is generated from its XState machine, and a test fails when one differs. An arrow reads `event [guard]`; one with no event is taken at once. States with a gold edge wait for an answer. ',
    ...machines.flatMap(([title, machine]) => [
      `## ${title}`,
      ['```mermaid', chart(machine), '```'].join('\n'),
    ]),
  ].join('\n\n');
  await expect(await format(page, { parser: 'markdown', proseWrap: 'never' })).toMatchFileSnapshot(
    '../../docs/machines.md',
  );
});
