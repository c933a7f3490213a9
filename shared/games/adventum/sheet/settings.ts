import { z } from 'zod';
import {
  BAND_ENDS,
  dice,
  form,
  labelled,
  name,
  one,
  optionIdSchema,
  rowName,
  shownIf,
  table,
  text,
  toggle,
  type ValuesOf,
} from '../../../kernel/forms/form';
import { banded } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';

const SIDE_EFFECT_KINDS = labelled({
  text: 'Only the text',
  light: 'Glows for an hour',
  heal: 'Heals the target',
  burn: 'Burns the caster',
  misdirect: 'Hits the closest',
  second: 'Hits a second target',
  complex: 'Rolls twice more',
});

export const sideEffectSchema = z.object({
  label: z.string(),
  does: optionIdSchema(SIDE_EFFECT_KINDS),
  dice: z.string(),
  text: z.string(),
});
export type SideEffect = z.infer<typeof sideEffectSchema>;

const sideEffectInputs = {
  label: name(),
  does: one('Does', SIDE_EFFECT_KINDS),
  dice: dice('Dice', { ...shownIf('does', 'heal', 'burn'), initial: '1d4', required: true }),
  text: text('In the log'),
};
export const sideEffectForm = form<SideEffect>(sideEffectInputs);

const section = 'Casting and crafting';

export const settings = form({
  results: table(
    'Results (d20 + attribute + difficulty)',
    form({ ...BAND_ENDS, label: rowName('Result') }),
    banded([
      { from: null, label: 'Failure' },
      { from: 7, label: 'Snag' },
      { from: 17, label: 'Success' },
    ]),
    {
      section,
      table: 'fixed',
      bands: { from: null, to: null },
      hint: 'These are the base game’s bands. The magic chapter does not repeat them.',
    },
  ),
  sideEffects: table(
    'Side effects (d6)',
    form({ ...BAND_ENDS, ...sideEffectInputs }),
    banded(
      [
        { from: 1, label: 'Light', does: 'light' },
        { from: 2, label: 'Unintended Healing', does: 'heal', dice: '1d4' },
        { from: 3, label: 'Arcane Burn', does: 'burn', dice: '1d4' },
        { from: 4, label: 'Misdirection', does: 'misdirect' },
        { from: 5, label: 'Second target', does: 'second' },
        { from: 6, label: 'Complex', does: 'complex' },
      ] as const,
      6,
    ),
    {
      section,
      bands: { from: 1, to: 6 },
      hint: 'Rolled for a snag, for a wild spell, and once for a quirky one.',
    },
  ),
  failureDealsHalf: toggle('A failed attack still deals half its damage', false, {
    section: 'Weapons',
    hint: 'The game’s combat chapter was not to hand.',
  }),
  armorSubtracts: toggle('Armor is subtracted from damage', true, {
    section,
    hint: 'The game’s own armor rule was not to hand, and Arcane Burn ignores armor, so it must lessen damage.',
  }),
});
export type Settings = ValuesOf<typeof settings>;

export function settingsOf(world: World): Settings {
  return settings.read(world.houseRules);
}
