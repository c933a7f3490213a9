import { area, type AreaFields } from '../../../../../actions/nodes/area';
import { after, checking } from '../../../../../actions/nodes/check';
import { effect } from '../../../../../actions/nodes/effect';
import { UNTYPED } from '../../../../../actions/numbers/bonuses';
import { PURSUER_MARK } from '../../../../../features/effects/marks';
import { FAIL, PASS } from '../../../../../kernel/dice/roll';
import type { Values } from '../../../../../kernel/forms/field';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { firstMeeting, oneByOne, sparing } from '../../../sheet/action-checks/meeting';
import { struggling } from '../../../sheet/action-checks/struggling';
import type { Effort, Escape } from '../../../sheet/lent';
import type { Save } from '../../../sheet/sheet';
import { gm, type Steps, type Triggers, triggers } from './basics';
import { bonus, lasts, type Lasting } from './effects';
import { partial } from './saves';

// The words for lasting areas, and for what holds a creature fast.

/** `always` is as it appears, on entering, and as each turn starts inside. */
export type Moments = Triggers & { always?: Steps };

/** Stays on the field for the spell's duration. */
export function field({ always, ...on }: Moments = {}): ActionNode {
  return area.of({
    branches: triggers({
      ...(always && { appeared: always, entered: always, turnStarted: always }),
      ...on,
    }),
  });
}

export type Ground = Omit<AreaFields, 'lasts' | 'branches'>;

/** A field with more to it than its triggers. */
export function zone(ground: Ground, on?: Moments): ActionNode {
  return { ...field(on), ...(ground as Values) };
}

/** The triggers of a field that acts as it appears, and on whoever comes in. */
export const onEntry = (...steps: Action): Moments => ({ appeared: steps, entered: steps });

/** A field that moves with a creature. */
export function aura(
  who: 'caster' | 'target',
  feet: number,
  on?: Moments,
  more?: Ground,
): ActionNode {
  return zone({ ...more, around: { who, feet } }, on);
}

/** For a field that is laid around its caster, and stays there. */
export const aboutCaster = (feet: number): Ground => ({
  around: { who: 'caster', feet, stays: true },
});

/** A weapon, a hand or a ball that is sent at whoever is inside. */
export function pursuer(on: Moments): ActionNode {
  return zone({ marks: { [PURSUER_MARK]: true } }, on);
}

/** It waits for the GM, and the spell's duration runs from then. With no duration it acts once. */
export function rune(...steps: Action): ActionNode {
  return zone({ liesIdle: true, sparesCaster: true }, onEntry(...steps));
}

export function symbol(level: number, ...steps: Action): Action {
  const spares = 'leave out whoever is attuned to it, or gives the password';
  return [rune(...steps), gm(`${spares}; it is DC ${25 + level} to find or disable`)];
}

/** In a field: only the first time that it meets each creature. */
export const onlyOnce = (...steps: Action): ActionNode =>
  checking(firstMeeting, {}, after(PASS, steps));

/** In a field: it leaves these targets alone from now on. */
export const spared = (): ActionNode => checking(sparing, {});

/** In a field: whoever saves is spared for good, and whoever fails gets no other save. */
export function oneSave(save: Save, ...fail: Action): ActionNode {
  const rolled = partial(save, { fail, pass: [spared()] });
  const negating = { ...rolled, terms: { ...(rolled.terms as Values), says: 'negates' } };
  return checking(firstMeeting, {}, after(PASS, [negating]), after(FAIL, fail));
}

/** In a field: it holds inside, and for so long after leaving. Each creature has its own roll. */
export function lingers(length: string, lasting: Lasting): ActionNode {
  const node = { ...lasts({ ...lasting, for: length, whileInside: true }), lingers: true };
  return /\dd\d/.test(length) ? checking(oneByOne, {}, after(PASS, [node])) : node;
}

/** It goes no further in this round. */
export const halted = (): ActionNode =>
  lasts({ name: 'Halted', for: '1 round', bonuses: [bonus(-100, UNTYPED, 'speedShare')] });

/** The bearer of this effect is offered a check to end it. */
export function escapable(escape: Escape, lasting: ActionNode): ActionNode {
  const { marks, kinds = [] } = effect.schema.parse(lasting);
  // An effect keeps its spell's DC only if it is of some kind.
  return { ...lasting, kinds: [...kinds, 'restraint'], marks: { ...marks, escape: { ...escape } } };
}

/** Grappled by what a field has made, whose CMD is `cmd` + the caster level. */
export function gripped(name: string, cmd: number): ActionNode {
  return escapable(
    {
      by: ['maneuver', 'escape artist'],
      dc: cmd,
      addsCasterLevel: true,
      takes: 'a standard action',
    },
    lasts({ name, conditions: ['grappled'], whileInside: true }),
  );
}

/** These steps befall whoever fails a check of their own. A null DC is the spell's. */
export function unlessManaged(by: Effort, dc: number | null, ...fail: Action): ActionNode {
  return checking(struggling, { by, ...(dc !== null && { dc }) }, after(FAIL, fail));
}
