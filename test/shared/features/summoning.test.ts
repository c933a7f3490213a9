import { expect, test } from 'vitest';
import { feetApart } from '../../../shared/features/map/survey';
import { starterSpell } from '../../../shared/games/edrilia/content/starters/spell-lookup';
import { field } from '../../support/field';

test('a summoned creature appears once, beside its summoner', () => {
  const spells = [{ ...starterSpell('Summon monster II'), class: 'innate' }];
  const table = field('A.........O', { Ash: { innateLevel: 3, spells } });
  table.cast('Ash', 'Summon monster II');
  table.next(2);
  table.choose('Wolf');
  expect(table.lastLines.match(/Wolf appears[^\n]*?\./g)).toEqual(['Wolf appears.']);
  expect(feetApart(table.world, table.id('Ash'), table.id('Wolf'))).toBe(5);
});
