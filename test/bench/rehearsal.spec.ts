import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT, test } from '../e2e/support/app';
import { median, report, timed } from './figures';
import { FIGHTERS, meleeOf } from './skirmish';

const RELEASE = '9abfcf7';
/** Within the project, so that the release's imports find the packages. */
const FOLDER = join(ROOT, 'test-results', 'rehearsal');

const ENTRY = `
  import { Script } from './shared/play/script';
  import { newCampaign } from './shared/play/decide';
  import { gameOf } from './shared/rulesets/registry';
  import { starterSpell } from './shared/rulesets/edrilia/starters/spell-lookup';
  import { timeFights } from '../../test/bench/rehearsal-timing';
  timeFights({ Script, newCampaign, gameOf, starterSpell });
`;

const WITHOUT_LAUNCHER = `
  import { opensWindow } from '../../out/main/cli.js';
  await opensWindow(process.argv.slice(2));
`;

function releasedSource() {
  try {
    return execFileSync('git', ['archive', RELEASE, 'shared'], { cwd: ROOT, maxBuffer: 2 ** 26 });
  } catch {
    return null;
  }
}

/** Both are bundled into one program, and run by the Node that ships. */
test('a rehearsal, beside the release before it', async () => {
  test.setTimeout(600_000);
  const archive = releasedSource();
  test.skip(!archive, `Needs the repository's history, for release ${RELEASE}`);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('tar', ['x'], { cwd: FOLDER, input: archive });
  writeFileSync(join(FOLDER, 'entry.js'), ENTRY);
  await build({
    root: FOLDER,
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: 'entry.js', outDir: 'out' },
  });

  const printed = execFileSync(
    process.env.SPELLCLOCK_ELECTRON,
    ['--expose-gc', join(FOLDER, 'out', 'entry.js')],
    {
      env: { ELECTRON_RUN_AS_NODE: '1' },
    },
  );
  for (const [title, rows] of JSON.parse(String(printed))) report(title, rows);
});

test('a thousand runs on the command line', () => {
  test.setTimeout(600_000);
  mkdirSync(FOLDER, { recursive: true });
  const files = ['party', 'foes'].flatMap((side) => {
    const path = join(FOLDER, `${side}.csv`);
    const rows = FIGHTERS.filter((row) => row[1] === side).map(
      ([name, , maxHp, ac, bonuses, dice]) => `${name},${maxHp},${ac},${meleeOf(bonuses, dice)}`,
    );
    writeFileSync(path, ['name,hp,ac,melee', ...rows].join('\n'));
    return [`--${side}`, path];
  });
  writeFileSync(join(FOLDER, 'cli.js'), WITHOUT_LAUNCHER);
  // The launcher hands a rehearsal to the app's own Node.
  const launchers = {
    'the app’s': join(ROOT, 'build/spellclock.js'),
    [process.versions.node]: join(FOLDER, 'cli.js'),
  };
  const rows = Object.entries(launchers).flatMap(([node, launcher]) =>
    [1, 2].map((workers) => {
      const args = [launcher, 'rehearse', ...files, '--workers', String(workers)];
      const seconds = [1, 2, 3].map(() => timed(() => execFileSync(process.execPath, args)) / 1000);
      return { node, workers, seconds: median(seconds) };
    }),
  );
  report('The same eight with weapons alone, from start to report', rows);
});

test('a thousand runs in the window', async ({ gm }) => {
  test.setTimeout(600_000);
  const rows = [];
  for (const sample of ['edrilia', 'adventures-edge', 'spell-law', 'adventum']) {
    await gm.launch('--sample', sample);
    await gm.button('Encounters').click();
    const start = performance.now();
    await gm.page
      .getByRole('button', { name: /^Rehearse / })
      .first()
      .click();
    // A locator's polling would take CPU from the runs.
    await gm.page.waitForFunction(
      () => document.body.textContent.includes('from 1,000 runs'),
      null,
      { polling: 200, timeout: 120_000 },
    );
    rows.push({ sample, seconds: (performance.now() - start) / 1000 });
    await gm.quit();
  }
  report('The samples, from the press of Rehearse to the last run', rows);
});
