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
