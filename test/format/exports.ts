import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { GAMES } from '../../shared/app/registry';
import { planFor } from '../support/imports';
import { Table } from '../support/table';
import { readHouseRules } from './storage';
import { fixture } from './versions';

/** The GM's view of a library export once its creatures, and someone with its spells, are seated. */
function importedLibrary(rulesetId, path) {
  const { entries } = planFor(readFileSync(path), { rulesetId, name: basename(path, '.txt') });
  const ofKind = (wanted) => entries.filter(({ kind }) => kind === wanted);
  const table = new Table(rulesetId);
  for (const { values, spells } of ofKind('creature')) table.add(values.name, values, spells);
  table.add(
    'Reader',
    {},
    ofKind('spell').map(({ values }) => values),
  );
  return table.view.rows.flatMap(({ name, maxHp, defense }) => [
    `${name}: ${maxHp} hit points, ${defense}`,
    ...table.details(name).gauges.map(({ label, value }) => `${name} ${label}: ${value}`),
    ...table
      .details(name)
      .spells.map((spell) => `${name} ${spell.name}, level ${spell.level}: ${spell.summary}`),
  ]);
}

/** The settings that importing a house-rules export changes. */
function importedRules(rulesetId, path) {
  const table = new Table(rulesetId);
  const lines = () =>
    Object.entries(table.view.houseRules).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  const defaults = lines();
  table.run(readHouseRules(path, table.world).command);
  return lines().filter((line) => !defaults.includes(line));
}

/** An export is kept byte for byte, so JSON has an extension that no formatter touches. */
const KINDS = [
  { kind: 'library', extension: 'json.txt', imported: importedLibrary },
  { kind: 'library', extension: 'csv', imported: importedLibrary },
  { kind: 'house-rules', extension: 'json.txt', imported: importedRules },
];

/** A format's exported files. `seen` is the file that says what importing one showed the GM. */
export function exportsOf(version) {
  return GAMES.flatMap(({ ruleset: { id } }) =>
    KINDS.map(({ kind, extension, imported }) => {
      const stem = fixture(version, `exports/${id}-${kind}`);
      const path = `${stem}.${extension}`;
      const title = `format-${version}/${basename(path)}`;
      return { title, path, seen: `${stem}.seen.txt`, importIt: () => imported(id, path) };
    }),
  ).filter(({ path }) => existsSync(path));
}
