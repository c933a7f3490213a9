import { firing } from '../../../actions/running/triggers';
import { stillPresent, targetsInput } from '../../../features/casting/targets';
import { marked } from '../../../features/effects/marks';
import { form } from '../../../kernel/forms/form';
import { offer, type Offer, offerWith } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { lentBy } from '../sheet/lent';

/** For what an effect does at a moment that only the GM can tell, such as a new save. */
export function buttonOffers(world: World, id: string): Offer[] {
  return marked(world, id, 'button').flatMap((effect) =>
    lentBy([effect], 'button').map(({ label, isForOthers }) => {
      const heading = {
        id: `button-${effect.id}`,
        label: `${effect.name}: ${label}`,
        isRuling: true,
        effectId: effect.id,
      };
      return isForOthers
        ? offerWith(heading, form({ targets: targetsInput(world, id, true) }), ({ targets }) =>
            firing(effect, 'called', stillPresent(world, targets)),
          )
        : offer(heading, () => firing(effect, 'called', [id]));
    }),
  );
}
