import type { Term } from '../../../../actions/language/quantity';
import { findCheck } from '../../../../actions/nodes/check';
import { effect } from '../../../../actions/nodes/effect';
import type { Outline } from '../../../../actions/writing/outline';
import { NO_AMOUNT, type WrittenAmount } from '../../../../features/records/amount';
import type { Formula } from '../../../../kernel/dice/notation';
import type { Values } from '../../../../kernel/forms/field';
import type { Action } from '../../../../kernel/model/action';
import { resultOf } from '../../../../kernel/refusal';
import { spellForm } from '../../sheet/sheet';
import { touching } from '../../sheet/action-checks/spell-attacks';
import { amountValues, spanValues } from './spell-import';

const formulaOf = ({ dice, points: bonus }: Term): Formula => ({ dice, bonus });

function writtenAmount({ kind, quantity }: NonNullable<Outline['amount']>): WrittenAmount {
  const [steady, grown] = [quantity.find(({ per }) => !per), quantity.find(({ per }) => per)];
  return {
    kind,
    fixed: steady ? formulaOf(steady) : null,
    growth: grown?.per
      ? { step: formulaOf(grown), levels: grown.per.levels, mostSteps: grown.per.atMost }
      : null,
  };
}

/** The short form has no duration that is rolled, or that is a sum. */
function lengthValues(lasts: Outline['lasts']): Values | null {
  const [term, second] = lasts?.length ?? [];
  const isPlain = lasts && term && !second && term.dice.length === 0;
  return spanValues(
    isPlain ? { length: term.points, unit: lasts.unit, levels: term.per?.levels ?? null } : null,
  );
}

function fitsForm(values: Values): boolean {
  return resultOf(() => spellForm.read(values)).ok;
}

export function abridge(steps: Action, { amount, lasts, save }: Outline): Values {
  const [granted] = effect.in(steps).filter(({ isAside, amount: scaled }) => !isAside && !scaled);
  const damageType = amount?.types.join(' and ') ?? '';
  return {
    amountKind: 'damage',
    ...amountValues(amount ? writtenAmount(amount) : NO_AMOUNT),
    ...lengthValues(lasts),
    damageType: fitsForm({ amount: '1', damageType }) ? damageType : '',
    attack: findCheck(touching, steps) !== null,
    save: save?.save ?? 'none',
    onSave: { negates: 'none', half: 'half', partial: 'full' }[save?.onSave ?? 'negates'],
    condition: granted?.conditions[0] ?? '',
    bonuses:
      granted?.bonuses.filter((bonus) => !bonus.against && fitsForm({ bonuses: [bonus] })) ?? [],
  };
}
