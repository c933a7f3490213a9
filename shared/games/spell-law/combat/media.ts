import { z } from 'zod';
import type { Modifier } from '../../../kernel/dice/roll';
import {
  decimal,
  form,
  labelled,
  one,
  optionIdSchema,
  shownIf,
  toggle,
  whole,
} from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { detailsOf, ELEMENTS, type Details, type Element } from '../sheet/sheet';

const MEDIA = labelled({
  liquid: 'Liquid',
  cloud: 'Cloud',
  gas: 'Gas',
  fire: 'Ordinary fire',
  solid: 'A solid, or a solid wall',
  creature: 'A creature',
  wall: 'Elemental wall',
  air: 'Wall of air',
  force: 'Wall of force',
});

/** One thing that lies between the caster and the target. */
export const mediumSchema = z.object({
  medium: optionIdSchema(MEDIA),
  feet: z.int(),
  density: z.number(),
  penalty: z.int(),
  element: optionIdSchema(ELEMENTS),
  level: z.int(),
  inflammable: z.boolean(),
  affected: z.boolean(),
});
export type Medium = z.infer<typeof mediumSchema>;

export const mediumForm = form<Medium>({
  medium: one('What', MEDIA),
  feet: whole('Feet of it', 5, [1, 999], shownIf('medium', 'liquid', 'cloud')),
  density: decimal('Density', 0.5, [0.1, 1], shownIf('medium', 'cloud')),
  penalty: whole('Penalty to cold', 10, [0, 20], shownIf('medium', 'fire')),
  element: one('Element', ELEMENTS, shownIf('medium', 'wall')),
  level: whole('Wall’s level', 1, [1, 100], shownIf('medium', 'wall')),
  inflammable: toggle('Inflammable', false, shownIf('medium', 'liquid', 'cloud', 'gas')),
  affected: toggle('The spell could affect it'),
});

type Nature = Pick<Details, 'kind' | 'element'>;

function isCold(element: Element): boolean {
  return element === 'cold' || element === 'ice';
}

/** Only elemental attacks are slowed; any other spell passes freely or not at all. */
export function mediaModifiers(spell: Spell, media: readonly Medium[]): Modifier[] {
  const { kind, element } = detailsOf(spell);
  if (kind !== 'elemental') return [];
  return media.flatMap(({ medium, feet, density, penalty }) => {
    if (medium === 'liquid') return [{ label: 'liquid', value: -feet }];
    if (medium === 'cloud') return [{ label: 'cloud', value: 0 - Math.round(feet * density) }];
    return medium === 'fire' && isCold(element) ? [{ label: 'fire', value: 0 - penalty }] : [];
  });
}

/** What becomes of a spell that this medium stops, or null if it does not. */
export function stoppedBy({ kind }: Nature, { medium, affected }: Medium): string | null {
  if (kind !== 'elemental')
    return affected ? 'cannot pass through something that it could affect' : null;
  if (medium === 'force') return 'is stopped by the wall of force, which is unharmed';
  return medium === 'solid' || medium === 'creature'
    ? 'strikes what is in the way, which takes the attack'
    : null;
}

export function ignites({ kind, element }: Nature, { inflammable }: Medium): boolean {
  return inflammable && kind === 'elemental' && (element === 'fire' || element === 'lightning');
}

/** What a wall's element gives an attack that tries to pass it. */
export function wallModifier(attack: Element, wall: Element): Modifier {
  const quenches = (element: Element): boolean => isCold(element) || element === 'water';
  const isOpposed = (attack === 'fire' && quenches(wall)) || (wall === 'fire' && quenches(attack));
  if (isOpposed) return { label: 'opposed element', value: -20 };
  return { label: 'same element', value: attack === wall && attack !== 'other' ? 20 : 0 };
}
