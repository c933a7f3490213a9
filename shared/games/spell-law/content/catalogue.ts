import { sentenceOf } from '../../../actions/reading/sentence';
import { areaWords } from '../../../features/areas/spell-area';
import { byField, type Catalogue, ofCasters } from '../../../features/library/catalogue';
import { phrase, plainAmount } from '../../../features/library/plain-spells';
import type { Spell } from '../../../kernel/model/combatant';
import type { Ruleset } from '../../../kernel/rules/ruleset';
import { withAttackTable } from '../sheet/settings';
import { areaOf, detailsOf, sheetForm, spellForm } from '../sheet/sheet';

function castWords(ruleset: Ruleset, spell: Spell): string {
  const { kind, element } = detailsOf(spell);
  const nature = { base: '', elemental: `${element} attack`, utility: 'not an attack' }[kind];
  return phrase([sentenceOf(ruleset, spell.action), nature, areaWords(areaOf(spell))]);
}

export const catalogue: Catalogue = {
  ownTables: { noun: 'an attack table', add: withAttackTable },
  defenseKey: 'defense',
  filters: {
    creature: [
      byField(sheetForm, 'level'),
      ofCasters(byField(sheetForm, 'realm'), (values) => sheetForm.read(values).pp),
    ],
    spell: [byField(spellForm, 'kind'), byField(spellForm, 'realm'), byField(spellForm, 'list')],
  },
  headers: {
    ac: 'db',
    'form/armourType': 'at',
    'form/level': 'lvl, lv',
    'form/resistance': 'rr, rr bonus',
  },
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
