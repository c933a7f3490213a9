import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fixture, readRecords } from '../versions';

// A case file is a campaign and, beside it, the cases that start from steps of its history, latest
// first. A case is { step, name, commands, faces, result }, and may list what it `reaches`.

export function caseFolder(version) {
  return fixture(version, 'cases');
}

/** The paths of a format's case files, without their extensions. */
export function caseFiles(version) {
  const folder = caseFolder(version);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => `${folder}/${basename(file, '.jsonl')}`);
}

export function casesIn(stem) {
  return readRecords(`${stem}.jsonl`);
}

/** Such as "format-1/edrilia-orb step 3: cancel". */
export function titleOf(stem, { step, name }) {
  return `${stem.match(/format-\d+/)[0]}/${basename(stem)} step ${step}: ${name}`;
}
