import { sentenceOf } from '../../actions/sentence';
import type { Ruleset } from '../../engine/world';
import type { Spell } from '../../model/combatant';
import { formulaText } from '../../dice/notation';
import type { Values } from '../../forms/field';
import type { WrittenAmount } from '../../importers/notation/amount';
import { byField, type Catalogue } from '../../library/catalogue';
import { phrase } from '../../library/plain-spells';
import { capitalised } from '../../text';
import { detailsOf, spellForm, type Part } from './sheet';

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
  castWords,
  amountValues,
  // How long an effect lasts follows from what it is, so a spell has no duration to set.
  spanValues: (span) => (span ? null : {}),
};
