import { FAIL, PASS } from '../../kernel/dice/roll';
import type { Action, ActionNode, Share } from '../../kernel/model/action';
import type { HarmKind } from '../../kernel/model/combatant';
import type { Quantity } from '../language/quantity';
import { after, checking } from '../nodes/check';
import { damage } from '../nodes/damage';
import { heal } from '../nodes/heal';
import { savingThrow } from '../nodes/saving-throw';

// The commonest shape of an action: perhaps a save, then an amount, then what only a failure suffers.

export function amountNode(
  kind: HarmKind,
  amount: Quantity,
  more: Omit<Parameters<typeof damage.of>[0], 'amount' | 'nonlethal'> = {},
): ActionNode {
  if (kind === 'damage' || kind === 'nonlethal')
    return damage.of({ amount, nonlethal: kind === 'nonlethal', ...more });
  return heal.of({ amount, temporary: kind === 'temporary', cause: more.cause ?? null });
}

export interface Blow {
  amounts: Action;
  effects: Action;
}

export interface Save {
  id: string;
  /** What a successful save leaves of the amounts. It always keeps the effects off. */
  share: Share;
  among?: string[];
  against?: string[];
}

export function blowAction({ amounts, effects }: Blow, save?: Save): Action {
  if (!save) return [...amounts, ...effects];
  const { id, share, among = null, against = [] } = save;
  const branches =
    share === 'none'
      ? [after(FAIL, [...amounts, ...effects])]
      : [{ on: { [FAIL]: 'full', [PASS]: share } as const, action: amounts }, after(FAIL, effects)];
  return [checking(savingThrow, { save: id, among, against }, ...branches)];
}
