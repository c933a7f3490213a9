import { expect, test } from '../support/app';

const token = (page, name) => page.locator(`[data-token="${name}"]`);

async function openAttack(gm, weapon, values) {
  await gm.page
    .getByRole('region', { name: 'Turn' })
    .getByRole('button', { name: new RegExp(`^${weapon}`) })
    .click();
  await gm.fill(values);
}

test('a flanker gets +2, cover is overruled, and a move provokes across a kill', async ({ gm }) => {
  test.setTimeout(120_000);
  await gm.launch('--sample', 'edrilia');
  await gm.nextUntil('Brannoch');
  await gm.press('m');

  await openAttack(gm, '\\+1 warhammer', { Target: 'Vael' });
  await expect(gm.dialog).toContainText('Vael is 25 ft away');
  await gm.look('tactics-out-of-reach');
  await gm.press('Escape');

  await openAttack(gm, 'Throwing axe', { Target: 'Vael' });
  await expect(gm.dialog).toContainText('25 ft is 3 increments of 10');
  await expect(gm.dialog).toContainText('soft cover from Skeleton 1 and Skeleton 2');
  await expect(gm.dialog).toContainText('against AC 21');
  await gm.look('tactics-cover');
  await gm.fill({ Cover: 'None' });
  await expect(gm.dialog).toContainText('against AC 17');
  await gm.press('Escape');

  // Out of her turn, Sefa is only being set in her place.
  await gm.drag([
    [7, 5],
    [12, 6],
  ]);
  await expect(token(gm.page, 'Sefa')).toHaveAttribute('data-square', '12,6');
  await openAttack(gm, '\\+1 warhammer', { Target: 'Skeleton 1' });
  await expect(gm.dialog).toContainText('From the map: flanking with Sefa');
  await gm.look('tactics-flanking');
  await gm.confirm();
  await expect(gm.question).toContainText('2 flanking (map)');
  await gm.look('tactics-flanking-roll');
  await gm.roll('Brannoch attacks Skeleton 1', 1);

  await gm.drag(
    [
      [10, 4],
      [5, 4],
    ],
    { holding: true },
  );
  await expect(gm.page.getByRole('application')).toContainText('25 ft · speed 20, a double move');
  await gm.look('tactics-drag');
  await gm.page.mouse.up();
  const provoked = 'Brannoch provokes an attack of opportunity';
  await gm.asked(provoked);
  await gm.look('tactics-opportunity');

  await gm.kill();
  await gm.launch();
  await gm.roll(provoked);
  await gm.roll('Skeleton 1’s attack of opportunity on Brannoch', 2);
  await expect(gm.log).toContainText('Skeleton 1’s claw misses Brannoch');
  if (!(await gm.page.getByRole('application').isVisible())) await gm.press('m');
  await expect(token(gm.page, 'Brannoch')).toHaveAttribute('data-square', '5,4');
  await gm.select('Brannoch');
  await gm.look('tactics-after');

  await gm.press('ControlOrMeta+z', 'ControlOrMeta+z');
  await gm.choose(provoked, 'No attack');
  await expect(token(gm.page, 'Brannoch')).toHaveAttribute('data-square', '5,4');
});
