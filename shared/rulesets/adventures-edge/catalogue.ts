import type { Values } from '../../forms/field';
import { byField, ofCasters, type Catalogue } from '../../library/catalogue';
import {
  amountWords,
  bonusWords,
  phrase,
  plainAmount,
  plainSpan,
  spanWords,
} from '../../library/plain-spells';
import { BONUS_STATS } from './conditions';
import { sheetForm, spellForm } from './sheet';

function castWords(values: Values): string {
  const spell = spellForm.read(values);
  return phrase([
    amountWords(spell),
    spell.delivery,
    spell.feet !== null && `${spell.feet} ft`,
    spell.condition,
    ...bonusWords(spell.bonuses, BONUS_STATS),
    spanWords(spell),
  ]);
}

export const catalogue: Catalogue = {
  defenseKey: 'defense',
  filters: {
    creature: [
      byField(sheetForm, 'calling'),
      ofCasters(byField(sheetForm, 'casterLevel'), (values) => sheetForm.read(values).magic),
    ],
    spell: [byField(spellForm, 'delivery'), byField(spellForm, 'list')],
  },
  headers: { ac: 'db', 'form/casterLevel': 'cl', 'form/intelligence': 'int' },
  castWords,
  amountValues: plainAmount,
  spanValues: plainSpan,
};
