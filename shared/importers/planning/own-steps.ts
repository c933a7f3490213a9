import { atLevel, grows, type Quantity, valueAt } from '../../actions/language/quantity';
import { branchesOf, nodesIn } from '../../actions/language/tree';
import { check } from '../../actions/nodes/check';
import { damage } from '../../actions/nodes/damage';
import { disturb } from '../../actions/nodes/disturb';
import { effect } from '../../actions/nodes/effect';
import { heal } from '../../actions/nodes/heal';
import { limit } from '../../actions/nodes/limit';
import { share } from '../../actions/nodes/share';
import { targets } from '../../actions/nodes/targets';
import { type Outline, outlineOf, withOutline } from '../../actions/writing/outline';
import { ownAction } from '../../actions/writing/short-form';
import type { LibraryRuleset } from '../../features/library/catalogue';
import type { Warn } from '../../features/records/records';
import { diceCount } from '../../kernel/dice/notation';
import { sumOf } from '../../kernel/dice/roll';
import type { Values } from '../../kernel/forms/field';
import type { Action, ActionNode } from '../../kernel/model/action';
import { listed } from '../../kernel/text';

// A file's row is a short form, and the library's spell of that name may be written in steps.

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

const isSame = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

/** A list gives the dice of one ray, or those of all the missiles together. */
function agreesWith(steps: Action, own: Quantity, listed: Quantity): boolean {
  const [shared] = share.in(steps);
  const range = (quantity: Quantity, level: number, times = 1): number[] => {
    const { dice, modifiers } = atLevel(quantity, level);
    return [
      diceCount(dice),
      dice.reduce((sum, { count, sides }) => sum + count * sides, 0),
      sumOf(modifiers),
    ].map((part) => part * times);
  };
  const agrees = (timesAt: (level: number) => number): boolean =>
    LEVELS.every((level) => isSame(range(own, level, timesAt(level)), range(listed, level)));
  return (
    agrees(() => 1) || (shared !== undefined && agrees((level) => valueAt(shared.count, level)))
  );
}

/** The fields of an effect that no short form has. */
const BEYOND_SHORT = ['amount', 'wards', 'isAside', 'marks', 'suspends', 'isForOneRoll'];

/** Whether the short form loses nothing of them but a limit on targets. */
function areShort(steps: Action): boolean {
  const isShort = (node: ActionNode): boolean =>
    node.kind === effect.kind
      ? BEYOND_SHORT.every((field) => !node[field]) && branchesOf(node).length === 0
      : [targets, limit, check, damage, heal, disturb].some(({ kind }) => kind === node.kind);
  return nodesIn(steps).every(isShort);
}

/**
 * The steps stay, with whatever the file says otherwise put into them. Where it does not fit, dice
 * make the spell a short form, as typed dice always do. `read` lays the file's row over some values.
 */
export function overSteps(
  ruleset: LibraryRuleset,
  known: Values,
  read: (known: Values) => Values,
  warn: Warn,
): Values {
  const steps = ownAction(ruleset, known);
  if (!steps) return read(known);
  const own = outlineOf(ruleset, steps);
  const abridged = ruleset.catalogue.abridge?.(steps, own) ?? {};
  const brief = { ...known, ...abridged };
  const values = read(brief);
  const [before, after] = [brief, values].map((each) =>
    outlineOf(ruleset, ruleset.shortForm.write(each)),
  ) as [Outline, Outline];

  const isSameAmount =
    own.amount &&
    after.amount &&
    own.amount.kind === after.amount.kind &&
    agreesWith(steps, own.amount.quantity, after.amount.quantity);
  const changes: Partial<Outline> = {
    ...(!isSame(before.amount, after.amount) &&
      !(isSameAmount && isSame(before.amount?.types ?? [], after.amount?.types)) && {
        amount: after.amount,
      }),
    ...(!isSame(before.lasts, after.lasts) && { lasts: after.lasts }),
    ...(!isSame(before.save, after.save) && { save: after.save }),
  };
  const { amount, lasts, save } = changes;
  const amountFits =
    amount === undefined ||
    (amount !== null &&
      amount.kind === own.amount?.kind &&
      !(grows(amount.quantity) && share.in(steps).length > 0));
  const saveFits = save === undefined || (save !== null && save.onSave === before.save?.onSave);
  const lengthFits =
    lasts === undefined || nodesIn(steps).some((node) => 'lasts' in node && !node.isAside);

  if (!amountFits || (areShort(steps) && !(saveFits && lengthFits))) {
    if (!areShort(steps))
      warn('its dice do not fit the library’s steps, so it does only what the file says.');
    return { ...values, action: null };
  }
  const misfits = [!saveFits && 'saving throw', !lengthFits && 'duration'].filter(
    (part) => part !== false,
  );
  if (misfits.length > 0)
    warn(`the library’s steps stand, and the file’s ${listed(misfits)} is not put into them.`);
  const shortKeys = [...ruleset.shortForm.keys, ...Object.keys(abridged)];
  return {
    ...Object.fromEntries(Object.entries(values).filter(([key]) => !shortKeys.includes(key))),
    ...Object.fromEntries(Object.entries(known).filter(([key]) => shortKeys.includes(key))),
    action: withOutline(steps, own, { ...changes, ...(!saveFits && { save: null }) }),
  };
}
