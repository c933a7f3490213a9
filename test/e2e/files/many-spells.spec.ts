import { expect, test } from '../support/app';

test('many spells are pasted or ticked, and each lot is one undo step', async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
  const values = { name: 'Ysolde', classes: [{ class: 'cleric', level: 5 }] };
  await gm.send({ type: 'addCombatants', values });
  await gm.select('Ysolde');
  const [box, status] = [
    gm.dialog.getByLabel('Spell', { exact: true }),
    gm.dialog.getByRole('status'),
  ];

  await gm.press('l');
  await gm.paste('BLESS x2, aid (DC 14)\nDispel Magic, Greater\nember lattice');
  await gm.press('Enter');
  await expect(status).toHaveText(/^Added: Bless, Aid, .*dispel magic/i);
  await expect(gm.dialog.getByRole('alert')).toHaveText('Not in the library: ember lattice');
  await expect(box).toHaveValue(/^BLESS x2.*ember lattice$/);
  await gm.look('spells-pasted');
  await box.fill('bless, aid');
  await gm.press('Enter');
  await expect(status).toContainText('On the sheet already: Bless, Aid');
  await expect(box).toHaveValue('');

  await gm.press('Shift+Tab', 'Enter');
  await expect(gm.dialog.getByLabel('Level', { exact: true })).toBeFocused();
  await gm.fill({ Level: 'Level 2', Class: 'Cleric' });
  await expect(gm.dialog.getByRole('checkbox', { name: /^Aid/ })).toBeDisabled();
  await gm.press('Tab', 'Tab', 'Tab', 'Tab', 'Space', 'ArrowDown', 'Space');
  await expect(gm.dialog.getByRole('checkbox', { name: /^Hold person/i })).toBeChecked();
  await expect(gm.dialog.getByRole('group').getByRole('checkbox', { checked: false })).toHaveCount(
    1,
  );
  const ticked = await gm.dialog.getByRole('group').locator(':enabled:checked').count();
  await gm.look('spells-ticked');
  await gm.press('Enter');
  await expect(box).toBeFocused();
  await gm.press('Escape');
  await expect(gm.button('Undo')).toHaveAttribute(
    'title',
    new RegExp(`${ticked} spells are added`),
  );
  await gm.press('ControlOrMeta+z');
  await expect(gm.button('Undo')).toHaveAttribute('title', /Bless, Aid and .* are added/);

  // A creature of the library, which is found by its name as it is said.
  await gm.paste('Name\tHP\nArchon, Lyre\t39');
  await gm.confirm();
  await gm.page.getByLabel('Search the library').fill('lyre archon');
  const statBlock = gm.page.getByRole('article', { name: 'Stat block' });
  await statBlock.getByRole('button', { name: 'Add a spell' }).click();
  await gm.paste('fireball\nhaste');
  await gm.press('Enter');
  await expect(status).toHaveText('Added: Fireball, Haste');
  await gm.press('Escape');
  await expect(statBlock).toContainText(/Fireball.*Haste/);
  await gm.button('Undo').click();
  await expect(statBlock).not.toContainText(/Fireball|Haste/);
  await gm.press('ControlOrMeta+1');
  await gm.do('a', 'lyre archon');
  await expect(gm.row('Archon, Lyre')).toContainText('39');
});
