import type { Command } from '../../shared/app/contract/commands';
import { gameOf } from '../../shared/app/registry';
import { MAX_TABLE_BYTES } from '../../shared/importers/common/limits';
import { opened, type Source } from '../../shared/importers/planning/formats';
import { gridsIn } from '../../shared/importers/planning/grids';
import { MAX_NAME } from '../../shared/kernel/forms/form';
import { refuse, resultOf } from '../../shared/kernel/refusal';
import type { World } from '../../shared/kernel/rules/world';
import { listed, shortened } from '../../shared/kernel/text';

/** The command that adds a spreadsheet's tables to the house rules, and what it adds. */
export async function readOwnTables(
  source: Source,
  world: World,
): Promise<{ command: Command; summary: string }> {
  const { ownTables } = gameOf(world.ruleset.id).ruleset.catalogue;
  const reject = (why: string): never =>
    refuse('invalid', `${source.name} was not imported. ${why}`);
  if (!ownTables) return reject('This game has no such tables.');
  if (source.bytes.length > MAX_TABLE_BYTES) reject('It is over 1 MB.');
  const file = await opened(source);
  const grids = file.ok ? gridsIn(file.value) : reject(file.refusal.message);
  const added = resultOf(() =>
    grids.reduce(
      (rules, { name, grid }) => ownTables.add(rules, shortened(name, MAX_NAME), grid),
      world.houseRules,
    ),
  );
  const values = added.ok ? added.value : reject(added.refusal.message);
  if (grids.length === 0) reject('It is empty.');
  return {
    command: { type: 'setHouseRules', values },
    summary: `Imported ${listed(grids.map(({ name }) => name))}.`,
  };
}
