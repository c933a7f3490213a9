import { readFileSync } from 'node:fs';
import { libraryCsv, libraryJson } from '../../../shared/importers/library-files';
import { scratchPath } from '../../support/files';
import { Table } from '../../support/table';
import { writeHouseRules } from '../storage';

function envelopeNames(json, path) {
  const file = JSON.parse(json);
  return [`${path}.format is ${file.format}`, ...Object.keys(file).map((key) => `${path}.${key}`)];
}

/** What exports put around their values. The values' own keys are those of the forms. */
export function exportNames() {
  const { world, ruleset } = new Table('edrilia');
  const path = scratchPath('rules.json');
  writeHouseRules(path, world);
  const columns = libraryCsv(ruleset, []).trim().split(',');
  return [
    ...envelopeNames(readFileSync(path, 'utf8'), 'export house-rules'),
    ...envelopeNames(libraryJson(ruleset, []), 'export library-json'),
    ...[columns[0], columns.at(-1)].map((column) => `export library-csv column ${column}`),
  ];
}
