import { z } from 'zod';
import type { Draft } from '../../kernel/engine/draft';
import type { Values } from '../../kernel/forms/field';
import { form, many } from '../../kernel/forms/form';
import { MAX_MAP_SIDE, type Square, squareSchema } from '../../kernel/model/map';
import { combatantOptions, deferred, type Offer, offerWith } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { listed } from '../../kernel/text';
import { stillLiving } from '../casting/targets';
import { PURSUER_MARK } from '../effects/marks';
import { mapOf } from '../map/survey';
import { type Area, setInside, setOffArea } from './areas';

const templateSchema = z
  .array(squareSchema)
  .max(MAX_MAP_SIDE ** 2)
  .catch([]);

/** The squares of the template that the GM last drew on the map, which come with an offer's values. */
export function templateIn(values: Values): Square[] {
  return templateSchema.parse(values.template);
}

function verbFor({ area, marks }: Area): string {
  if (area.idle) return 'Set off';
  return marks?.[PURSUER_MARK] ? 'Redirect' : 'Who is in';
}

function insideOffer(world: World, effect: Area): Offer<Draft> {
  const inside = stillLiving(world, effect.area.insideIds);
  const heading = {
    id: `area/${effect.id}`,
    kind: 'turn',
    isRuling: true,
    effectId: effect.id,
    label: `${verbFor(effect)} ${effect.name}`,
    detail: listed(inside.map((id) => world.name(id))) || 'Nobody',
  } as const;
  return deferred<Draft>(heading, () => {
    const inputs = form({
      targets: many(
        effect.marks?.[PURSUER_MARK] ? 'At' : 'Inside',
        combatantOptions(world, world.living()),
        {
          initial: inside,
          hint: mapOf(world) ? 'To move it on the map, draw a template first' : '',
        },
      ),
    });
    return {
      ...offerWith(heading, inputs, () => []),
      perform(values, draft) {
        const drawn = templateIn(values);
        return (effect.area.idle ? setOffArea : setInside)(draft, effect, {
          ...effect.area,
          insideIds: inputs.read(values).targets,
          squares: drawn.length > 0 ? drawn : effect.area.squares,
        });
      },
    };
  });
}

/** For the areas that this combatant has made. */
export function areaOffers(world: World, id: string): Offer<Draft>[] {
  return world
    .effectsOn(id)
    .filter((effect): effect is Area => effect.area !== undefined)
    .map((effect) => insideOffer(world, effect));
}
