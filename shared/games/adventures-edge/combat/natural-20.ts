import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { after, checking } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { effect } from '../../../actions/nodes/effect';
import { d } from '../../../kernel/dice/notation';
import { form, text, whole } from '../../../kernel/forms/form';
import type { Action } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { logLine } from '../../../kernel/model/consequence';
import type { Verdict } from '../../../kernel/model/progress';
import type { Visit } from '../../../kernel/rules/action-parts';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../../kernel/rules/questions';
import { detailsOf } from '../sheet/sheet';

// A natural 20 puts a check of its own before the spell's action.

const HARDENED_DL = 5;
const SETTLED = 'settled';

const armorForm = form({
  armor: whole('Defense Bonus there', 0, [0, 99], { hint: 'Comes off the doubled damage' }),
});

function doubled({ targets }: Visit, armor: number): Verdict {
  return {
    outcome: SETTLED,
    targets: targets.map(({ id }) => ({ id, share: 'double', less: armor })),
  };
}

/** The hit location, and then what protects it. The memo is whether the location is known. */
export const criticalHit = defineActionCheck('edge.criticalHit', z.strictObject({}), {
  ask(_terms, { origin }) {
    const roll = { rollerId: origin.sourceId, label: 'Hit location', dice: d(20), modifiers: [] };
    const heading = {
      title: 'Critical hit',
      rule: 'natural-20',
      hint: 'Damage is doubled',
      cancelLabel: 'Skip the location',
    };
    return { question: rollQuestion(heading, roll) };
  },

  answer(_terms, visit, { rolls, values }) {
    if (visit.memo) return doubled(visit, armorForm.read(values).armor);
    const location = `hit location ${rolls[0]?.total}`;
    const heading = {
      title: `What protects ${location}?`,
      rule: 'natural-20',
      cancelLabel: 'Take nothing off',
    };
    return {
      consequences: [logLine(`The critical hit strikes ${location}.`, 'danger', rolls)],
      question: choiceQuestion(heading, CONFIRM, armorForm),
      memo: true,
    };
  },

  cancel: (_terms, visit) => doubled(visit, 0),
});

const scalingForm = form({ element: text('What is scaled') });

export const boon = defineActionCheck(
  'edge.boon',
  z.strictObject({ lasts: z.boolean(), scalable: z.boolean() }),
  {
    ask({ lasts, scalable }, { origin }) {
      const boons = [
        ...(lasts ? [{ id: 'harden', label: `+${HARDENED_DL} DL to dispel it` }] : []),
        ...(scalable ? [{ id: 'scale', label: 'Scale one element for free' }] : []),
      ];
      const heading = {
        title: 'A natural 20',
        rule: 'natural-20',
        hint: 'The caster chooses',
        cancelLabel: 'Take neither',
        forPlayer: { id: origin.sourceId, fieldKeys: scalingForm.fields.map(({ key }) => key) },
      };
      return { question: choiceQuestion(heading, boons, scalable ? scalingForm : undefined) };
    },

    answer(_terms, { origin: { name } }, { outcome, values }) {
      if (outcome === 'harden') {
        const consequences = [logLine(`${name} is +${HARDENED_DL} DL to dispel.`, 'magic')];
        return { consequences, outcome: SETTLED, origin: { dispelBonus: HARDENED_DL } };
      }
      const { element } = scalingForm.read(values);
      return {
        consequences: [logLine(`${name} is scaled for free${element && `: ${element}`}.`, 'magic')],
        outcome: SETTLED,
      };
    },

    cancel: () => ({ outcome: SETTLED }),
  },
);

export function onNatural20(spell: Spell, hasTargets: boolean): Action {
  const { action } = spell;
  const { delivery, scalable } = detailsOf(spell);
  if (delivery === 'directed' && hasTargets && damage.in(action).length > 0)
    return [checking(criticalHit, {}, after(SETTLED, action))];
  const lasts = effect.in(action).some((node) => node.lasts !== null);
  if (delivery !== 'indirect' || !(lasts || scalable)) return action;
  return [checking(boon, { lasts, scalable }, after(SETTLED, action))];
}
