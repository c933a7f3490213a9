import { type Field, initialValues, valueText, type Values } from '../../kernel/forms/field';
import {
  form,
  type Form,
  labelled,
  one,
  toggle,
  type ValuesOf,
  whole,
  without,
} from '../../kernel/forms/form';
import { byAge } from '../../kernel/model/state';
import type { World } from '../../kernel/rules/world';
import { baseName, capitalised, counted } from '../../kernel/text';
import { settingFields, settingValues } from '../campaign/house-rules';
import { mapOf } from '../map/survey';
import { MOST_FIGHTERS } from './limits';
import { SPENDINGS, TARGETINGS } from './manners';
import { livingOn } from './table';

// What the GM can say of a rehearsal. A variant is these values and nothing else.

const tactics = { section: 'Tactics' };

const commonForm = form({
  rested: toggle('The party is fully rested'),
  usesMap: toggle('Use the map', true),
  partyTargeting: one('Party’s targets', labelled(TARGETINGS), tactics),
  partySpending: one('Party spends', labelled(SPENDINGS), tactics),
  foesTargeting: one('Foes’ targets', labelled(TARGETINGS), tactics),
  foesSpending: one('Foes spend', labelled(SPENDINGS), tactics),
  caught: whole('Enemies in an area', 2, [1, MOST_FIGHTERS], {
    ...tactics,
    hint: 'For both sides, with no map',
  }),
});
export type Setup = ValuesOf<typeof commonForm>;

const [COUNT, RULE] = ['count/', 'rule/'];

export interface Variant {
  setup: Setup;
  /** The living foes of each name, oldest first, and how many of them there are to be. */
  kinds: { ids: string[]; wanted: number }[];
  /** Those that differ from the campaign's. */
  houseRules: Values;
}

function kindsOfFoe(world: World): Map<string, string[]> {
  const kinds = new Map<string, string[]>();
  const own = livingOn(world, 'foes').filter((id) => !world.sheet(id).summonedBy);
  for (const id of own.sort(byAge)) {
    const name = baseName(world.name(id));
    kinds.set(name, [...(kinds.get(name) ?? []), id]);
  }
  return kinds;
}

/** The house rules that are one value each, as the campaign has them. */
function ruleFields({ ruleset, houseRules }: World): Field[] {
  const values = settingValues(ruleset, houseRules);
  return settingFields(ruleset)
    .filter(({ kind }) => kind !== 'list')
    .map((field) => {
      const { key } = field;
      const more = { key: RULE + key, initial: values[key], shownIf: undefined };
      return { ...field, ...more, section: 'House rules' } as Field;
    });
}

export function variantForm(world: World): Form<Values> {
  const counts = [...kindsOfFoe(world)].map(([name, ids]) =>
    whole(name, ids.length, [0, Math.max(MOST_FIGHTERS, ids.length)])(COUNT + ids[0]),
  );
  const common = without(commonForm, { usesMap: !mapOf(world) }).fields;
  const fields = [...counts, ...common, ...ruleFields(world)];
  return form<Values>(Object.fromEntries(fields.map((field) => [field.key, () => field])));
}

function changedFields(world: World, typed: Values): { changed: Field[]; values: Values } {
  const inputs = variantForm(world);
  const [usual, values] = [initialValues(inputs.fields), inputs.read(typed)];
  return { changed: inputs.fields.filter(({ key }) => values[key] !== usual[key]), values };
}

export function readVariant(world: World, typed: Values): Variant {
  const { changed, values } = changedFields(world, typed);
  const rules = changed.filter(({ key }) => key.startsWith(RULE));
  return {
    setup: commonForm.read(values),
    kinds: [...kindsOfFoe(world).values()].map((ids) => ({
      ids,
      wanted: Number(values[COUNT + ids[0]]),
    })),
    houseRules: Object.fromEntries(
      rules.map(({ key }) => [key.slice(RULE.length), values[key] ?? null]),
    ),
  };
}

function changeText(field: Field, values: Values): string {
  const value = values[field.key];
  if (field.key === 'rested') return 'a rested party';
  if (field.key === 'usesMap') return 'no map';
  if (field.key.startsWith(COUNT)) {
    const more = Number(value) - Number(field.initial);
    if (value === 0) return `without ${field.label}`;
    return `${counted(Math.abs(more), field.label, `× ${field.label}`)} ${more > 0 ? 'more' : 'fewer'}`;
  }
  return field.kind === 'list' ? '' : `${field.label}: ${valueText(field, value).toLowerCase()}`;
}

/** "1 Ogre fewer, a rested party". */
export function variantTitle(world: World, typed: Values): string {
  const { changed, values } = changedFields(world, typed);
  const title =
    capitalised(changed.map((field) => changeText(field, values)).join(', ')) || 'As it stands';
  const isOutdated = Object.keys(typed).some((key) => key.startsWith(COUNT) && !(key in values));
  return isOutdated ? `${title} (the foe that it counted has left)` : title;
}
