import { expect, test } from 'vitest';
import { targetsInput } from '../../../shared/features/casting/targets';
import { Draft } from '../../../shared/kernel/engine/draft';
import { Table } from '../../support/table';

test('a spell’s targets follow each change within one command', () => {
  const table = new Table('edrilia');
  for (const name of ['Ash', 'Birch', 'Cedar']) table.add(name);
  const draft = new Draft(table.state, table.world.ruleset, () => 1);
  const targetsOf = (name) =>
    targetsInput(draft, table.id(name), false)('targets').options.map(({ label }) => label);

  expect(targetsOf('Ash')).toEqual(['Birch', 'Cedar', 'Ash']);
  expect(targetsOf('Birch')).toEqual(['Ash', 'Cedar', 'Birch']);
  draft.patch('vitals', table.id('Birch'), { hp: -100 });
  expect(targetsOf('Ash')).toEqual(['Cedar', 'Ash']);
  draft.patch('vitals', table.id('Cedar'), { hp: -100 });
  expect(targetsOf('Ash')).toEqual(['Ash']);
});

test('a draft that takes over from another leaves that one as it was', () => {
  const table = new Table('edrilia');
  table.add('Ash', { maxHp: 10 });
  const [id, { ruleset }] = [table.id('Ash'), table.world];
  const [first, second] = [1, 2].map(() => new Draft(table.state, ruleset, () => 1));
  expect(first.hitPoints(id).now).toBe(10);

  second.takeOverFrom(first);
  second.patch('vitals', id, { hp: -1 });
  expect([second.hitPoints(id).now, second.health(id).state]).toEqual([-1, 'down']);
  expect([first.hitPoints(id).now, first.health(id).state]).toEqual([10, 'up']);
});
