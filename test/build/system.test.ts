import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ensureSystemPackages } from '../../build/setup/system.js';
import { commandsIn, messageOf } from '../support/remedies';

vi.mock('../../build/setup/shell.js', async (original) => ({
  ...(await original()),
  isRoot: false,
  outputOf: () => 'libasound.so.2 => not found',
}));

/** What the real apt would install on an empty system whose archive has these packages. */
function simulate(commands, packages) {
  const root = mkdtempSync(join(tmpdir(), 'spellclock-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ['etc/apt', 'var/lib/apt/lists/partial', 'var/cache/apt']) {
    mkdirSync(join(root, folder), { recursive: true });
  }
  const stanzas = Object.entries(packages).map(
    ([name, provides]) =>
      `Package: ${name}\nVersion: 1\nArchitecture: all\nFilename: ${name}.deb\nSize: 1\n` +
      (provides ? `Provides: ${provides}\n` : ''),
  );
  writeFileSync(join(root, 'Packages'), stanzas.join('\n'));
  writeFileSync(join(root, 'etc/apt/sources.list'), `deb [trusted=yes] file:${root} ./\n`);
  writeFileSync(join(root, 'apt.conf'), `Dir "${root}"; APT::Get::Simulate "true";\n`);
  const printed = execFileSync('sh', ['-ec', ['sudo() { "$@"; }', ...commands].join('\n')], {
    env: { PATH: process.env.PATH, APT_CONFIG: join(root, 'apt.conf') },
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return printed.match(/(?<=^Inst )\S+/gm).sort();
}

test.runIf(existsSync('/etc/debian_version')).each([
  {
    system: 'Debian 12',
    archive: { libasound2: null, 'libgtk-3-0': null },
    chosen: ['libasound2', 'libgbm1', 'libgtk-3-0', 'libnss3'],
  },
  {
    system: 'Ubuntu 24.04',
    archive: {
      'liboss4-salsa-asound2': 'libasound2',
      libasound2t64: 'libasound2',
      'libgtk-3-0t64': 'libgtk-3-0',
    },
    chosen: ['libasound2t64', 'libgbm1', 'libgtk-3-0t64', 'libnss3'],
  },
])('the command for missing libraries suits the names of $system', ({ archive, chosen }) => {
  const commands = commandsIn(messageOf(() => ensureSystemPackages('electron', { xvfb: false })));
  expect(simulate(commands, { ...archive, libgbm1: null, libnss3: null })).toEqual(chosen);
});

test.each(['x64', 'arm64'])('the docs give the glibc that SQLite needs on %s', (arch) => {
  const binary = readFileSync(`node_modules/better-sqlite3/prebuilds/linux-${arch}.node`, 'latin1');
  const minor = Math.max(...binary.match(/(?<=GLIBC_2\.)\d+/g).map(Number));
  expect(readFileSync('docs/install.md', 'utf8')).toContain(`glibc 2.${minor} `);
});
