import { GAMES } from '../../shared/app/registry';
import type { Field, Json, Values } from '../../shared/kernel/forms/field';
import type { Odds } from '../../shared/kernel/odds/chances';
import type { Check } from '../../shared/kernel/odds/check';
import { certainty, chanceText, possible } from '../../shared/kernel/odds/wording';
import { refuse, resultOf } from '../../shared/kernel/refusal';
import { comparable } from '../../shared/kernel/text';

const CHECKS = GAMES.flatMap(({ ruleset }) => ruleset.presentation.checks);
const BAR_LENGTH = 40;
const TOGGLES = new Map([
  ['0', false],
  ['1', true],
  ['false', false],
  ['true', true],
]);

function usage({ fields, required }: Check): string {
  const words = fields.map(({ key, initial }) => {
    if (required.includes(key)) return key;
    return initial === null
      ? `[${key}]`
      : `[${key}=${typeof initial === 'boolean' ? Number(initial) : String(initial)}]`;
  });
  return words.join(' ');
}

function listing(json: boolean): string {
  if (json) {
    const checks = CHECKS.map(({ id, title, fields, required }) => ({
      id,
      title,
      required,
      optional: fields.map(({ key }) => key).filter((key) => !required.includes(key)),
    }));
    return JSON.stringify({ checks });
  }
  const width = Math.max(...CHECKS.map(({ id }) => id.length));
  return CHECKS.map((check) => `${check.id.padEnd(width)}  ${check.title}: ${usage(check)}`).join(
    '\n',
  );
}

function valueOf(field: Field, text: string): Json {
  if (text === '') refuse('invalid', `input '${field.key}' has no value`);
  if (field.kind === 'toggle') {
    return TOGGLES.get(text) ?? refuse('invalid', `input '${field.key}' is 0 or 1`);
  }
  const ids = field.kind === 'one' ? field.options.map(({ id }) => id) : [text];
  if (!ids.includes(text)) refuse('invalid', `input '${field.key}' is one of ${ids.join(', ')}`);
  return text;
}

function valuesOf(check: Check, pairs: readonly string[]): Values {
  const values: Values = {};
  const takes = `${check.id} takes ${usage(check)}`;
  for (const pair of pairs) {
    const [, key, text = ''] = /^(.*?) ?= ?(.*)$/.exec(comparable(pair)) ?? [];
    if (key === undefined) refuse('invalid', `'${pair}' is not key=value; ${takes}`);
    const field = check.fields.find((candidate) => candidate.key === key);
    if (!field) refuse('invalid', `unknown input '${key}'; ${takes}`);
    if (key in values) refuse('invalid', `input '${key}' is given twice`);
    values[key] = valueOf(field, text);
  }
  const missing = check.required.find((key) => !(key in values));
  if (missing) refuse('invalid', `missing input '${missing}'; ${takes}`);
  return values;
}

function chart(odds: Odds): string {
  const rows = possible(odds);
  const width = Math.max(...rows.map(({ id }) => id.length));
  const lines = rows.map((outcome) => {
    const bar = '█'.repeat(Math.round(outcome.chance * BAR_LENGTH)) || '▏';
    return `${outcome.id.padEnd(width)}  ${bar.padEnd(BAR_LENGTH)}  ${chanceText(outcome, odds)}`;
  });
  const verdict = rows.length > 1 && certainty(odds);
  return [...lines, ...(verdict ? [`It ${verdict}.`] : [])].join('\n');
}

/** What `spellclock odds` prints, under the default house rules. */
export function oddsReport(
  id: string | undefined,
  pairs: readonly string[],
  json: boolean,
): string {
  if (id === undefined) return listing(json);
  const check =
    CHECKS.find((candidate) => candidate.id === comparable(id)) ??
    refuse('missing', `unknown check '${id}'; 'spellclock odds' lists them`);
  const values = valuesOf(check, pairs);
  const result = resultOf(() => check.odds(values, {}));
  if (!result.ok) {
    const { field = '', message } = result.refusal;
    refuse('invalid', `input '${field}' cannot be ${String(values[field])}. ${message}`);
  }
  if (!json) return chart(result.value);
  const outcomes = possible(result.value).map((outcome) => [
    outcome.id,
    Math.min(1, outcome.chance),
  ]);
  return JSON.stringify({ outcomes: Object.fromEntries(outcomes) });
}
