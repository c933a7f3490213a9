import { sentenceOf } from '../../actions/sentence';
import type { Ruleset } from '../../engine/world';
import { byField, ofCasters, type Catalogue } from '../../library/catalogue';
import { phrase, plainAmount, plainSpan } from '../../library/plain-spells';
import type { Spell } from '../../model/combatant';
import { detailsOf, sheetForm, spellForm } from './sheet';

function castWords(ruleset: Ruleset, spell: Spell): string {
  const { delivery, feet } = detailsOf(spell);
  return phrase([sentenceOf(ruleset, spell.action), delivery, feet !== null && `${feet} ft`]);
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
