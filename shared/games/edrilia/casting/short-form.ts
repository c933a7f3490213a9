import {
  fixed,
  growing,
  points,
  type Quantity,
  type Term,
} from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { dispel } from '../../../actions/nodes/dispel';
import { disturb } from '../../../actions/nodes/disturb';
import { onChosen, onSelf } from '../../../actions/nodes/targets';
import { blowAction } from '../../../actions/writing/blow';
import { SHORT_FORM_KEYS, writeBlow } from '../../../actions/writing/short-form';
import { formulaIn } from '../../../kernel/dice/notation';
import { PASS } from '../../../kernel/dice/roll';
import type { Values } from '../../../kernel/forms/field';
import type { Action } from '../../../kernel/model/action';
import type { ShortForm } from '../../../kernel/rules/action-parts';
import { dispelling, touching } from '../sheet/action-checks';
import { spellForm, type SpellValues } from '../sheet/sheet';
import { identityIn, withIdentity } from './identity';

/** What each dispel adds to its check when it counters. */
const DISPELS: Record<string, number> = { 'dispel magic': 0, 'greater dispel magic': 4 };

function scaled(typed: Term, { scaling, step, stepLevels, cap: atMost }: SpellValues): Quantity {
  const rolledAgain = (levels: number, ahead = 0): Quantity => [
    growing(typed, { levels, ahead, atMost }),
  ];
  const added = (term: Term, levels: number): Quantity => [
    typed,
    growing({ ...term, label: 'caster level' }, { levels, atLeast: 0, atMost }),
  ];
  const typedStep = formulaIn(step);
  return {
    none: [typed],
    each: rolledAgain(1),
    half: rolledAgain(2),
    odd: rolledAgain(2, 1),
    every: rolledAgain(stepLevels),
    plus: added(points(1), 1),
    adds: added(typedStep ? fixed(typedStep) : points(1), stepLevels),
  }[scaling];
}

function write(values: Values): Action {
  const identity = identityIn(values);
  const counterBonus = Object.hasOwn(DISPELS, identity) ? DISPELS[identity] : undefined;
  if (counterBonus !== undefined)
    return [onSelf([checking(dispelling, { counterBonus }, after(PASS, [dispel.of({})]))])];

  const spell = spellForm.read(values);
  const { amounts, effects } = writeBlow(spell, {
    amount: (typed) => scaled(typed, spell),
    length: (typed) => [spell.perLevel ? growing(typed, { levels: spell.lengthLevels }) : typed],
  });
  // Damage has its own concentration check. A spell without any disturbs a caster by its DC.
  const disturbance = spell.amount === '' ? [disturb.of({ sparesAllies: true })] : [];
  const save = spell.save === 'none' ? undefined : { id: spell.save, share: spell.onSave };
  const blow = blowAction({ amounts, effects: [...effects, ...disturbance] }, save);
  return [onChosen(spell.attack ? [checking(touching, {}, after(PASS, blow))] : blow)];
}

export const shortForm: ShortForm = {
  keys: [...SHORT_FORM_KEYS, 'attack', 'save'],
  write,
  complete: withIdentity,
};
