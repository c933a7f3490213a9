import { expect, test } from '../support/app';

/** Where on the screen a piece of an element's text starts. */
function leftOf(locator, piece) {
  return locator.evaluate((element, sought) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(sought));
    const start = texts.currentNode.data.indexOf(sought);
    const range = new Range();
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + sought.length);
    return range.getBoundingClientRect().left;
  }, piece);
}

test('a right-to-left name leaves the words around it in order', async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
  await gm.send({ type: 'addCombatants', values: { name: 'דוד', count: 3 } });
  const line = gm.log.getByRole('listitem').first();
  await expect(line).toContainText('דוד 1, דוד 2 and דוד 3 join');
  const places = await Promise.all(['1', '2', 'and', '3'].map((piece) => leftOf(line, piece)));
  expect(places).toEqual(places.toSorted((first, second) => first - second));
});

test('a screen that cannot be drawn says so, and leads back to the fight', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  // The Encounters screen capitalises as it draws.
  await gm.page.evaluate(() => {
    const { charAt } = String.prototype;
    String.prototype.charAt = function (index) {
      if (String(this) !== 'running') return charAt.call(this, index);
      throw new Error('Planted');
    };
  });
  await gm.button('Encounters').click();
  await expect(gm.page.getByRole('alert')).toContainText('could not be drawn');
  await gm.look('breakdown');
  await gm.press('Enter');
  await gm.expectUp('Vael');
  await gm.press('n');
  await gm.expectUp('Brannoch');
  expect(gm.complaints.splice(0)).toEqual([expect.stringContaining('Planted')]);
});

test('a player window that cannot be drawn comes back with the next step', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  const players = await gm.openPlayerWindow();
  // A chip's words are split as they are drawn.
  await players.evaluate(() => {
    const { split } = String.prototype;
    String.prototype.split = function (...args) {
      if (!String(this).startsWith('Shaken')) return split.apply(this, args);
      throw new Error('Planted');
    };
  });
  await gm.do('e', 'shaken');
  await expect(players.getByRole('main')).toHaveText('The table will be back with the next step.');
  await gm.press('ControlOrMeta+z');
  await expect(players.getByRole('main')).toContainText('Vael');
});
