import {
  fixed,
  growing,
  points,
  type Quantity,
  type Term,
} from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { dispel } from '../../../actions/nodes/dispel';
import { disturb } from '../../../actions/nodes/disturb';
import { heal } from '../../../actions/nodes/heal';
import { when } from '../../../actions/nodes/if';
import { leftToGm } from '../../../actions/nodes/manual';
import { onChosen, onSelf } from '../../../actions/nodes/targets';
import { blowAction } from '../../../actions/writing/blow';
import { SHORT_FORM_KEYS, writeBlow } from '../../../actions/writing/short-form';
import { formulaIn } from '../../../kernel/dice/notation';
import { PASS } from '../../../kernel/dice/roll';
import type { Values } from '../../../kernel/forms/field';
import type { Action } from '../../../kernel/model/action';
import type { ShortForm } from '../../../kernel/rules/action-parts';
import { dispelling } from '../sheet/action-checks/dispelling';
import { FED_BY_DEATH } from '../sheet/nature';
import { spellForm, type SpellValues } from '../sheet/sheet';
import { touching } from '../sheet/action-checks/spell-attacks';
import { identityIn, withFacts, withIdentity } from './identity';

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
  const also = formulaIn(spell.alsoAmount);
  const { amounts, effects } = writeBlow(spell, {
    amount: (typed) => scaled(typed, spell),
    damage: {
      types: typesOf(spell.damageType),
      also: also ? [{ amount: [fixed(also)], types: typesOf(spell.alsoType) }] : [],
    },
    length: (typed) => [spell.perLevel ? growing(typed, { levels: spell.lengthLevels }) : typed],
  });
  // Damage has its own concentration check. A spell without any disturbs a caster by its DC.
  const disturbance = spell.amount === '' ? [disturb.of({ sparesAllies: true })] : [];
  const save = spell.save === 'none' ? undefined : { id: spell.save, share: spell.onSave };
  const note = spell.note ? [leftToGm(spell.note)] : [];
  const blow = blowAction({ amounts, effects: [...effects, ...disturbance] }, save);
  return [
    onChosen(
      reversedOnUndead(spell, spell.attack ? [checking(touching, {}, after(PASS, blow))] : blow),
    ),
    ...note,
  ];
}

function typesOf(type: string): string[] {
  return type ? type.split(' and ') : [];
}

/** Positive energy that heals the living harms the undead, and negative energy the other way round. */
function reversedOnUndead({ damageType, amountKind, range }: SpellValues, usual: Action): Action {
  const [cure, wound] = [heal.in(usual)[0], damage.in(usual)[0]];
  if (damageType === 'negative' && amountKind === 'damage' && wound)
    return [when({ is: FED_BY_DEATH }, [heal.of({ amount: wound.amount })], usual)];
  if (damageType !== 'positive' || amountKind !== 'healing' || !cure) return usual;
  const harm = blowAction(
    { amounts: [damage.of({ amount: cure.amount, types: ['positive'] })], effects: [] },
    { id: 'will', share: 'half' },
  );
  return [
    when(
      { is: FED_BY_DEATH },
      range === 'touch' ? [checking(touching, {}, after(PASS, harm))] : harm,
      heal.changedIn(usual, () => ({ traits: ['positive'] })),
    ),
  ];
}

export const shortForm: ShortForm = {
  keys: [...SHORT_FORM_KEYS, 'attack', 'save', 'note'],
  write,
  complete: (values) => withFacts(withIdentity(values)),
};
