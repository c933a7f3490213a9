import type { Values } from '../../forms/field';
import { byField, ofCasters, type Catalogue } from '../../library/catalogue';
import {
  amountWords,
  bonusWords,
  phrase,
  plainAmount,
  spanWords,
} from '../../library/plain-spells';
import { BONUS_STATS, sheetForm, spellForm } from './sheet';

function castWords(values: Values): string {
  const spell = spellForm.read(values);
  const nature = {
    base: 'resisted',
    elemental: `${spell.element} attack`,
    utility: 'not an attack',
  };
  return phrase([
    amountWords(spell),
    nature[spell.kind],
    spell.condition,
    ...bonusWords(spell.bonuses, BONUS_STATS),
    spanWords(spell, spell.perLevel ? 1 : null),
  ]);
}

export const catalogue: Catalogue = {
  defenseKey: 'defense',
  filters: {
    creature: [
      byField(sheetForm, 'level'),
      ofCasters(byField(sheetForm, 'realm'), (values) => sheetForm.read(values).pp),
    ],
    spell: [byField(spellForm, 'kind'), byField(spellForm, 'realm'), byField(spellForm, 'list')],
  },
  headers: { ac: 'db', 'form/level': 'lvl, lv', 'form/resistance': 'rr, rr bonus' },
  castWords,
  amountValues(amount) {
    const values = plainAmount(amount);
    // Nobody resists being healed.
    const helps = amount.kind === 'healing' || amount.kind === 'temporary';
    return values && { ...values, ...(helps && { kind: 'utility' }) };
  },
  spanValues: (span) =>
    (span?.levels ?? 1) > 1
      ? null
      : { length: span?.length ?? null, unit: span?.unit ?? 'rounds', perLevel: !!span?.levels },
};
