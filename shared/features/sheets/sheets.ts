import { watchingHealth } from '../../actions/damage/life';
import { actionOf, ownAction } from '../../actions/writing/short-form';
import type { Draft } from '../../kernel/engine/draft';
import type { Values } from '../../kernel/forms/field';
import {
  dice,
  form,
  type Form,
  labelled,
  MAX_NAME,
  MAX_NOTES,
  name,
  one,
  text,
  toggle,
  whole,
  without,
} from '../../kernel/forms/form';
import type { Sheet, Spell, Vitals } from '../../kernel/model/combatant';
import type { Consequence } from '../../kernel/model/consequence';
import { refuse } from '../../kernel/refusal';
import { oncePer } from '../../kernel/once';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { World } from '../../kernel/rules/world';
import { comparable, shortened } from '../../kernel/text';
import { refuseUnread } from './fight-fields';

export const MAX_HP = 99_999;
export const MAX_SPELLS = 500;
export const MAX_STAT_BLOCK = 30_000;

/** What every sheet has. A ruleset's own fields follow these, and must use other keys. */
export const commonSheetForm = form({
  name: name(),
  side: one('Side', labelled({ foes: 'Foes', party: 'Party' })),
  maxHp: whole('Hit points', 10, [1, MAX_HP]),
  initiativeBonus: whole('Initiative bonus', 0, [-99, 99]),
  hidden: toggle('Hidden from players'),
  size: whole('Size in squares', 1, [1, 6], {
    section: 'Map and player window',
    hint: 'Large is 2, Huge 3',
  }),
  revealed: toggle('Players see a foe’s numbers', false, { section: 'Map and player window' }),
  alias: text('Alias for the players', {
    maxLength: MAX_NAME,
    section: 'Map and player window',
    hint: 'Such as: Hooded figure',
  }),
  hitDice: dice('Hit dice', {
    section: 'Notes and stat block',
    hint: 'For copies with rolled hit points',
  }),
  notes: text('Notes', { maxLength: MAX_NOTES, section: 'Notes and stat block' }),
  statBlock: text('Stat block', { maxLength: MAX_STAT_BLOCK, section: 'Notes and stat block' }),
});

type SpellHeading = Form<{ name: string; level: number }>;
const spellHeadings = new WeakMap<Ruleset, SpellHeading>();

export function commonSpellForm(ruleset: Ruleset): SpellHeading {
  const { spellLevels } = ruleset;
  const [lowest, highest] = spellLevels;
  // A game without spell levels has only one.
  const heading =
    spellHeadings.get(ruleset) ??
    without(form({ name: name(), level: whole('Level', Math.min(1, highest), spellLevels) }), {
      level: lowest === highest,
    });
  spellHeadings.set(ruleset, heading);
  return heading;
}

export function sheetValues(sheet: Sheet): Values {
  const common = commonSheetForm.fields.map(({ key }) => [key, sheet[key as keyof Sheet]]);
  return { ...sheet.stats, ...(Object.fromEntries(common) as Values) };
}

const valuesIn = oncePer((ruleset: Ruleset) =>
  oncePer(({ name, level, details, action }: Spell): Values => {
    const values = { ...details, name, level };
    return ownAction(ruleset, { ...values, action }) ? { ...values, action } : values;
  }),
);

export function spellValues(ruleset: Ruleset, spell: Spell): Values {
  return valuesIn(ruleset)(spell);
}

export function readSheet(
  ruleset: Ruleset,
  values: Values,
): Omit<Sheet, 'kind' | 'spells' | 'portraitId'> {
  return { ...commonSheetForm.read(values), stats: ruleset.sheetForm.read(values) };
}

export function readSpell(ruleset: Ruleset, typed: Values): Omit<Spell, 'id'> {
  const values = ruleset.shortForm.complete?.(typed) ?? typed;
  return {
    ...commonSpellForm(ruleset).read(values),
    details: ruleset.spellForm.read(values),
    action: actionOf(ruleset, values),
  };
}

export function createCombatant(draft: Draft, sheet: Sheet): string {
  const id = draft.newId('combatant');
  draft.put('sheet', id, sheet);
  draft.put('vitals', id, {
    hp: sheet.maxHp,
    temporary: 0,
    temporaryFrom: null,
    nonlethal: 0,
    counters: {},
  });
  return id;
}

/** Wounds stay as deep as they were when the maximum changes, but an edit never drops anyone. */
function refitted(vitals: Vitals, change: number): Vitals {
  const { hp, spared = 0, ...rest } = vitals;
  if (hp <= 0 || change === 0) return vitals;
  const left = hp - spared + change;
  return left > 0 ? { ...rest, hp: left } : { ...rest, hp: 1, spared: 1 - left };
}

export function editSheet(draft: Draft, id: string, values: Values): Consequence[] {
  const before = draft.sheet(id);
  // Format 1 could number a copy past the longest name, which must not bar every other edit.
  const { name = before.name } = values;
  const kept = name === before.name && { name: shortened(before.name, MAX_NAME) };
  const read = readSheet(draft.ruleset, { ...sheetValues(before), ...values, ...kept });
  refuseUnread(draft.ruleset, read.stats, before.stats);
  const after = { ...before, ...read, ...(kept && { name: before.name }) };
  draft.log({ text: `${after.name}’s sheet is edited.` });
  return watchingHealth(draft, [id], () => {
    draft.put('sheet', id, after);
    draft.put('vitals', id, refitted(draft.vitals(id), after.maxHp - before.maxHp));
  });
}

export function setStats(draft: Draft, id: string, values: Values): void {
  draft.patch('sheet', id, {
    stats: draft.ruleset.sheetForm.read({ ...draft.sheet(id).stats, ...values }),
  });
}

export function spellOf(draft: Draft, id: string, spellId: string): Spell {
  const spell = draft.sheet(id).spells.find((candidate) => candidate.id === spellId);
  return spell ?? refuse('missing', 'That spell is no longer on the sheet.');
}

export function saveSpell(draft: Draft, id: string, spellId: string | null, typed: Values): Spell {
  const { spells } = draft.sheet(id);
  if (!spellId && spells.length >= MAX_SPELLS) {
    refuse('unavailable', `A sheet holds ${MAX_SPELLS} spells at most.`);
  }
  const values = spellId
    ? { ...spellValues(draft.ruleset, spellOf(draft, id, spellId)), ...typed }
    : typed;
  const spell = {
    ...readSpell(draft.ruleset, values),
    id: spellId ?? draft.newId('spell'),
  };
  draft.patch('sheet', id, {
    spells: spellId ? spells.map((old) => (old.id === spellId ? spell : old)) : [...spells, spell],
  });
  return spell;
}

export function removeSpell(draft: Draft, id: string, spellId: string): void {
  const spell = spellOf(draft, id, spellId);
  draft.patch('sheet', id, { spells: draft.sheet(id).spells.filter((other) => other !== spell) });
  draft.log({ text: `${spell.name} is taken off ${draft.name(id)}’s sheet.` });
}

export function hasSpellNamed(world: World, id: string, name: string): boolean {
  return world.sheet(id).spells.some((spell) => comparable(spell.name) === comparable(name));
}
