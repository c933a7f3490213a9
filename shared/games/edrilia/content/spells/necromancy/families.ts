import { AMOUNT_SIGN } from '../../../../../actions/nodes/manual';
import { sheddingLevels } from '../../../sheet/action-checks/draining';
import { gorging } from '../../../sheet/action-checks/feeding';
import { unlessImmune, unlessResisted } from '../../../sheet/action-checks/resisting';
import { checking } from '../../../../../actions/nodes/check';
import type { Test } from '../../../../../actions/nodes/if';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { SCORES } from '../../../sheet/conditions';
import { FED_BY_DEATH, LIVING_ONLY } from '../../../sheet/nature';
import { ENERGY_DRAINED, SCORE_IDS } from '../../../sheet/scores';
import type { Save } from '../../../sheet/sheet';
import {
  aura,
  bonus,
  caster,
  choose,
  halves,
  hitDice,
  hurt,
  kills,
  lasts,
  leaves,
  mend,
  negates,
  onEntry,
  oneSave,
  only,
  partial,
  saps,
  spared,
  summons,
  touch,
  upTo,
} from '../words';

// What several spells of necromancy share, and those that are too long for a row.

export const EASILY_SCARED: Test = { is: ['living'], hitDiceAtMost: 5 };

export function terror(condition: string, kinds?: string[]): ActionNode {
  return partial('will', {
    fail: [lasts({ conditions: [condition], ...(kinds && { kinds }) })],
    pass: [leaves('shaken', '1 round')],
  });
}

/** More fatigue would otherwise add up to exhaustion. */
export const unlessTired = (...steps: Action): ActionNode =>
  only({ has: ['fatigued', 'exhausted'] }, [], steps);

/** Names those who are spared, so that the spell's summary and report give what it does to undead. */
export const onUndead = (...steps: Action): ActionNode => only('living or construct', [], steps);

/** The mindless get no save. */
export const unlessMindless = (...steps: Action): ActionNode =>
  only('mindless', steps, [negates('will', ...steps)]);

const wounds = (amount: string): ActionNode => halves('will', [hurt(amount, 'negative')]);

export const inflict = (amount: string): ActionNode =>
  upTo('1', only({ is: FED_BY_DEATH }, [mend(amount)], [touch(wounds(amount))]));

export const massInflict = (amount: string): ActionNode =>
  upTo('1 per level', only({ is: FED_BY_DEATH }, [mend(amount)], [wounds(amount)]));

export const deadly = (failed: string, saved: string): ActionNode =>
  partial('fortitude', { fail: [hurt(failed)], pass: [hurt(saved)] });

export const cull = (save: Save): ActionNode =>
  hitDice('1d4 per level max 20', negates(save, kills()));

export function chillTouch(): Action {
  const chill = hurt('1d6', 'negative');
  const flight = lasts({
    name: 'Fleeing',
    conditions: ['panicked'],
    ignoresImmunity: true,
    for: '1d4 rounds + 1 round per level',
  });
  const touching = touch(
    only(
      'undead',
      [negates('will', flight)],
      [partial('fortitude', { fail: [chill, saps('1', 'strength')], pass: [chill] })],
    ),
  );
  const charge = lasts({
    for: 'ever',
    amount: '0 + 1 per level from 2',
    marks: { isMelee: true },
    lends: [{ isCharge: true }, 'lost with the next spell cast'],
    on: { used: [touching] },
  });
  return [upTo('1', touching), caster(charge)];
}

export function deathKnell(): ActionNode {
  const gains = lasts({
    temporary: '1d8',
    bonuses: [bonus(2, 'enhancement', 'strength')],
    lends: [{ casterLevels: 1 }, '+1 caster level'],
    for: '10 minutes',
    isPerHitDie: true,
  });
  const knell = touch(negates('will', kills(), caster(gains)));
  return only('living', [only({ hitPointsAtMost: -1 }, [knell])]);
}

export function ghoulTouch(): ActionNode {
  const kinds = ['ghoul touch'];
  const sickened = lasts({
    name: 'Sickened',
    conditions: ['sickened'],
    kinds: ['poison'],
    whileInside: true,
  });
  const reek = unlessImmune(
    [LIVING_ONLY, 'poison'],
    [unlessResisted([oneSave('fortitude', sickened)])],
  );
  const stench = aura('target', 10, onEntry(only({ bears: kinds }, [spared()], [reek])), {
    isBound: true,
    sparesCaster: true,
  });
  return touch(
    negates(
      'fortitude',
      lasts({ conditions: ['paralyzed'], kinds }),
      only({ has: ['paralyzed'] }, [stench]),
    ),
  );
}

/** Enervation and energy drain. `dice` are their d4. */
export function drainingRay(dice: number, levels: ActionNode): ActionNode {
  return upTo('1', touch(only('undead', [checking(gorging, { dice })], [levels])));
}

export function lastingDrain(): ActionNode {
  const levels = lasts({
    name: `${AMOUNT_SIGN} negative levels`,
    conditions: [ENERGY_DRAINED],
    amount: '2d4',
    for: 'ever',
    on: { rested: [checking(sheddingLevels, {})] },
  });
  return only('living', [levels]);
}

/** They stay for good. The GM can name any other creature of the library. */
export function raises(names: string[], counts: string[] = []): ActionNode {
  return { ...summons(['1', ...counts].map((count) => [count, names])), staysForGood: true };
}

export function curse(): ActionNode {
  const kinds = ['curse'];
  const scores = SCORE_IDS.map((score): [string, Action] => [
    `−6 ${SCORES[score]}`,
    [lasts({ kinds, bonuses: [bonus(-6, 'untyped', score)] })],
  ]);
  const lot = choose({ 'Loses the turn': [leaves('dazed', '1 round')], 'Acts as usual': [] }, true);
  return choose({
    '−4 on attacks, saves and checks': [
      lasts({ kinds, bonuses: [bonus(-4, 'untyped', 'attack', 'saves', 'skills')] }),
    ],
    ...Object.fromEntries(scores),
    'Half its turns lost': [lasts({ kinds, on: { turnStarted: [lot] } })],
    'Another curse': [lasts({ kinds })],
  });
}

export function eyebite(): ActionNode {
  const long = '10 minutes per level';
  const sickened = lasts({
    name: 'Sickened',
    conditions: ['sickened'],
    kinds: ['curse'],
    for: long,
  });
  const afraid = [leaves('panicked', '1d4 rounds'), leaves('shaken', long), sickened];
  const comatose = lasts({ name: 'Comatose', conditions: ['unconscious'], for: long });
  return only(
    { hitDiceAtMost: 4 },
    [afraid, comatose],
    [only({ hitDiceAtMost: 9 }, afraid, [sickened])],
  );
}
