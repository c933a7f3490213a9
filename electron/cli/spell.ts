import { GAMES } from '../../shared/app/registry';
import { spellFinder } from '../../shared/features/library/catalogue';
import { refuse, type Result, resultOf } from '../../shared/kernel/refusal';
import { required } from '../../shared/kernel/required';
import { comparable } from '../../shared/kernel/text';
import { printable, readFile } from './reading';

export interface SpellOptions {
  casterLevel: number;
  from?: string;
  json?: boolean;
}

/** What `spellclock spell` prints. A file's warnings go to the error stream, so that the JSON stays whole. */
export async function describeSpell(
  name: string,
  { casterLevel, from, json }: SpellOptions,
): Promise<Result<string>> {
  const { ruleset } = required(GAMES.find((game) => game.ruleset.catalogue.accountOf));
  const reading = from === undefined ? null : await readFile(from, { ruleset: ruleset.id });
  if (reading && !reading.ok) return reading;
  return resultOf(() => {
    if (reading && reading.value.basket.ruleset !== ruleset)
      refuse('invalid', 'that file is of another game');
    const findSpell = reading?.value.basket.findSpell ?? spellFinder(ruleset.starters);
    const { report, lines } = required(
      ruleset.catalogue.accountOf?.(ruleset, findSpell, name, casterLevel),
    );
    const warnings =
      reading?.value.preview.warnings.filter((warning) =>
        comparable(warning).startsWith(`${comparable(report.name)}:`),
      ) ?? [];
    if (warnings.length > 0) console.error(printable(warnings));
    return json ? JSON.stringify(report) : printable(lines);
  });
}
