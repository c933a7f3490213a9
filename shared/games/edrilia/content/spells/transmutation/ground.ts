import type { Action, ActionNode } from '../../../../../kernel/model/action';
import {
  bonus,
  choose,
  ends,
  escapable,
  field,
  gm,
  halted,
  hurt,
  lasts,
  lingers,
  negates,
  onEntry,
  only,
  partial,
  ruling,
  zone,
  type Ground,
  type Lasting,
} from '../words';

// The transmutations that turn the ground against whoever walks on it.

export function snare(): ActionNode {
  const caught = escapable(
    { by: ['strength', 'escape artist'], dc: 23, takes: 'a full round' },
    lasts({ name: 'Snared', conditions: ['entangled'], whileInside: true }),
  );
  return field({
    entered: [choose({ 'No tree': [caught], 'Hoisted by a tree': [hurt('1d6'), caught] })],
  });
}

export function graspingPlants(lasting: Lasting, ...more: Action): ActionNode {
  const held = lasts({ ...lasting, conditions: ['entangled'], kinds: ['hindrance'] });
  return partial('reflex', {
    fail: [escapable({ by: ['strength', 'escape artist'], takes: 'a move action' }, held), ...more],
  });
}

export function entangling(): ActionNode {
  const grasp = graspingPlants({ whileInside: true });
  const ofTheFree = only({ has: ['entangled'] }, [], [grasp]);
  return zone(
    { isRough: true },
    {
      appeared: [grasp],
      entered: [graspingPlants({ whileInside: true }, halted())],
      sourceTurnStarted: [ofTheFree],
    },
  );
}

export function spikes(dice: string, ground: Ground = {}): Action {
  const lamed = lasts({
    name: 'Half speed',
    bonuses: [bonus(-50, 'untyped', 'speedShare')],
    for: '24 hours',
    on: { healed: [ruling('Was that a cure spell?', { Yes: [ends()], No: [] })] },
  });
  const dressing = gm('10 minutes and a Heal check at the spell’s DC also end the half speed');
  return [
    zone(
      { ...ground, hampersMoves: true },
      {
        entered: [hurt(dice, 'piercing'), partial('reflex', { fail: [lamed, dressing] })],
      },
    ),
    gm(`the first 5 ft of each move in it are rolled for you, and each further 5 ft deals ${dice}`),
  ];
}

export function smoke(): ActionNode {
  const choked = lingers('1d4+1 rounds', {
    bonuses: [bonus(-4, 'untyped', 'strength', 'dexterity')],
  });
  return zone(
    { sight: 0, marks: { passesResistance: true } },
    onEntry(negates('fortitude', choked)),
  );
}

function crawling(name: string, feet: number, ...bonuses: ReturnType<typeof bonus>[]): ActionNode {
  const says = `moves ${feet} ft on foot`;
  return lasts({
    name,
    bonuses,
    lends: [{ speedAtMost: feet }, says],
    kinds: ['hindrance'],
    whileInside: true,
  });
}

export const mire = (): ActionNode =>
  field({ always: [crawling('Mired', 5, bonus(-2, 'untyped', 'attack', 'defense'))] });

export const thicket = (): ActionNode =>
  field({
    always: [
      only(
        'large or huge or gargantuan or colossal',
        [crawling('In the thicket', 10)],
        [crawling('In the thicket', 5)],
      ),
    ],
  });
