import { points } from '../../../actions/language/quantity';
import { after } from '../../../actions/nodes/check';
import { effect } from '../../../actions/nodes/effect';
import { when } from '../../../actions/nodes/if';
import { manual } from '../../../actions/nodes/manual';
import { plainAbility, spanOf } from '../../../features/abilities/plain-ability';
import { marked } from '../../../features/effects/marks';
import { d } from '../../../kernel/dice/notation';
import { FAIL, PASS } from '../../../kernel/dice/roll';
import { MAX_NAME } from '../../../kernel/forms/form';
import type { Action } from '../../../kernel/model/action';
import { capitalised, shortened, listed } from '../../../kernel/text';
import { levelOf } from '../sheet/nature';
import { unlessImmune } from '../sheet/action-checks/resisting';
import { type AbilityReader, willSave, ability } from './ability-reader';
import { savesAgainst } from './spell-labels';

const PANICS_UP_TO = 4;
const INURED_MARK = 'inuredTo';

/** Any save against fear is a Will save. What a failure costs differs from creature to creature. */
export const fear: AbilityReader = (world, id, written) => {
  if (!written.save) return null;
  const plain = plainAbility(world, id, {
    ...written,
    save: { ...written.save, name: written.save.name || 'will' },
  });
  return [
    {
      ...plain,
      performance(targetIds, values) {
        const performance = plain.performance(targetIds, values);
        return targetIds.length > 0
          ? {
              ...performance,
              action: [unlessImmune(['fear'], savesAgainst(performance.action, ['fear']))],
            }
          : performance;
      },
    },
  ];
};

export const frightfulPresence: AbilityReader = (world, id, written) => {
  if (!written.save) return null;
  const lasts = spanOf(written.span ?? { length: { dice: d(6, 5), bonus: 0 }, unit: 'rounds' });
  const fear = (condition: string): Action => [
    effect.of({
      name: capitalised(condition),
      conditions: [condition],
      lasts,
      origin: `presence/${id}`,
    }),
  ];
  const inured = effect.of({
    name: shortened(`Unmoved by ${world.name(id)}`, MAX_NAME),
    marks: { [INURED_MARK]: id },
    lasts: { length: [points(24)], unit: 'hours' },
  });
  const own = levelOf(world.sheet(id)) ?? Infinity;
  const isOpen = (targetId: string): boolean =>
    (levelOf(world.sheet(targetId)) ?? 0) < own &&
    marked(world, targetId, INURED_MARK, id).length === 0;
  const action = [
    unlessImmune(
      ['fear'],
      [
        willSave(
          ['fear'],
          after(FAIL, [when({ hitDiceAtMost: PANICS_UP_TO }, fear('panicked'), fear('shaken'))]),
          after(PASS, [inured]),
        ),
      ],
    ),
  ];
  const plain = ability(written, id, { action: () => action });
  return [
    {
      ...plain,
      performance(targetIds, values) {
        const spared = targetIds
          .filter((targetId) => !isOpen(targetId))
          .map((targetId) => world.name(targetId));
        const performance = plain.performance(targetIds.filter(isOpen), values);
        const said = manual.of({
          text: shortened(`Unmoved, by their Hit Dice or an earlier save: ${listed(spared)}.`, 600),
        });
        return spared.length > 0 ? { ...performance, action: [said, ...action] } : performance;
      },
    },
  ];
};
