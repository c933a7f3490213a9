import { z } from 'zod';
import { actsOnTargets } from '../../../actions/writing/short-form';
import { targetsInput } from '../../../features/casting/targets';
import type { Values } from '../../../kernel/forms/field';
import {
  form,
  hiddenIf,
  labelled,
  list,
  one,
  optionalWhole,
  shownIf,
  toggle,
  whole,
  without,
  type Form,
} from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { capitalised } from '../../../kernel/text';
import { mediumForm, mediumSchema } from '../combat/media';
import { settingsOf } from '../sheet/settings';
import { detailsOf, masteryName, parentsOf, statsOf } from '../sheet/sheet';

/** What the GM says of a casting. What the sheet knows is read when the spell goes off. */
export const circumstancesSchema = z.object({
  targets: z.array(z.string()),
  /** Rounds of preparation to skip. */
  early: z.string(),
  silent: z.boolean(),
  hands: z.enum(['weapon', 'offHand', 'noHands']),
  noVocals: z.boolean(),
  noSymbol: z.boolean(),
  /** The index of one of the caster's masteries, or nothing. */
  mastery: z.string(),
  /** Null leaves it to the map. */
  feet: z.int().nullable(),
  rangeModifier: z.int(),
  cover: z.int(),
  still: z.boolean(),
  aim: z.enum(['seen', 'guessed', 'mirror', 'reflection']),
  guessPenalty: z.int(),
  mirrorPenalty: z.int(),
  media: z.array(mediumSchema),
});
export type Circumstances = z.infer<typeof circumstancesSchema>;

export const USUAL_FEET = 30;
export const MOST_ROUNDS_EARLY = 2;

export function roundsToCast(world: World, id: string, spell: Spell): number {
  const { instantaneous, item } = detailsOf(spell);
  if (instantaneous || item) return 1;
  const margin = statsOf(world, id).level - spell.level;
  const covers = ({ from, to }: { from: number | null; to: number | null }): boolean =>
    margin >= (from ?? -Infinity) && margin <= (to ?? Infinity);
  return settingsOf(world).castingRounds.find(covers)?.rounds ?? 1;
}

function earlyOptions(rounds: number): { id: string; label: string }[] {
  const all = [
    { id: '0', label: `In the last of its ${rounds} rounds` },
    { id: '1', label: 'One round early' },
    { id: '2', label: 'Two rounds early' },
  ];
  return all.slice(0, Math.min(rounds - 1, MOST_ROUNDS_EARLY) + 1);
}

/** `rounds` is how many the spell still needs, which limits how early it can be. */
export function circumstancesForm(
  world: World,
  id: string,
  spell: Spell,
  rounds: number,
): Form<Circumstances> {
  const details = detailsOf(spell);
  const { kind, self, item } = details;
  const { masteries, realm } = statsOf(world, id);
  const usable = masteries.flatMap((mastery, index) =>
    ['control', 'mental spell'].includes(mastery.skill)
      ? []
      : [{ id: String(index), label: capitalised(masteryName(mastery)) }],
  );
  const aloud = hiddenIf('silent', true);
  const attack = { section: 'Range and cover' };
  const between = { section: 'What lies between' };
  const isUtility = kind === 'utility';
  return without(
    form<Circumstances>({
      targets: targetsInput(world, id, !self && (!isUtility || actsOnTargets(spell.action))),
      early: one('When', earlyOptions(rounds)),
      hands: one(
        'Hands',
        labelled({ weapon: 'Weapon hand', offHand: 'Off hand', noHands: 'No hands' }),
        aloud,
      ),
      noVocals: toggle('No vocals', false, aloud),
      noSymbol: toggle('No holy symbol'),
      silent: toggle('Without words or gestures'),
      mastery: one('Spell mastery', [{ id: '', label: 'None' }, ...usable]),
      feet: optionalWhole('Range (ft)', [0, 9999], {
        ...attack,
        hint: `0 is touching. Blank: from the map, or ${USUAL_FEET}`,
      }),
      rangeModifier: whole('Range modifier', 0, [-200, 200], {
        ...attack,
        hint: 'From its attack table',
      }),
      cover: whole('Cover penalty', 0, [0, kind === 'elemental' ? 60 : 20], attack),
      still: toggle('Static target', false, attack),
      aim: one(
        'The target is',
        labelled({
          seen: 'Seen or sensed',
          guessed: 'Guessed at',
          mirror: 'Seen in a mirror',
          reflection: 'Only a reflection',
        }),
        between,
      ),
      guessPenalty: whole('Penalty', 20, [0, 200], { ...between, ...shownIf('aim', 'guessed') }),
      mirrorPenalty: whole('Penalty', 10, [10, 25], { ...between, ...shownIf('aim', 'mirror') }),
      media: list('In the way, nearest first', 'medium', mediumForm, { ...between, maxItems: 6 }),
    }),
    {
      targets: self,
      aim: self,
      media: self,
      early: rounds === 1,
      hands: item !== '',
      noVocals: item !== '',
      silent: item !== '',
      noSymbol: item !== '' || !parentsOf(realm).includes('channeling'),
      mastery: item !== '' || usable.length === 0,
      feet: kind !== 'base',
      rangeModifier: kind !== 'elemental',
      cover: isUtility,
      still: isUtility,
    },
  );
}

/** The same form, starting from what was said before. */
export function prefilled(source: Form<Circumstances>, said: Values): Form<Circumstances> {
  const fields = source.fields.map((field) =>
    field.key in said ? { ...field, initial: said[field.key] } : field,
  );
  return {
    fields: fields as typeof source.fields,
    read: (values) => source.read({ ...said, ...values }),
  };
}
