import { after, checking } from '../../../actions/nodes/check';
import { end } from '../../../actions/nodes/end';
import { perform } from '../../../actions/running/interpreter';
import { attackBlock } from '../../../features/attacks/offers';
import { PASS } from '../../../kernel/dice/roll';
import { form, one, optionalWhole, shownIf, without } from '../../../kernel/forms/form';
import { originOf } from '../../../kernel/model/action';
import type { Effect } from '../../../kernel/model/effect';
import { type Offer, offerWith } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { capitalised } from '../../../kernel/text';
import { EFFORTS, struggling } from '../sheet/action-checks/struggling';
import { type Effort, type Escape, lentBy } from '../sheet/lent';

// Getting out of what a spell holds one with.

function dcOf({ dc: own = 0, spell }: Effect, escape: Escape, by: Effort): number {
  const { dc = own, strengthDc = dc, addsCasterLevel } = escape;
  return (by === 'strength' ? strengthDc : dc) + (addsCasterLevel ? (spell?.casterLevel ?? 0) : 0);
}

function breakingOffer(world: World, id: string, effect: Effect, escape: Escape): Offer {
  const { name } = effect.spell ?? effect;
  const ways = escape.by.map((by) => ({ id: by, label: EFFORTS[by] }));
  const inputs = without(
    form({
      by: one('With', ways),
      skill: optionalWhole('Escape Artist bonus', [-50, 200], {
        ...shownIf('by', 'escape artist'),
        hint: 'Blank: Dexterity alone',
      }),
    }),
    { by: ways.length === 1, skill: !escape.by.includes('escape artist') },
  );
  const heading = {
    id: `break-free/${effect.id}`,
    kind: 'ability',
    effectId: effect.id,
    label: `Break free of ${name}`,
    detail: capitalised(escape.takes),
    blocked: attackBlock(world, id),
  } as const;
  return offerWith(heading, inputs, ({ by, skill }) => {
    const isSkilled = by === 'escape artist' && skill !== null;
    const terms = { by, dc: dcOf(effect, escape, by), ...(isSkilled && { skill }) };
    return [
      perform({
        action: [checking(struggling, terms, after(PASS, [end.of({})]))],
        // A player sees the title of their own roll, and may not know the spell.
        origin: originOf('', { sourceId: id }),
        targets: [{ id }],
        results: { effectId: effect.id },
      }),
    ];
  });
}

export function breakingOffers(world: World, id: string): Offer[] {
  return world
    .effectsOn(id)
    .flatMap((effect) =>
      lentBy([effect], 'escape').map((escape) => breakingOffer(world, id, effect, escape)),
    );
}
