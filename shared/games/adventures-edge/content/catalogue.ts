import { sentenceOf } from '../../../actions/reading/sentence';
import { areaWords } from '../../../features/areas/spell-area';
import { byField, ofCasters, type Catalogue } from '../../../features/library/catalogue';
import { phrase, plainAmount, plainSpan } from '../../../features/library/plain-spells';
import type { Spell } from '../../../kernel/model/combatant';
import type { Ruleset } from '../../../kernel/rules/ruleset';
import { areaOf, detailsOf, sheetForm, spellForm } from '../sheet/sheet';

function castWords(ruleset: Ruleset, spell: Spell): string {
  const { delivery, feet } = detailsOf(spell);
  return phrase([
    sentenceOf(ruleset, spell.action),
    delivery,
    feet !== null && `${feet} ft`,
    areaWords(areaOf(spell)),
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
