import { after, checking } from '../../../../../actions/nodes/check';
import { PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { capitalised } from '../../../../../kernel/text';
import { centring, surrounding } from '../../../sheet/action-checks/centring';
import { unlessResisted } from '../../../sheet/action-checks/resisting';
import { type Shadow, shadowing } from '../../../sheet/action-checks/shadows';
import {
  allies,
  aura,
  caster,
  choose,
  ends,
  foes,
  gm,
  hurt,
  kills,
  lasts,
  leaves,
  negates,
  onContact,
  onEntry,
  only,
  partial,
  ridsOfKinds,
  weighed,
  withButton,
  withButtonForOthers,
} from '../words';

// What the rows of illusion are made of.

/** The GM can have anyone save against it, for as long as it lasts. */
export function doubtable(lasting: ActionNode = lasts()): ActionNode {
  return withButtonForOthers('Will to disbelieve', lasting, negates('will'));
}

/** An illusion that is on no creature, so its caster carries the timer. */
export function figment(what: string, amount?: string): Action {
  return [caster(doubtable()), gm(what, amount)];
}

export function image(senses: string): Action {
  return figment(`an image of up to # cubes of 10 ft, ${senses}`, '4 + 1 per level');
}

export const invisible = (ending = ends()): ActionNode =>
  lasts({ conditions: ['invisible'], on: { attacked: [ending] } });

export const disguised = (): ActionNode => gm('Disguise is at +10');

/**
 * A condition that holds while an earlier one does, and `by` longer. That is rolled in the bearer's
 * first turn without the earlier one. `atMost` is the longest that both can take, for time that passes outside a fight.
 */
function outlasts(condition: string, earlier: string, by: string, atMost: string): ActionNode {
  const says = `while ${earlier}, and ${by} more`;
  const lasting = lasts({
    name: `${capitalised(condition)} (at most)`,
    conditions: [condition],
    for: atMost,
    on: { turnStarted: [only({ has: [earlier] }, [], [ends(), leaves(condition, by)])] },
  });
  return { ...lasting, says, summary: `${condition} ${says}` };
}

export function colorSpray(): ActionNode {
  const weakest = [
    leaves('unconscious', '2d4 rounds'),
    outlasts('blinded', 'unconscious', '1d4 rounds', '12 rounds'),
    outlasts('stunned', 'blinded', '1 round', '13 rounds'),
  ];
  const middling = [
    leaves('blinded', '1d4 rounds'),
    outlasts('stunned', 'blinded', '1 round', '5 rounds'),
  ];
  return only({ hitDiceAtMost: 2 }, weakest, [
    only({ hitDiceAtMost: 4 }, middling, [leaves('stunned', '1 round')]),
  ]);
}

export function scintillation(): ActionNode {
  const weakest = [
    leaves('unconscious', '1d4 rounds'),
    outlasts('stunned', 'unconscious', '1d4 rounds', '8 rounds'),
    outlasts('confused', 'stunned', '1d4 rounds', '12 rounds'),
  ];
  const middling = [
    leaves('stunned', '1d4 rounds'),
    outlasts('confused', 'stunned', '1d4 rounds', '8 rounds'),
  ];
  return only({ hitDiceAtMost: 6 }, weakest, [
    only({ hitDiceAtMost: 12 }, middling, [leaves('confused', '1d4 rounds')]),
  ]);
}

export function ifSeen(step: ActionNode): Action {
  return [gm('leave out any creature that has no sight'), only({ has: ['blinded'] }, [], [step])];
}

/** `survived` is what one suffers who believes in it, and lives. */
export function deadlyPhantasm(...survived: Action): ActionNode {
  return negates(
    'will',
    partial('fortitude', { fail: [kills()], pass: [hurt('3d6'), ...survived] }),
  );
}

export const turnedBack = (): ActionNode =>
  gm('a telepath who disbelieves can turn it on the caster');

export function shadow(
  school: Shadow['school'],
  mostLevel: number,
  percent: number,
  usual: string,
): Action {
  return [caster(checking(shadowing, { school, mostLevel, percent, usual }))];
}

/** The steps reach one of the targets, and `around` brings the others back. */
const onCentre = (...steps: Action): ActionNode => checking(centring, {}, after(PASS, steps));
const around = (step: ActionNode): ActionNode => checking(surrounding, {}, after(PASS, [step]));

export function silence(): ActionNode {
  const hush = lasts({
    name: 'Silenced',
    conditions: ['silenced'],
    wards: 'immune sonic, language-dependent',
    whileInside: true,
  });
  const borne = around(aura('target', 20, onEntry(hush)));
  return choose({
    'On a place': [onContact(hush)],
    'On a creature': [onCentre(allies(borne), foes(unlessResisted([negates('will', borne)])))],
  });
}

export function invisibilitySphere(): ActionNode {
  const unseen = lasts({
    name: 'Invisible',
    conditions: ['invisible'],
    whileInside: true,
    on: { attacked: [ends()] },
  });
  return onCentre(around(aura('target', 10, { appeared: [unseen] })));
}

export function nightmare(): ActionNode {
  const save = negates(
    'will',
    hurt('1d10'),
    leaves('fatigued', '24 hours'),
    gm('it regains no arcane spells for 24 hours'),
  );
  const factors = {
    Knowledge: { 'Has met it': 0, 'Knows it well': -5, 'Has heard of it': 5, None: 10 },
    Connection: { None: 0, 'A likeness': -2, 'A possession': -4, 'A part of its body': -10 },
  };
  return only('outsider', [], [weighed(factors, save)]);
}

/** The caster is blind and deaf while looking through the double. */
export function doublesSenses(): ActionNode {
  const [double, away] = ['a projected image', 'its double’s senses'];
  const senseless = lasts({
    name: 'Senses in its double',
    conditions: ['blinded', 'deafened'],
    kinds: [away],
    on: { turnStarted: [only({ bears: [double] }, [], [ends()])] },
  });
  const switched = only({ bears: [away] }, [ridsOfKinds(away)], [senseless]);
  const lasting = withButton('Switch senses', lasts({ name: 'Double', kinds: [double] }), switched);
  return { ...lasting, summary: 'blind and deaf while using its senses' };
}
