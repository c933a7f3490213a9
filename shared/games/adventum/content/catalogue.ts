import { sentenceOf } from '../../../actions/reading/sentence';
import { byField, type Catalogue } from '../../../features/library/catalogue';
import { phrase } from '../../../features/library/plain-spells';
import type { WrittenAmount } from '../../../features/records/amount';
import { formulaText } from '../../../kernel/dice/notation';
import type { Values } from '../../../kernel/forms/field';
import type { Spell } from '../../../kernel/model/combatant';
import type { Ruleset } from '../../../kernel/rules/ruleset';
import { capitalised } from '../../../kernel/text';
import { detailsOf, spellForm, type Part } from '../sheet/sheet';

function isRolled({ does }: Part): boolean {
  return does === 'damage' || does === 'healing';
}

/** The dice become one effect, in the place of the spell's own damage and healing. */
function amountValues({ kind, fixed, growth }: WrittenAmount, known: Values): Values | null {
  const { parts } = spellForm.read(known);
  const former = parts.find(isRolled);
  const does = kind ?? former?.does ?? 'damage';
  if (growth || (does !== 'damage' && does !== 'healing')) return null;
  const effect = former?.does === does ? former : { name: capitalised(does), does };
  const rolled = fixed ? [{ ...effect, dice: formulaText(fixed) }] : [];
  return { parts: [...rolled, ...parts.filter((part) => !isRolled(part))] };
}

function castWords(ruleset: Ruleset, spell: Spell): string {
  const { range, parts, wild, quirks } = detailsOf(spell);
  return phrase([
    sentenceOf(ruleset, spell.action) || 'no effects',
    parts.length > 0 && `tier ${parts.map(({ tier }) => tier).join(' + ')}`,
    `${range} range`,
    wild && 'wild',
    ...quirks.map(({ label }) => `quirk: ${label}`),
  ]);
}

export const catalogue: Catalogue = {
  defenseKey: 'armor',
  filters: { creature: [], spell: [byField(spellForm, 'range')] },
  headers: { 'form/duelLevel': 'caster level in a duel' },
  castWords,
  amountValues,
  // How long an effect lasts follows from what it is, so a spell has no duration to set.
  spanValues: (span) => (span ? null : {}),
};
