import { NODE_KINDS } from '../../../shared/actions/nodes';
import { savingThrow } from '../../../shared/actions/nodes/saving-throw';
import { COMMON_STEPS } from '../../../shared/app/executor';
import { GAMES } from '../../../shared/app/registry';
import { settingFields } from '../../../shared/features/campaign/house-rules';
import { fieldsOf } from '../../../shared/features/library/check';
import { entrySchema } from '../../../shared/kernel/model/entry';
import { logEntrySchema } from '../../../shared/kernel/model/log';
import { documentSchemas } from '../../../shared/kernel/model/state';
import { ASKING, RESTING } from '../../../shared/kernel/rules/machine';
import { MACHINES, nodesOf, signalsOf } from '../../shared/app/machines/charts';
import { formNames } from './forms';
import { schemaNames } from './schemas';

const RULESETS = GAMES.map(({ ruleset }) => ruleset);
const DOCUMENTS = { ...documentSchemas, log: logEntrySchema, entry: entrySchema };

export const STEPS = [...COMMON_STEPS, ...RULESETS.flatMap(({ steps }) => steps)];

export function stateName({ machine, path, tags }) {
  const role = [ASKING, RESTING].find((tag) => tags.includes(tag)) ?? 'passing';
  return `machine ${machine.id} ${role} ${path.join('.')}`;
}

/** A machine never stops in a state with an `always`, so no file holds the name of one. */
function stateNames({ root }) {
  return nodesOf(root)
    .filter(({ type, always }) => type !== 'compound' && !always)
    .map(stateName);
}

function checkNames({ id, terms }) {
  return [`action check ${id}`, ...schemaNames(terms, `action check ${id} terms`)];
}

export function machineNames(machine) {
  const { chart, contextSchema } = machine;
  return [
    ...stateNames(chart),
    ...schemaNames(contextSchema, `machine ${chart.id} context`),
    ...signalsOf(machine).flatMap(({ name, payload }) =>
      schemaNames(payload, `machine ${chart.id} signal ${name}`),
    ),
  ];
}

function gameNames(ruleset) {
  const game = `game ${ruleset.id}`;
  const ids = (kind, options) => options.map(({ id }) => `${game} ${kind} ${id}`);
  return [
    game,
    ...formNames(fieldsOf(ruleset, 'creature'), `${game} sheet`),
    ...formNames(fieldsOf(ruleset, 'spell'), `${game} spell`),
    ...formNames(settingFields(ruleset), `${game} settings`),
    ...ids('condition', ruleset.conditions),
    ...ids('bonus stat', ruleset.bonusStats),
    ...ids('bonus type', ruleset.bonusTypes),
    ...ids('save', ruleset.saves),
    ...ids('damage trait', ruleset.combat.damageTraits),
    ...ruleset.actionChecks.flatMap(checkNames),
  ];
}

/** The stored names that the program holds as data: in schemas, charts, forms and lists. */
export function declaredNames() {
  return [
    ...Object.entries(DOCUMENTS).flatMap(([kind, schema]) =>
      schemaNames(schema, `document ${kind}`),
    ),
    ...STEPS.flatMap(({ name, schema }) => [
      `step ${name}`,
      ...schemaNames(schema, `step ${name} data`),
    ]),
    ...NODE_KINDS.flatMap(({ kind, schema }) => schemaNames(schema, `action node ${kind}`)),
    ...checkNames(savingThrow),
    ...MACHINES.flatMap(machineNames),
    ...RULESETS.flatMap(gameNames),
  ];
}
