import { after, check, checking } from '../../../../../actions/nodes/check';
import { PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { AFFLICTING } from '../../../sheet/action-checks/remedies';
import { lessArmor } from '../../../sheet/action-checks/thorns';
import {
  atDc,
  choose,
  escapable,
  field,
  gripped,
  halted,
  hurt,
  lasts,
  leaves,
  negates,
  onEntry,
  only,
  partial,
  ruling,
  tries,
  unlessManaged,
  upTo,
  whileConcentrating,
  withButton,
  zone,
} from '../words';

// The conjurations that cover the ground: what is slick, what clings and what swarms.

const falls = (): ActionNode => leaves('prone', 'ever');

/** A sheet has no Acrobatics, so the GM says how the check went. */
function footing(...stumble: Action): Action {
  return [
    ruling('How does the DC 10 Acrobatics check go?', {
      'It succeeds': [],
      'It fails': [halted(), ...stumble],
      'It fails by 5 or more': [falls()],
    }),
  ];
}

const HARD_GOING = { isRough: true, hampersMoves: true };

export function grease(): ActionNode {
  const slips = negates('reflex', falls());
  const drops = leaves('disarmed', 'ever');
  const slick = withButton(
    'Save to use it this round',
    lasts({ name: 'Greased item' }),
    negates('reflex', drops),
  );
  return choose({
    'A 10-ft square': [zone(HARD_GOING, { appeared: [slips], entered: footing(slips) })],
    'A held item': [upTo('1', negates('reflex', slick, drops))],
    'Armor or clothes': [
      upTo('1', lasts({ lends: [{ slipperiness: 10 }, '+10 to resist or escape a grapple'] })),
    ],
  });
}

export const sleet = (): ActionNode => zone({ ...HARD_GOING, sight: 0 }, { entered: footing() });

export function web(): ActionNode {
  const stuck = escapable(
    { by: ['maneuver', 'escape artist'], takes: 'a standard action' },
    lasts({ conditions: ['grappled'], whileInside: true }),
  );
  const button = { label: 'Burn those in flaming squares', isForOthers: true };
  return zone(
    { ...HARD_GOING, marks: { button } },
    {
      appeared: [negates('reflex', stuck)],
      entered: [unlessManaged('maneuver', null, stuck)],
      called: [hurt('2d4', 'fire')],
    },
  );
}

export function blackTentacles(): ActionNode {
  const crushes = hurt('1d6+4', 'bludgeoning', { asWeapon: [] });
  const grabs = tries('grapple', [5, 'level'], crushes, gripped('Held by tentacles', 15));
  return zone({ isRough: true }, { ...onEntry(grabs), sourceTurnStarted: [grabs] });
}

export function thorns(): ActionNode {
  const tears = checking(lessArmor, {}, after(PASS, [hurt('25', 'piercing', { asWeapon: [] })]));
  return zone({ hampersMoves: true }, onEntry(tears));
}

function carries(line: string, hasSpellsDc = false): ActionNode {
  return check.of({ check: AFFLICTING, terms: { line, hasSpellsDc }, branches: [] });
}

/** A null DC is the spell's. */
function venom(dc: number | null, rounds: number, harm: string): ActionNode {
  const course = `1/round for ${rounds} rounds, ${harm}, cure 1 save`;
  return carries(`Poison (injury, Fort DC ${dc ?? 10}, ${course})`, dc === null);
}

/** It is an area, and no creature. It bites as it comes and in each of the caster's turns. */
function swarm(dice: string, distractionDc: number | null, rider: ActionNode): ActionNode {
  const distracts = partial('fortitude', { fail: [leaves('nauseated', '1 round')] });
  const bites = [
    hurt(dice, 'slashing', { recurs: true, asWeapon: [] }),
    only('living', [distractionDc === null ? distracts : atDc(distractionDc, distracts), rider]),
  ];
  return field({ appeared: bites, sourceTurnStarted: bites });
}

const FILTH_FEVER =
  'Disease (injury, Fort DC 12, onset 1d3 days, 1/day, 1d3 Dex and 1d3 Con, cure 2 saves)';

export function summonSwarm(): Action {
  const bleeds = lasts({
    name: 'Bleed 1',
    conditions: ['bleed'],
    for: 'ever',
    on: { turnStarted: [hurt('1', '', { recurs: true })] },
  });
  return [
    whileConcentrating(2),
    choose({
      Bats: [swarm('1d6', 11, only({ has: ['bleed'] }, [], [bleeds]))],
      Rats: [swarm('1d6', 12, carries(FILTH_FEVER))],
      Spiders: [swarm('1d6', 11, venom(11, 2, '1d2 Str'))],
    }),
  ];
}

export const wasps = (): ActionNode => swarm('2d6', 13, venom(13, 4, '1 Dex'));
export const centipedes = (): ActionNode => swarm('4d6', null, venom(null, 6, '1d4 Dex'));
