import { expect, test } from '../support/app';

test('ready, identify, counter, loop, a fireball on both, detonation against a wall', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  await gm.removeMap();
  await gm.nextUntil('Sefa');
  await gm.enter('r', 'counter');
  await gm.confirm({ Against: 'Vael' });
  await expect(gm.row('Sefa')).toContainText('Readied: counter Vael');
  await gm.nextUntil('Vael');
  await gm.cast('Lightning bolt', { Sefa: true });
  await gm.choose('Sefa can counter', 'Identify the spell', { 'Distance between them (ft)': 40 });
  await gm.roll('Identify the spell', 4);
  await gm.choose('Counter Lightning bolt', 'Ice storm');
  await gm.roll('Does a feedback loop form?', 50);
  await gm.choose('Who is on the line of force?', 'Confirm', { 'Skeleton 1': true });
  await gm.roll('Reflex save against the line of force', 10);
  await gm.roll('Damage from the line of force', 11);
  await expect(gm.row('Skeleton 1')).toContainText('Destroyed');
  await expect(gm.orb).toHaveAttribute('aria-valuenow', '3');

  await gm.nextUntil('Pim');
  await gm.page.getByText('Spells (').click();
  await gm.button('Add a spell').click();
  await gm.dialog.getByText('Attack, save and damage').click();
  await gm.confirm({
    Name: 'Fireball',
    Level: 3,
    Save: 'Reflex',
    'A save': 'Halves the damage',
    Dice: '6d6',
  });
  await gm.cast('Fireball', { Sefa: true, Vael: true });
  await gm.roll('Reflex saves against Fireball', 20, 2);
  await gm.roll('Damage from Fireball', 14);
  await expect(gm.question).toContainText('DC 20 (10 + 7 damage + level 3)');
  await gm.roll('Concentration in the duel', 9);
  await expect(gm.question).toContainText('DC 27 (10 + 14 damage + level 3)');
  await gm.roll('Concentration in the duel', 16);
  await expect(gm.orb).toHaveAttribute('aria-valuenow', '4');

  await gm.nextUntil('Sefa');
  await gm.roll('Caster level checks', 12, 12);
  await expect(gm.orb).toHaveAttribute('aria-valuenow', '5');
  await gm.press('n');
  await gm.roll('Caster level checks', 19, 3);
  await expect(gm.question).toContainText('13d6');
  await gm.roll('Detonation', 30);
  await gm.roll('Vael is thrown back 65 ft', 20);
  await expect(gm.question).toContainText('4d6');
  await gm.roll('Into the wall', 7);
  await expect(gm.orb).toContainText('Vael is thrown 20 ft into a wall, for 7 more');
  await expect(gm.row('Vael')).toContainText('1 / 52');
  await expect(gm.row('Sefa')).toContainText('AC 13');
});

test('a duellist’s death bursts the orb', async ({ gm }) => {
  await gm.startSampleDuel();
  await gm.do('ControlOrMeta+k', 'dmg vael 66');
  await gm.choose('Who is within 15 ft of Vael?', 'Confirm', {
    Sefa: true,
    Brannoch: true,
    'Skeleton 2': false,
    'The Sexton': false,
  });
  await gm.roll('Reflex saves against the burst', 9, 9);
  await expect(gm.question).toContainText('7d6');
  await gm.roll('Damage from the burst', 25);
  await expect(gm.row('Sefa')).toContainText('32 / 44');
  await expect(gm.row('Brannoch')).toContainText('31 / 61');
  await expect(gm.orb).toContainText('The orb explodes');
});

test('killed mid-duel, it reopens at the same question and undoes to before the duel', async ({
  gm,
}) => {
  await gm.startSampleDuel();
  await gm.select('Sefa');
  await gm.select('Vael', ['ControlOrMeta']);
  await gm.do('d', '10');
  await gm.roll('Concentration in the duel', 1);
  await expect(gm.question).toContainText('Vael');
  const asked = await gm.question.textContent();

  await gm.kill();
  await gm.launch();
  await expect(gm.question).toHaveText(asked);
  await expect(gm.orb).toHaveAttribute('aria-valuenow', '2');
  await gm.press('n');
  await expect(gm.question).toContainText('Answer or cancel this first');

  await gm.press('ControlOrMeta+z');
  await expect(gm.orb).toHaveAttribute('aria-valuenow', '3');
  await gm.press(...Array(7).fill('ControlOrMeta+z'));
  await expect(gm.button('Undo')).toBeDisabled();
  await expect(gm.orb).toBeHidden();
  await expect(gm.row('Sefa')).toContainText('Readied: counter Vael');
  await gm.press(...Array(8).fill('ControlOrMeta+Shift+z'));
  await expect(gm.question).toHaveText(asked);
});
