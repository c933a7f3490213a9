import { spawnSync } from 'node:child_process';
import { expect, ROOT, test } from '../support/app';

const bars = (within) => within.getByRole('list', { name: 'Odds' }).getByRole('listitem');

test('a counterspeller sees each option’s odds, and the duel shows who is winning', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  await gm.cast('Lightning bolt', { Sefa: true });
  const identify = gm.question.getByRole('group', { name: 'Identify the spell' });
  await expect(identify).toContainText(/Feedback loop\s*43%/);
  await expect(identify).toContainText('13d6');
  await gm.look('counter');
  await gm.fill({ 'Distance between them (ft)': 60 }, gm.question);
  await expect(identify).not.toContainText('Feedback loop');
  await gm.choose('Sefa can counter', 'Identify the spell', { 'Distance between them (ft)': 30 });

  await expect(bars(gm.question)).toHaveText([/Unknown\s*15%/, /Identified\s*85%/]);
  await gm.page.keyboard.type('15');
  await expect(bars(gm.question)).toHaveText([/Identified\s*cannot fail/]);
  await gm.roll('Identify the spell');
  await gm.roll('Counter Lightning bolt');
  await gm.roll('Does a feedback loop form?', 20);
  await gm.roll('Reflex save against the line of force', 20);

  // 210 of 400 contests go to Sefa and 171 to Vael, so she wins 1 / (1 + (171 / 210)³).
  const chances = gm.page.getByRole('group', { name: 'Chances to win' });
  await expect(chances).toContainText(/Sefa\s*65%\s*35%\s*Vael/);
  await expect(chances).toContainText('Assumes no further damage');
  await gm.nextUntil('Sefa');
  await gm.page.keyboard.type('10');
  await expect(bars(gm.question)).toHaveText([/Sefa\s*50%/, /Vael\s*45%/, /A tie\s*5%/]);
  await gm.press('Tab');
  await gm.roll('Caster level checks', 2);
  await expect(chances).toContainText(/Sefa\s*79%/);
  await gm.press('n');
  await gm.look('duel-odds');
});

test('the cast form moves as a component is dropped', async ({ gm }) => {
  await gm.launch('--sample', 'adventures-edge');
  await gm.select('Orla');
  await gm.enter('c', 'Slate Skin');
  await expect(gm.dialog).toContainText('Cannot fail');
  await gm.fill({ 'Without the voice': true });
  // The lower of two d20s has to be 4 or more.
  await expect(gm.dialog).toContainText('72% cast, 28% mishap');
  await gm.look('cast-form');
});

test('Spell Law sets casting now beside casting later', async ({ gm }) => {
  await gm.launch('--sample', 'spell-law');
  await gm.enter('c', 'Ember Spear');
  for (const name of ['Now · risk 50', '1 round later · risk 25', '2 rounds later · risk 0']) {
    await expect(gm.dialog.getByRole('group', { name })).toBeVisible();
  }
  await expect(bars(gm.dialog).first()).toHaveText(/Cast\s*49%/);
  await gm.look('timings');
  await gm.confirm({ When: 'Two rounds early', Linnet: true });
  await gm.roll('Extraordinary spell failure', 12);
  await gm.look('failure-table');
});

test('the odds lab sets a house rule beside the default', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.button('Rules').click();
  const card = gm.page.getByRole('form', { name: 'Zones' });
  await gm.fill({ Zones: 'Three' }, card);
  await card.getByRole('button', { name: 'Save' }).click();
  await gm.button('Odds lab').click();
  await expect(gm.page.getByRole('group', { name: 'Under your house rules' })).toContainText(
    /A wins\s*69%/,
  );
  await expect(gm.page.getByRole('group', { name: 'By default' })).toContainText(/A wins\s*77%/);
  await expect(
    gm.page.getByRole('img', { name: 'Chance of A wins across Caster level of A' }),
  ).toBeVisible();
  await gm.look('odds-lab');
  await gm.fill({ 'Zones toward B': 9 }, gm.page);
  await expect(gm.page.getByRole('alert')).toContainText('2 zones either way');
});

test('spellclock odds needs no display, and names a mistake in one line', () => {
  const run = (...args) =>
    spawnSync(process.execPath, [`${ROOT}/build/spellclock.js`, 'odds', ...args], {
      encoding: 'utf8',
      env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
    });
  const { outcomes } = JSON.parse(run('edrilia.dispel', 'a=7', 'b=9', '--json').stdout);
  expect(outcomes).toEqual({ countered: expect.closeTo(0.4, 9), failed: expect.closeTo(0.6, 9) });
  expect(run('edge.cast', 'level=3\n4')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: missing input 'bonus'.*\n$/),
  });
});
