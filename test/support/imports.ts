import { readFileSync } from 'node:fs';
import { readReport } from '../../electron/cli/read';
import { planOpened, runImport } from '../../electron/import/job';
import { gameOf } from '../../shared/app/registry';
import { startersOf } from '../../shared/features/library/check';
import { entryKey } from '../../shared/kernel/model/entry';

const quietly = () => undefined;

function jobFor(contents, { rulesetId = 'edrilia', name = 'paste', mapping = {}, library } = {}) {
  const bytes = typeof contents === 'string' ? Buffer.from(contents) : contents;
  library ??= startersOf(gameOf(rulesetId).ruleset);
  return { source: { name, bytes }, mapping, rulesetId, library };
}

/** The plan for importing text or bytes into a library that holds only the starters. */
export function planFor(contents, options) {
  const job = jobFor(contents, options);
  return planOpened({ ...job.source, sheets: null }, job, quietly);
}

export function planForWorkbook(bytes, options) {
  return runImport(jobFor(bytes, options), quietly);
}

export function valuesFrom(contents, options) {
  return planFor(contents, options).entries.map(({ values }) => values);
}

/** What `spellclock read --json` prints. */
export async function printed(path, options) {
  return JSON.parse((await readReport(path, { json: true, ...options })).value);
}

export function misread(name) {
  return readFileSync(`test/fixtures/imports/misread/${name}`);
}

/** The starters, after each of these files has been imported in turn. */
export function libraryAfter(files, rulesetId = 'edrilia') {
  const library = startersOf(gameOf(rulesetId).ruleset);
  for (const file of files)
    for (const entry of planFor(file, { rulesetId, library }).entries)
      library.set(entryKey(entry), entry);
  return library;
}
