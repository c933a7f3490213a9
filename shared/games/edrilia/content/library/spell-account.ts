import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { coverageOf, COVERAGES } from '../../../../actions/reading/findings';
import { sentenceOf } from '../../../../actions/reading/sentence';
import type {
  FindSpell,
  LibraryRuleset,
  SpellAccount,
} from '../../../../features/library/catalogue';
import { readSpell } from '../../../../features/sheets/sheets';
import type { Spell } from '../../../../kernel/model/combatant';
import { refuse } from '../../../../kernel/refusal';
import { capitalised, comparable } from '../../../../kernel/text';
import { featsIn, metamagicText } from '../../sheet/feats';
import { metamagicAction, withMetamagic } from '../../sheet/metamagic';
import { detailsOf } from '../../sheet/sheet';
import { spellReport } from './spell-report';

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

function spellLines(ruleset: LibraryRuleset, spell: Spell, casterLevel: number): string[] {
  const { rangeFeet, area, spellResistance, leftToGm } = spellReport(ruleset, spell, casterLevel);
  const details = detailsOf(spell);
  const facts = [
    metamagicText(details),
    `range ${rangeFeet === null ? details.range : `${rangeFeet} ft`}`,
    area && `${area.feet}-ft ${area.shape}`,
    spellResistance && 'spell resistance applies',
  ];
  const does = sentenceOf(ruleset, metamagicAction(spell), { casterLevel, dc: null });
  return [
    `${spell.name} at caster level ${casterLevel}: ${facts.filter(Boolean).join(', ')}`,
    ...[
      details.summary,
      capitalised(does),
      `${COVERAGES[coverageOf(spell.action)]}.`,
      ...leftToGm.map((text) => LEFT_TO_YOU + text),
    ]
      .filter(Boolean)
      .map((line) => `  ${line}`),
  ];
}

export function accountOf(
  ruleset: LibraryRuleset,
  findSpell: FindSpell,
  name: string,
  casterLevel: number,
): SpellAccount {
  const spell = spellNamed(ruleset, findSpell, name);
  return {
    report: spellReport(ruleset, spell, casterLevel),
    lines: spellLines(ruleset, spell, casterLevel),
  };
}
