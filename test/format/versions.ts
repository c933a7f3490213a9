import { readFileSync, writeFileSync } from 'node:fs';
import { FORMAT_VERSION } from './storage';

/** Formats that GMs have files of. Their fixtures and manifests never change. */
export const RELEASED = [1, 2];

export const NEWEST = FORMAT_VERSION;
export const VERSIONS = Array.from({ length: NEWEST }, (_, index) => index + 1);

export function fixture(version, name) {
  return `test/fixtures/format-${version}/${name}`;
}

export function readLines(path) {
  return readFileSync(path, 'utf8').trim().split(/\r?\n/);
}

export function asLines(lines) {
  return lines.map((line) => `${line}\n`).join('');
}

export function readRecords(path) {
  return readLines(path).map((line) => JSON.parse(line));
}

export function writeRecords(path, records) {
  writeFileSync(path, asLines(records.map((record) => JSON.stringify(record))));
}
