// The saves that a spell's own text makes easier or harder. The keys are stored.

import type { Visit } from '../../../kernel/rules/action-parts';
import type { SaveProviso } from '../../../kernel/rules/combat';
import { signed } from '../../../kernel/text';
import { applying } from './applying';
import { castersOf } from './casters';
import { CLASSES } from './classes';
import { typeOf } from './nature';

function proviso(
  value: number,
  label: string,
  applies: (visit: Visit, id: string) => boolean,
): SaveProviso {
  return {
    words: `${signed(value)} if ${label}`,
    modifiers: (visit, id) => applying([[applies(visit, id), label, value]]),
  };
}

function isFought({ world, origin }: Visit, id: string): boolean {
  return (
    world.isFighting && world.find('sheet', origin.sourceId ?? '')?.side !== world.sheet(id).side
  );
}

export const SAVE_PROVISOS = {
  threatened: proviso(5, 'threatened', isFought),
  fighting: proviso(2, 'in a fight', ({ world }) => world.isFighting),
  hypnotised: {
    words: '+2 in a fight, and −2 for a lone target outside one',
    modifiers: ({ world, targets }: Visit) =>
      applying([
        [world.isFighting, 'in a fight', 2],
        [!world.isFighting && targets.length === 1, 'alone', -2],
      ]),
  },
  secondary: proviso(2, 'not the first target', ({ results: { firstId } }, id) =>
    Boolean(firstId && firstId !== id),
  ),
  unlike: proviso(4, 'of another type', ({ world, origin: { sourceId } }, id) =>
    Boolean(
      sourceId && world.find('sheet', sourceId) && typeOf(world, sourceId) !== typeOf(world, id),
    ),
  ),
  arcane: proviso(-4, 'an arcane caster', ({ world }, id) =>
    castersOf(world, id).some(({ classId }) => CLASSES[classId].source === 'arcane'),
  ),
};
export type Proviso = keyof typeof SAVE_PROVISOS;
