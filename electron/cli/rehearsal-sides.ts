import { basename } from 'node:path';
import { decide, newCampaign } from '../../shared/app/decide';
import { MOST_FIGHTERS } from '../../shared/features/rehearsal/limits';
import type { Side } from '../../shared/kernel/model/combatant';
import type { Entry } from '../../shared/kernel/model/entry';
import { ONLY } from '../../shared/kernel/model/state';
import { refuse } from '../../shared/kernel/refusal';
import { required } from '../../shared/kernel/required';
import { counted, shortened } from '../../shared/kernel/text';
import { readFile, type Reading } from './reading';
import type { Source } from './rehearse';

const MOST_WARNINGS = 10;

/** A table that could be of either kind is of creatures here. */
async function read(path: string, ruleset: string | undefined): Promise<Reading> {
  const first = await readFile(path, { ruleset });
  const result = first.ok ? first : await readFile(path, { ruleset, rows: 'creature' });
  return result.ok ? result.value : refuse(result.refusal.code, result.refusal.message);
}

/** Rows that are alike are one entry of a library, but each is a fighter. */
function creaturesIn({ basket }: Reading, path: string): Entry[] {
  const creatures = [...basket.keys.values()]
    .flatMap((key) => basket.entries.get(key) ?? [])
    .filter(({ kind }) => kind === 'creature');
  if (creatures.length === 0)
    refuse('invalid', `${basename(path)} holds no creature, so that side is empty.`);
  if (creatures.length > MOST_FIGHTERS)
    refuse(
      'invalid',
      `A rehearsal takes ${MOST_FIGHTERS} creatures at most, and ${basename(path)} has ${creatures.length}.`,
    );
  return creatures;
}

/** A new campaign with each file's creatures on one side. A library export says which game it is. */
export async function sidesSource(
  partyPath: string,
  foesPath: string,
  rulesetId: string | undefined,
): Promise<Source> {
  let party = await read(partyPath, rulesetId);
  const foes = await read(foesPath, party.basket.ruleset.id);
  const { ruleset } = foes.basket;
  if (party.basket.ruleset !== ruleset) party = await read(partyPath, ruleset.id);
  if (party.basket.ruleset !== ruleset) refuse('invalid', 'The two files are of different games.');

  let state = newCampaign(ruleset, 'Rehearsal');
  const run = (command: object): void => {
    const result = decide(ruleset, state, command, () => 1);
    state = result.ok ? result.value.state : refuse(result.refusal.code, result.refusal.message);
  };
  const enlist = (side: Side, creatures: Entry[]): void => {
    for (const { values, spells } of creatures)
      run({ type: 'addCombatants', values: { ...values, side }, spells });
  };
  const { encounterId } = required(state.campaign.get(ONLY));
  const name = [partyPath, foesPath].map((path) => shortened(basename(path), 35)).join(' against ');
  run({ type: 'renameEncounter', id: encounterId, name });
  enlist('party', creaturesIn(party, partyPath));
  enlist('foes', creaturesIn(foes, foesPath));

  const warnings = [...new Set([...party.preview.warnings, ...foes.preview.warnings])];
  const more = warnings.length - MOST_WARNINGS;
  const rest = more > 0 ? [`\`spellclock read\` shows ${counted(more, 'more warning')}.`] : [];
  return { state, encounterId, warnings: [...warnings.slice(0, MOST_WARNINGS), ...rest] };
}
