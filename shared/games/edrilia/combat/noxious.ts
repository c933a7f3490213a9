import { points } from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { effect } from '../../../actions/nodes/effect';
import { leftToGm } from '../../../actions/nodes/manual';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { spanOf } from '../../../features/abilities/plain-ability';
import type { WrittenAbility } from '../../../features/records/ability-line';
import { FAIL, PASS } from '../../../kernel/dice/roll';
import type { Action } from '../../../kernel/model/action';
import { LIVING_ONLY } from '../sheet/nature';
import { unlessImmune } from '../sheet/action-checks/resisting';

// Stench and distraction. A stat block prints their DC, and leaves the rest to the universal rules.

const FORTITUDE = { save: 'fortitude', among: null, against: [] };

export function stench({ span }: WrittenAbility): Action {
  const sickened = effect.of({
    name: 'Sickened',
    origin: 'stench',
    conditions: ['sickened'],
    lasts: span && spanOf(span),
  });
  const failed = [sickened, ...(span ? [] : [leftToGm('how long the stench sickens')])];
  const saved = [leftToGm('whoever saved is proof against this creature’s stench for 24 hours')];
  return [
    unlessImmune(
      [LIVING_ONLY, 'poison'],
      [
        checking(
          savingThrow,
          { ...FORTITUDE, against: ['poison'] },
          after(FAIL, failed),
          after(PASS, saved),
        ),
      ],
    ),
  ];
}

export function distraction(): Action {
  const nauseated = effect.of({
    name: 'Nauseated',
    origin: 'distraction',
    conditions: ['nauseated'],
    lasts: { length: [points(1)], unit: 'rounds' },
  });
  return [
    unlessImmune([LIVING_ONLY], [checking(savingThrow, FORTITUDE, after(FAIL, [nauseated]))]),
  ];
}
