import { spellReport } from '../../shared/games/edrilia/casting/spell-report';
import { featsIn, metamagicText } from '../../shared/games/edrilia/sheet/feats';
import { metamagicAction, withMetamagic } from '../../shared/games/edrilia/sheet/metamagic';
import { detailsOf } from '../../shared/games/edrilia/sheet/sheet';
import { LEFT_TO_YOU } from '../../shared/actions/nodes/manual';
import { coverageOf, COVERAGES } from '../../shared/actions/reading/findings';
import { sentenceOf } from '../../shared/actions/reading/sentence';
import { gameOf } from '../../shared/app/registry';
import {
  type FindSpell,
  type LibraryRuleset,
  spellFinder,
} from '../../shared/features/library/catalogue';
import { readSpell } from '../../shared/features/sheets/sheets';
import type { Spell } from '../../shared/kernel/model/combatant';
import { refuse, type Result, resultOf } from '../../shared/kernel/refusal';
import { capitalised, comparable } from '../../shared/kernel/text';
import { printable, readFile } from './reading';

export interface SpellOptions {
  casterLevel: number;
  from?: string;
  json?: boolean;
}

const GAME = 'edrilia';

/** "maximized fireball" is fireball with that feat, unless a spell has that very name. */
function spellNamed(ruleset: LibraryRuleset, findSpell: FindSpell, name: string): Spell {
  const [, feats = '', plain = name] = findSpell(name)
    ? []
    : (/^((?:(?:empowered|enlarged|extended|maximi[sz]ed|quickened|silent|still(?:ed)?|widened) )+)(.+)/.exec(
        comparable(name),
      ) ?? []);
  const values = findSpell(plain) ?? refuse('missing', `there is no spell called '${name}'`);
  return withMetamagic(
    { id: '', ...readSpell(ruleset, values) },
    { metamagic: featsIn(feats), heightenedBy: 0 },
  );
}

function spellText(ruleset: LibraryRuleset, spell: Spell, casterLevel: number): string {
  const { rangeFeet, area, spellResistance, leftToGm } = spellReport(ruleset, spell, casterLevel);
  const details = detailsOf(spell);
  const facts = [
    metamagicText(details),
    `range ${rangeFeet === null ? details.range : `${rangeFeet} ft`}`,
    area && `${area.feet}-ft ${area.shape}`,
    spellResistance && 'spell resistance applies',
  ];
  const does = sentenceOf(ruleset, metamagicAction(spell), { casterLevel, dc: null });
  return printable([
    `${spell.name} at caster level ${casterLevel}: ${facts.filter(Boolean).join(', ')}`,
    ...[
      details.summary,
      capitalised(does),
      `${COVERAGES[coverageOf(spell.action)]}.`,
      ...leftToGm.map((text) => LEFT_TO_YOU + text),
    ]
      .filter(Boolean)
      .map((line) => `  ${line}`),
  ]);
}

/** What `spellclock spell` prints. A file's warnings go to the error stream, so that the JSON stays whole. */
export async function describeSpell(
  name: string,
  { casterLevel, from, json }: SpellOptions,
): Promise<Result<string>> {
  const { ruleset } = gameOf(GAME);
  const reading = from === undefined ? null : await readFile(from, { ruleset: GAME });
  if (reading && !reading.ok) return reading;
  return resultOf(() => {
    if (reading && reading.value.basket.ruleset !== ruleset)
      refuse('invalid', 'that file is of another game');
    const spell = spellNamed(
      ruleset,
      reading?.value.basket.findSpell ?? spellFinder(ruleset.starters),
      name,
    );
    const warnings =
      reading?.value.preview.warnings.filter((warning) =>
        comparable(warning).startsWith(`${comparable(spell.name)}:`),
      ) ?? [];
    if (warnings.length > 0) console.error(printable(warnings));
    return json
      ? JSON.stringify(spellReport(ruleset, spell, casterLevel))
      : spellText(ruleset, spell, casterLevel);
  });
}
