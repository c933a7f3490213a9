import { formulaText } from '../../dice/notation';
import type { Values } from '../../forms/field';
import type { WrittenAmount } from '../../importers/notation/amount';
import { byField, type Catalogue } from '../../library/catalogue';
import { phrase } from '../../library/plain-spells';
import { capitalised } from '../../text';
import { partText, spellForm, type Part } from './sheet';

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

function castWords(values: Values): string {
  const { range, parts, wild, quirks } = spellForm.read(values);
  return phrase([
    ...parts.map((part) => `${partText(part)} at tier ${part.tier}`),
    parts.length === 0 && 'no effects',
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
