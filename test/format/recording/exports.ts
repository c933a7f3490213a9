import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES } from '../../../shared/app/registry';
import { settingFields } from '../../../shared/features/campaign/house-rules';
import { checkedEntry } from '../../../shared/features/library/check';
import { libraryCsv, libraryJson } from '../../../shared/importers/library-files';
import { nameOf } from '../../../shared/kernel/model/entry';
import { RandomGm } from '../../support/random-gm';
import { Table } from '../../support/table';
import { exportsOf } from '../exports';
import { writeHouseRules } from '../storage';
import { asLines, NEWEST } from '../versions';

/** Two casters and two spells, renamed so that no starter can stand in for what an import loses. */
function ownEntries(ruleset) {
  const casters = ruleset.starters.filter(({ spells }) => spells.length > 0);
  const spells = ruleset.starters.filter(({ kind }) => kind === 'spell');
  return [...casters.slice(0, 2), ...spells.slice(0, 2)].map((entry) =>
    checkedEntry(ruleset, { ...entry, values: { ...entry.values, name: `Old ${nameOf(entry)}` } }),
  );
}

function withBentRules(ruleset) {
  const [table, gm] = [new Table(ruleset.id), new RandomGm(7, 0)];
  for (const field of settingFields(ruleset)) {
    const command = { type: 'setHouseRules', values: { [field.key]: gm.value(field) } };
    if (!table.refusal(command)) table.run(command);
  }
  return table.world;
}

/** Writes each game's exports and, beside them, what the GM sees on importing them. */
export function recordExports(folder) {
  mkdirSync(folder, { recursive: true });
  for (const { ruleset } of GAMES) {
    const stem = `${folder}/${ruleset.id}`;
    writeFileSync(`${stem}-library.json.txt`, libraryJson(ruleset, ownEntries(ruleset)));
    writeFileSync(`${stem}-library.csv`, libraryCsv(ruleset, ownEntries(ruleset)));
    writeHouseRules(`${stem}-house-rules.json.txt`, withBentRules(ruleset));
  }
  for (const { seen, importIt } of exportsOf(NEWEST)) writeFileSync(seen, asLines(importIt()));
}
