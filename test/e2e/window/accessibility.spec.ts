import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../support/app';
import { TOURS } from '../support/tour';

async function violationsIn(page, theme) {
  // Colours that are still fading would be measured halfway.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
  // The default mode opens a blank page to finish in, which Electron cannot.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

for (const [title, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing in ${title}`, async ({ gm }) => {
    const found = [];
    await tour(gm, async (name, page = gm.page) => {
      for (const theme of ['light', 'dark'])
        for (const violation of await violationsIn(page, theme))
          found.push(`${name}, ${theme}: ${violation}`);
    });
    expect(found).toEqual([]);
  });
}
