import { expect, test } from '../support/app';

test('a long order keeps every row, and is played, selected and reordered from end to end', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  await gm.send(
    { type: 'setDice', side: 'foes', mode: 'auto' },
    { type: 'addCombatants', from: 'Goblin', values: { count: 100, initiativeBonus: -30 } },
  );
  const list = gm.page.getByRole('list', { name: 'Initiative' });
  const selected = list.locator('[aria-pressed="true"]');
  await expect(gm.rows).toHaveCount(109);
  await expect(list.getByRole('listitem')).toHaveCount(109);

  // The sixteenth row and the seventeenth are drawn in different bands.
  await gm.select('Goblin 7');
  await gm.press('Shift+ArrowDown');
  await expect(selected).toHaveText([/Goblin 7/, /Goblin 8/]);
  await gm.press('ArrowDown');
  await expect(selected).toHaveText([/Goblin 9/]);
  await gm.select('Goblin 7');
  await gm.press('Alt+ArrowDown');
  await expect(gm.rows.nth(16)).toHaveAttribute('data-combatant', 'Goblin 7');
  await expect(selected).toHaveText([/Goblin 7/]);

  await gm.send(...Array.from({ length: 105 }, () => ({ type: 'nextTurn' })));
  await gm.expectUp('Goblin 100');
  await expect(gm.row('Goblin 100')).toBeInViewport({ ratio: 0.9 });
  await gm.press('n');
  await expect(gm.row('Mother Ysolde')).toBeInViewport({ ratio: 0.9 });
  await gm.press('ControlOrMeta+z');
  await expect(gm.row('Goblin 100')).toBeInViewport({ ratio: 0.9 });
});
