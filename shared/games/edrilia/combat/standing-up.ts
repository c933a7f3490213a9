import { marked } from '../../../features/effects/marks';
import { spendMove } from '../../../features/opportunities/footwork';
import { provoking } from '../../../features/opportunities/openings';
import { endOn, forPlayers, logLine } from '../../../kernel/model/consequence';
import { actionBlock, type Offer, offer } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';

/** For someone who is only prone. An effect that does more than that has to end in its own way. */
export function standingOffers(world: World, id: string): Offer[] {
  const lying = world.effectsOn(id).filter(({ conditions }) => conditions.includes('prone'));
  if (lying.length === 0 || lying.some(({ conditions }) => conditions.length > 1)) return [];
  const blocked =
    actionBlock(world, id) ??
    marked(world, id, 'staysDown')[0]?.name ??
    (world.hasCondition(id, 'pinned') ? 'Pinned' : null);
  return [
    offer({ id: 'stand-up', kind: 'turn', label: 'Stand up', blocked }, () =>
      provoking(
        world,
        [{ id, does: 'stands up' }],
        [
          forPlayers(logLine(`${world.name(id)} stands up.`), [id]),
          ...(world.isFighting ? [spendMove.later(id)] : []),
          ...endOn(id, lying),
        ],
      ),
    ),
  ];
}
