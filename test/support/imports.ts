import { runImport } from '../../electron/import/job';
import { startersOf } from '../../shared/library/check';
import { gameOf } from '../../shared/rulesets/registry';

/** The plan for importing text or bytes into a library that holds only the starters. */
export function planFor(
  contents,
  { rulesetId = 'edrilia', name = 'paste', mapping = {}, library } = {},
) {
  const bytes = typeof contents === 'string' ? Buffer.from(contents) : contents;
  library ??= startersOf(gameOf(rulesetId).ruleset);
  return runImport({ source: { name, bytes }, mapping, rulesetId, library }, () => undefined);
}

export function valuesFrom(contents, options) {
  return planFor(contents, options).entries.map(({ values }) => values);
}
