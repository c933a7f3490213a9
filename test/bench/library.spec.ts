import { expect, test } from '../e2e/support/app';
import { seeded } from '../support/random-gm';
import { median, quantile, report } from './figures';
import { bareRepaint, keyToFrame } from './latency';

const SYLLABLES =
  'ar bo cin dra el fen gor hal ith jor kel lum mor nar os pyr quil ras sel tor'.split(' ');
const SEARCHES = ['dragor', 'selmor', 'kelras', 'arfen', 'pyrtor', 'oslum', 'elhal', 'bocin'];

test('searching 10,000 entries', async ({ gm }) => {
  test.setTimeout(300_000);
  const random = seeded(1);
  const word = () =>
    Array.from({ length: 3 }, () => SYLLABLES[Math.floor(random() * SYLLABLES.length)]).join('');
  const rows = Array.from(
    { length: 10_000 },
    (_, index) => `${word()} ${word()},${1 + (index % 90)},${1 + (index % 20)}`,
  );
  await gm.launch('--sample', 'edrilia');
  await gm.paste(['Name,HP,CR', ...rows].join('\n'));
  await expect(gm.dialog).toContainText('10000 creatures');
  await gm.confirm();

  const times = { 'Bare repaint': [], 'A letter of a search': [] };
  for (const search of [...SEARCHES, ...SEARCHES, ...SEARCHES]) {
    await gm.page.getByLabel('Search the library').fill('');
    for (const letter of search) {
      times['Bare repaint'].push(await bareRepaint(gm.page));
      // A letter may leave the list as it was. The list is drawn in the same frame as the letter.
      times['A letter of a search'].push(await keyToFrame(gm.page, letter, ['[role=combobox]']));
    }
  }
  report(
    'Key to painted frame, in ms',
    Object.entries(times).map(([work, all]) => ({
      work,
      median: median(all),
      p95: quantile(all, 0.95),
    })),
  );
});
