import { blowAction } from '../../actions/blow';
import { after, checking } from '../../actions/nodes/check';
import { dispel } from '../../actions/nodes/dispel';
import { disturb } from '../../actions/nodes/disturb';
import { onChosen, onSelf } from '../../actions/nodes/targets';
import { fixed, growing, points, type Quantity, type Term } from '../../actions/quantity';
import { SHORT_FORM_KEYS, writeBlow } from '../../actions/short-form';
import { formulaIn } from '../../dice/notation';
import { PASS } from '../../dice/roll';
import type { ShortForm } from '../../engine/world';
import type { Values } from '../../forms/field';
import type { Action } from '../../model/action';
import { dispelling, touching } from './action-checks';
import { identityIn, withIdentity } from './identity';
import { spellForm, type SpellValues } from './sheet';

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
