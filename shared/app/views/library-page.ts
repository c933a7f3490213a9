import { coverageOf, COVERAGES } from '../../actions/reading/findings';
import { bookLines } from '../../actions/reading/sentence';
import { ownAction } from '../../actions/writing/short-form';
import { abilitiesOf } from '../../features/abilities/plain-ability';
import type { BookLine, LibraryRuleset } from '../../features/library/catalogue';
import { checkedEntry, fieldsOf } from '../../features/library/check';
import { entryRows } from '../../features/library/rows';
import type { PageView } from '../../features/library/views';
import { readSpell } from '../../features/sheets/sheets';
import {
  type Field,
  initialValues,
  isShown,
  type Values,
  valueText,
} from '../../kernel/forms/field';
import { type Entry, entryKey } from '../../kernel/model/entry';
import { isPool } from '../../kernel/model/status';
import type { World } from '../../kernel/rules/world';
import { signed } from '../../kernel/text';
import { newCampaign } from '../decide';
import { Script } from '../script';

/** The drop-downs at the top of a form, and whatever else was filled in. */
function formLines(fields: readonly Field[], typed: Values): BookLine[] {
  const values = { ...initialValues(fields), ...typed };
  return fields.flatMap((field) => {
    const { key, label, section, initial } = field;
    const value = values[key];
    const isSet = JSON.stringify(value) !== JSON.stringify(initial);
    const isHeading = !section && (field.kind === 'one' || key === 'level');
    if (!isShown(field, values) || !(isSet || isHeading)) return [];
    if (field.kind === 'toggle') return [{ label, text: value ? 'yes' : 'no' }];
    if (field.kind !== 'list') return [{ label, text: valueText(field, value) }];
    const items = (value as Values[]).map((item) =>
      formLines(field.fields, item)
        .map(({ text }) => text)
        .join(', '),
    );
    return [{ label, text: items.join('; ') }];
  });
}

type Page = Omit<PageView, 'key' | 'entry'>;

function spellPage(ruleset: LibraryRuleset, entry: Entry): Page {
  const { summary = '' } = entry.values;
  const fields = fieldsOf(ruleset, 'spell').filter(
    ({ key }) => key !== 'name' && key !== 'summary',
  );
  const spell = { id: '', ...readSpell(ruleset, entry.values) };
  const own = ownAction(ruleset, entry.values) ? bookLines(ruleset, spell.action) : [];
  return {
    subtitle: entryRows(ruleset, [entry])[0]?.detail ?? '',
    lines: [
      ...(ruleset.catalogue.spellLines?.(ruleset, spell) ?? [
        ...formLines(fields, entry.values),
        ...own,
      ]),
      { label: 'In the app', text: COVERAGES[coverageOf(spell.action)] },
    ],
    spells: [],
    passages: [String(summary)],
  };
}

function fightLines(world: World, id: string, defences: readonly string[]): BookLine[] {
  const { melee, ranged } = world.sheet(id).stats;
  const abilities = abilitiesOf(world, id).map(({ name }) => name);
  return Object.entries({
    Melee: melee,
    Ranged: ranged,
    Defences: defences.join('; '),
    Abilities: abilities.join(', '),
  })
    .filter(([, text]) => text)
    .map(([label, text]) => ({ label, text: String(text) }));
}

/** The creature is put in a campaign of its own, so that the page says what a fight would. */
function creaturePage(ruleset: LibraryRuleset, { values, spells }: Entry): Page {
  const script = new Script(ruleset, newCampaign(ruleset, 'Library'));
  script.run({ type: 'addCombatants', values, spells });
  const { world } = script;
  const id = world.encounter.order[0]?.id ?? '';
  const { maxHp, hitDice, initiativeBonus, notes, statBlock, spells: known } = world.sheet(id);
  const {
    subtitle,
    figures,
    moreFigures = [],
    defences = [],
  } = ruleset.presentation.summary(world, id);
  const pools = ruleset.gauges(world, id).filter(isPool);
  return {
    subtitle,
    lines: [
      { label: 'Initiative', text: signed(initiativeBonus) },
      { label: 'Hit points', text: hitDice ? `${maxHp} (${hitDice})` : String(maxHp) },
      ...[...figures, ...moreFigures.filter(({ label }) => label !== 'XP')].map(
        ({ label, value }) => ({ label, text: value }),
      ),
      ...fightLines(world, id, defences),
      ...pools.map(({ label, max }) => ({ label, text: String(max) })),
    ],
    spells: known.map((spell, index) => ({
      index,
      name: spell.name,
      level: spell.level,
      summary: ruleset.presentation.spellSummary(world, id, spell),
    })),
    passages: [notes, statBlock],
  };
}

export function pageView(ruleset: LibraryRuleset, entry: Entry): PageView {
  const page = (entry.kind === 'spell' ? spellPage : creaturePage)(ruleset, entry);
  return {
    ...page,
    key: entryKey(entry),
    entry: checkedEntry(ruleset, entry),
    passages: page.passages.filter(Boolean),
  };
}
