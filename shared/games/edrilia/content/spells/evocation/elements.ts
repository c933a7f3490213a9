import { after, checking } from '../../../../../actions/nodes/check';
import { FAIL, PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { landingGathered } from '../../../../../actions/nodes/gathering';
import { ofOwnArea, placing } from '../../../sheet/action-checks/bystanders';
import { unlessImmune, unlessResisted } from '../../../sheet/action-checks/resisting';
import { touching } from '../../../sheet/action-checks/spell-attacks';
import type { Lent } from '../../../sheet/lent';
import { saveWith } from './families';
import {
  adjusted,
  afterConcentrating,
  again,
  against,
  atDc,
  bonus,
  caster,
  choose,
  ends,
  field,
  gm,
  halves,
  hurt,
  lasts,
  leaves,
  negates,
  onEntry,
  only,
  part,
  ruling,
  saveEnds,
  touch,
  withButton,
  zone,
} from '../words';

// The evocations of fire, ice, wind, lightning and earth that are too long for a row.

export function shockingGrasp(): ActionNode {
  const jolt = hurt('1d6 per level max 5', 'electricity');
  return ruling('Does it wear metal armor, carry a metal weapon, or consist of metal?', {
    No: [touch(jolt)],
    Yes: [checking(touching, { bonus: { label: 'metal', value: 3 } }, after(PASS, [jolt]))],
  });
}

export function callLightning(dice: number, mostBolts: number): Action {
  const bolt = (sides: number): Action => [
    halves('reflex', [hurt(`${dice}d${sides}`, 'electricity')]),
  ];
  const call = choose({ 'Calm or indoors': bolt(6), 'Outdoors in a storm': bolt(10) });
  return [call, again({ times: `0 + 1 per level from 2 max ${mostBolts - 1}` }, call)];
}

export function fireShield(burns: string, spares: string): Action {
  const lends: [Lent, string] = [
    { halves: [spares], evades: spares },
    `takes half of ${spares} damage, and none after a Reflex save for half`,
  ];
  return [
    lasts({
      lends,
      on: { struckUpClose: [unlessResisted([hurt('1d6 + 1 per level max 15', burns)])] },
    }),
  ];
}

function burn(usual: string, doubled: string): Action {
  return [only('undead', [hurt(doubled, 'fire')], [hurt(usual, 'fire')])];
}

function heatOfTheWall(): ActionNode {
  const places = {
    'Within 10 ft': burn('2d4', '4d4'),
    'From 15 to 20 ft away': burn('1d4', '2d4'),
  };
  return checking(
    placing,
    {
      question: 'Who is on the hot side of the wall?',
      hint: 'Leave out whoever is in the wall itself',
      places: Object.keys(places),
    },
    ...Object.entries(places).map(([place, heat]) =>
      after(place, [
        part(`its hot side ${place.toLowerCase()}`, unlessImmune([], [unlessResisted(heat)])),
      ]),
    ),
  );
}

export function wallOfFire(): Action {
  const crossing = burn('2d6 + 1 per level max 20', '4d6 + 2 per level max 20');
  const heat = lasts({
    name: 'Heat of the wall',
    whileInside: true,
    on: { turnStarted: [heatOfTheWall()] },
  });
  const recurring = { ...heat, summary: 'the heat comes again each round' };
  return [
    afterConcentrating(),
    field({ ...onEntry(...crossing), sourceTurnStarted: burn('2d4', '4d4') }),
    caster(checking(ofOwnArea, {}, after(PASS, [recurring])), heatOfTheWall()),
    gm('20 cold damage in a round puts out 5 ft of it'),
  ];
}

/** Its targets are those next to it as it forms. The caster bears the wall, so it is there that a save ends it. */
export function wallOfIce(): Action {
  return [
    field({
      appeared: [saveWith('reflex', 'negates', after(PASS, [caster(ends())]))],
      entered: [hurt('1d6 + 1 per level', 'cold')],
    }),
    gm(
      'a 10-ft square has # hit points; put inside whoever steps through a breach, unless it is a dome',
      '3 per level',
    ),
    gm('one blow breaks it with a DC # Strength check', '15 + 1 per level'),
  ];
}

export function iceStorm(): ActionNode {
  const sleet = lasts({
    name: 'In the sleet',
    whileInside: true,
    bonuses: [bonus(-4, 'untyped', 'perception')],
  });
  const hail = hurt('3d6', 'bludgeoning', { also: [['2d6', 'cold']] });
  return zone({ isRough: true }, { appeared: [hail, sleet], entered: [sleet] });
}

export function onFire(): ActionNode {
  const flames = lasts({
    name: 'On fire',
    for: 'ever',
    on: { turnStarted: [hurt('4d6', 'fire', { recurs: true })] },
  });
  return withButton('Put it out, in a full round', flames, atDc(20, saveEnds('reflex')));
}

export function meteorSwarm(): Action {
  const blast = halves('reflex', [{ ...hurt('6d6', 'fire'), isGathered: true }]);
  const aimed = checking(
    touching,
    {},
    after(PASS, [hurt('2d6', 'bludgeoning'), adjusted(-4, 'struck by the sphere', blast)]),
    after(FAIL, [blast]),
  );
  const spheres = ['first', 'second', 'third', 'fourth'];
  const byItself = (sphere: string): ActionNode =>
    ruling(`Where does the ${sphere} sphere find it?`, {
      'In the spread': [blast],
      'Aimed at': [aimed],
      'Out of the spread': [],
    });
  return [
    choose({
      'All four on one spot': spheres.map(() => blast),
      'Aim each sphere': spheres.map(byItself),
    }),
    caster(checking(landingGathered, {})),
  ];
}

function blownAway(): ActionNode {
  const rolled = [1, 2, 3, 4].map((tens): [string, Action] => [
    `Rolled ${10 * tens} ft`,
    [hurt(`${tens}d4`, '', { nonlethal: true })],
  ]);
  return ruling('Where is it?', {
    'On the ground': [leaves('prone', 'ever'), choose(Object.fromEntries(rolled), true)],
    'Flying, and fails a DC 25 Fly check': [hurt('2d6'), gm('the flier is blown back 2d6 × 10 ft')],
    'Flying, and makes the check': [],
  });
}

export function gustOfWind(): Action {
  const bonuses = [
    against('ranged', bonus(-4, 'untyped', 'attack')),
    bonus(-4, 'untyped', 'perception'),
  ];
  const bowledOver = ruling('Where is it?', {
    'On the ground': [leaves('prone', 'ever')],
    Flying: [],
  });
  const heldBack = gm(
    'whoever fails needs a DC 15 Strength check to advance or, if it flies and is Small or smaller, a DC 20 Fly check',
  );
  const bySize = only(
    'fine or diminutive or tiny',
    [blownAway(), heldBack],
    [only('small', [bowledOver, heldBack], [heldBack])],
  );
  return [
    field(
      onEntry(
        lasts({ name: 'In the wind', whileInside: true, bonuses }),
        only('large or huge or gargantuan or colossal', [], [negates('fortitude', bySize)]),
      ),
    ),
    gm('Fly checks in it are at −4, it blows nobody past its own end, and it puts out open flames'),
  ];
}

export function whirlwind(): Action {
  const carried = lasts({
    name: 'Carried aloft',
    whileInside: true,
    on: { turnStarted: [hurt('1d8', '', { recurs: true })] },
  });
  const contact = [
    only(
      'huge or gargantuan or colossal',
      [],
      [negates('reflex', hurt('3d6'), only('large', [], [negates('reflex', carried)]))],
    ),
  ];
  return [
    field({ appeared: contact, entered: contact }),
    gm('it moves 60 ft a round with those whom it carries, and a standard action steers it'),
  ];
}

export function earthquake(): Action {
  const buried = (name: string): ActionNode => lasts({ name, conditions: ['pinned'], for: 'ever' });
  const fissure = [atDc(20, negates('reflex', buried('In a fissure')))];
  const ground = choose({
    'Open ground': [
      atDc(15, negates('reflex', leaves('prone', 'ever'))),
      choose(
        { 'A fissure opens': fissure, 'Cracks only': [], 'Tremors only': [], 'Firm ground': [] },
        true,
      ),
    ],
    'A roof, cliff or building falls': [
      atDc(15, halves('reflex', [hurt('8d6', 'bludgeoning')])),
      buried('Under rubble'),
      gm('the buried take 1d6 nonlethal a minute, and a building takes 100 damage'),
    ],
    'A marsh or river': [atDc(15, negates('reflex', buried('Sunk in mud')))],
  });
  const tossed = lasts({
    name: 'On heaving ground',
    whileInside: true,
    bonuses: [bonus(-100, 'untyped', 'speedShare')],
    lends: [
      { barsAttacks: 'The ground heaves', distracts: { dc: 20 } },
      'cannot attack, and casting takes concentration',
    ],
  });
  return [
    field({ appeared: [tossed, ground], entered: [tossed] }),
    gm('take out whoever is flying; the fissures close, and the water returns, as it ends'),
  ];
}
