import { expect, test } from '../support/app';

// The GM corrects, pauses and rests the Edrilia sample. Vael is up on 15, in round 2.

test.beforeEach(({ gm }) => gm.launch('--sample', 'edrilia'));

const sheet = (gm) => gm.page.getByRole('region', { name: 'Sheet' });

test('a corrected count costs nobody a turn', async ({ gm }) => {
  await gm.do('i', '5');
  for (const name of ['Brannoch', 'Skeleton 1', 'Skeleton 2', 'Pim', 'Belfry Stalker']) {
    await gm.press('n');
    await gm.expectUp(name);
  }
  await gm.press('n');
  await gm.expectUp('Mother Ysolde');
});

test('a second fight asks for initiative, but not of the dead', async ({ gm }) => {
  await gm.select('Pim');
  await gm.do('d', '99');
  await gm.send({ type: 'endFight' });
  await gm.press('n');
  await gm.asked('Initiative');
  await expect(gm.question).toContainText('Brannoch');
  await expect(gm.question).not.toContainText('Pim');
});

test('a readied action can be a spell', async ({ gm }) => {
  await gm.enter('r', 'Ready an action');
  await gm.confirm({ Trigger: 'when Brannoch charges' });
  await gm.press('n');
  await gm.expectUp('Brannoch');
  await gm.page.getByRole('button', { name: /Take the readied action/ }).click();
  await expect(gm.page.getByRole('region', { name: 'Turn' })).toContainText(
    'Vael is taking the readied action',
  );
  await gm.look('readied');
  await gm.cast('Magic missile', { Brannoch: true });
  await gm.asked('Sefa can counter');
});

test('after a rest the last list is offered, and a refusal goes once it is put right', async ({
  gm,
}) => {
  await expect(gm.row('Sefa')).toContainText('29 prepared');
  await gm.send({ type: 'endFight' }, { type: 'rest' });
  await gm.press('ControlOrMeta+4');
  await gm.look('downtime');
  await gm.button('Prepare spells').first().click();
  await expect(gm.dialog.getByLabel('Magic missile')).toHaveValue('3');
  await expect(gm.dialog.getByLabel('Acid splash')).toBeChecked();
  await gm.dialog.getByLabel('Ice storm').fill('9');
  await gm.press('Enter');
  await expect(gm.dialog).toContainText('That needs 61 Mana');
  await gm.dialog.getByLabel('Ice storm').fill('1');
  await expect(gm.dialog).not.toContainText('That needs');
  await gm.look('prepare-again');
  await gm.confirm();
  await gm.press('ControlOrMeta+1');
  await expect(gm.row('Sefa')).toContainText('29 prepared');
  await gm.select('Sefa');
  await gm.look('after-rest');
});

test('C on the Party screen casts for the member who is shown', async ({ gm }) => {
  await gm.press('ControlOrMeta+2');
  await gm.select('Brannoch');
  await gm.press('c');
  await expect(gm.dialog).toContainText('Brannoch has no spells yet');
  await gm.press('Escape');
  await gm.select('Pim');
  await gm.press('c');
  await expect(gm.dialog.getByRole('heading')).toHaveText('Pim casts');
});

test('N on another screen brings up the fight, and takes no turn', async ({ gm }) => {
  await gm.press('ControlOrMeta+5', 'Escape', 'n');
  await gm.expectUp('Vael');
  await expect(sheet(gm)).toBeVisible();
});

test('a burst that covers nobody has no targets', async ({ gm }) => {
  await gm.press('m');
  await gm.button('Area').click();
  await gm.page.getByLabel('Radius').selectOption('5 ft');
  await gm.page.mouse.click(...(await gm.onMap(11, 5)));
  await expect(gm.page.getByRole('main')).toContainText('Covers Brannoch and Skeleton 1');
  await gm.page.mouse.click(...(await gm.onMap(10, 8)));
  await expect(gm.page.getByRole('main')).toContainText('Covers nobody');
  await gm.press('d');
  await expect(gm.messages).toContainText('The template covers nobody');
  await expect(gm.dialog).toBeHidden();
});

test('a smaller grid says what it would cost before it is saved', async ({ gm }) => {
  await gm.press('m');
  await gm.button('Set up the map').click();
  await gm.fill({ 'Squares across': 15 });
  await expect(gm.dialog).toContainText('cuts off 19 squares of wall and moves 3 tokens');
  await gm.look('shrink');
  await gm.confirm();
  await expect(gm.log).toContainText('Vael would be off the grid');
});

test('typed dice outlast a look at another screen, and not their question', async ({ gm }) => {
  const die = gm.question.getByRole('textbox').first();
  await gm.cast('Lightning bolt', { Sefa: true });
  await gm.roll('Sefa can counter');
  await gm.asked('Identify the spell');
  await gm.page.keyboard.type('15');
  for (const screen of ['Library', 'Fight']) {
    await gm.button(screen).click();
    await expect(die).toHaveValue('15');
  }
  await gm.settling(() => die.press('Enter'));
  await gm.press('ControlOrMeta+z');
  await gm.asked('Identify the spell');
  await expect(die).toHaveValue('');
});
