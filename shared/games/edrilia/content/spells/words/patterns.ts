import { checking } from '../../../../../actions/nodes/check';
import { effect } from '../../../../../actions/nodes/effect';
import { end } from '../../../../../actions/nodes/end';
import type { Values } from '../../../../../kernel/forms/field';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { concentrating } from '../../../sheet/action-checks/concentrating';
import type { Lent } from '../../../sheet/lent';
import type { Save } from '../../../sheet/sheet';
import { field, onEntry } from './areas';
import { gm } from './basics';
import { lasts, ends, type Lasting } from './effects';
import { negates } from './saves';
import { allies, foes, caster, upTo } from './targets';

// What spells of several schools have in common.

/** Allies are taken to be willing. Foes get a save. */
export function unlessUnwilling(step: ActionNode, save: Save = 'will'): Action {
  return [allies(step), foes(negates(save, step))];
}

/** For a gift to one creature that has no number on a sheet. */
export const granted = (text: string, amount?: string): Action => [
  upTo('1', lasts()),
  gm(text, amount),
];

/** A field that acts as it appears, and on whoever comes in. */
export function onContact(...steps: Action): ActionNode {
  return field(onEntry(...steps));
}

/** No step changes a creature's side, so the GM is told of one that now takes orders. */
export function obeys(how: string): Action {
  return [
    gm(how),
    gm(
      'it has not changed sides: to count it as the caster’s ally, set Side on its sheet until the spell ends',
    ),
  ];
}

export const rapt = (): ActionNode =>
  lasts({ conditions: ['fascinated'], on: { damaged: [ends()] } });

/** In a trigger: the effect ends on all who bear it. */
export const endsForAll = (): ActionNode => end.of({ isForAll: true });

function buttoned(
  button: Lent['button'] & Values,
  lasting: ActionNode,
  action: Action,
): ActionNode {
  const { marks, branches, ...rest } = effect.schema.parse(lasting);
  return effect.of({
    ...rest,
    marks: { ...marks, button },
    branches: [...branches, { on: 'called', action }],
  });
}

/** The GM gets a button on the effect's bearer, which runs these steps on it. */
export function withButton(label: string, lasting: ActionNode, ...steps: Action): ActionNode {
  return buttoned({ label }, lasting, steps);
}

/** The same, for steps that reach whomever the GM picks. */
export function withButtonForOthers(
  label: string,
  lasting: ActionNode,
  ...steps: Action
): ActionNode {
  return buttoned({ label, isForOthers: true }, lasting, steps);
}

/** Goes first in a row. What bears the spell's name ends with the concentration, or `tail` rounds after. */
export function whileConcentrating(tail: number | `1d${number}` = 0): ActionNode {
  const isTailRolled = typeof tail === 'string';
  const rounds = isTailRolled ? Number(tail.slice(2)) : tail;
  return caster(checking(concentrating, { tail: rounds, isTailRolled, holdsTimer: false }));
}

/** Goes first in a row whose duration is the part that follows the concentration. */
export function afterConcentrating(): ActionNode {
  return caster(checking(concentrating, { tail: 0, isTailRolled: false, holdsTimer: true }));
}

/** For `lasts`: its bearer casts only with a concentration check, at this DC or else the spell's, plus the level. */
export function distracting(dc?: number): Lasting {
  return {
    // An effect keeps its spell's DC only if it is of some kind.
    kinds: ['distraction'],
    lends: [{ distracts: dc === undefined ? {} : { dc } }, 'casting takes concentration'],
  };
}
