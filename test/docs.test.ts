import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { GAMES } from '../shared/app/registry';
import { COMMON_REFERENCE } from '../shared/features/campaign/reference';

function page(title, lead, reference) {
  const rows = reference.map(
    ({ title, text, where, ruling = '' }) => `| **${title}.** ${text} | ${where} | ${ruling} |`,
  );
  const source = 'The Rules screen shows the same entries, and the house rules that change them.';
  const markdown = [
    `# ${title}`,
    '',
    `${lead} ${source}`,
    '',
    '| Rule | On screen | Ruling |',
    '|-|-|-|',
    ...rows,
  ];
  return format(markdown.join('\n'), { parser: 'markdown', proseWrap: 'never', printWidth: 100 });
}

const PAGES = [
  ['common', 'The tracker and the duel', 'These hold in every game.', COMMON_REFERENCE],
  ...GAMES.map(({ ruleset }) => [
    ruleset.id,
    ruleset.name,
    ruleset.presentation.blurb,
    ruleset.presentation.reference,
  ]),
];

// `npm test -- unit docs --update` writes the pages afresh.
test.each(PAGES)(
  'docs/rules/%s.md is the reference that the app shows',
  async (id, title, lead, reference) => {
    await expect(await page(title, lead, reference)).toMatchFileSnapshot(`../docs/rules/${id}.md`);
  },
);

test('no code outside the games and their registry names one', () => {
  const names = new RegExp(
    GAMES.flatMap(({ ruleset }) => [ruleset.id, ruleset.name]).join('|'),
    'i',
  );
  const files = ['electron', 'renderer', 'shared']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) =>
        `${folder}/${file}`.replaceAll('\\', '/'),
      ),
    )
    .filter(
      (file) => /\.(ts|svelte)$/.test(file) && !/^shared\/(games\/|app\/registry)/.test(file),
    );
  expect(files.filter((file) => names.test(readFileSync(file, 'utf8')))).toEqual([]);
});
