import type { OnSave } from '../../../../../actions/language/findings';
import { after, checking } from '../../../../../actions/nodes/check';
import { damage } from '../../../../../actions/nodes/damage';
import { disturb } from '../../../../../actions/nodes/disturb';
import { savingThrow } from '../../../../../actions/nodes/saving-throw';
import { FAIL, PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import type { Proviso } from '../../../sheet/provisos';
import type { Save } from '../../../sheet/sheet';
import { type Steps } from './basics';
import { ends } from './effects';
import { weighing } from '../../../sheet/action-checks/weighing';

// The words for saving throws.

interface Outcomes {
  /** Halved by a save. */
  half?: Steps;
  fail?: Steps;
  pass?: Steps;
}

function saving(
  save: Save,
  says: OnSave,
  { half = [], fail = [], pass = [] }: Outcomes,
): ActionNode {
  // Damage has its own concentration check. A spell without any disturbs a caster by its DC.
  const disturbance =
    damage.in([...half, ...fail].flat()).length === 0 && fail.length > 0
      ? [disturb.of({ sparesAllies: true })]
      : [];
  const branches = [
    { on: { [FAIL]: 'full', [PASS]: 'half' } as const, action: half.flat() },
    after(FAIL, [...fail.flat(), ...disturbance]),
    after(PASS, pass.flat()),
  ];
  return checking(
    savingThrow,
    { save, says, among: null, against: [] },
    ...branches.filter(({ action }) => action.length > 0),
  );
}

export const negates = (save: Save, ...fail: Steps): ActionNode =>
  saving(save, 'negates', { fail });

export const halves = (save: Save, half: Steps, ...fail: Steps): ActionNode =>
  saving(save, 'half', { half, fail });

export const partial = (save: Save, outcomes: Outcomes): ActionNode =>
  saving(save, 'partial', outcomes);

/** A save with a DC of its own. */
export function atDc(dc: number, save: ActionNode): ActionNode {
  return { ...save, terms: { ...savingThrow.terms.parse(save.terms), dc } };
}

/** A save that is easier or harder for some. */
export function provided(proviso: Proviso, save: ActionNode): ActionNode {
  return { ...save, terms: { ...savingThrow.terms.parse(save.terms), proviso } };
}

/** A save with a modifier for all who make it. */
export function adjusted(value: number, label: string, save: ActionNode): ActionNode {
  const { adjustments = [], ...terms } = savingThrow.terms.parse(save.terms);
  return value === 0
    ? save
    : { ...save, terms: { ...terms, adjustments: [...adjustments, { label, value }] } };
}

export const saveEnds = (save: Save): ActionNode => saving(save, 'negates', { pass: [ends()] });

/** The GM answers for each factor, and the answers are added to the saves among these steps. */
export function weighed(
  factors: Record<string, Record<string, number>>,
  ...steps: Action
): ActionNode {
  const terms = Object.entries(factors).map(([label, answers]) => ({
    label,
    answers: Object.entries(answers).map(([answer, value]) => ({ label: answer, value })),
  }));
  return checking(weighing, { factors: terms }, after(PASS, steps));
}
