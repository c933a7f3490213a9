import { describe, expect, test } from 'vitest';
import { GAMES, playSample } from '../../../shared/app/registry';
import { Rehearsal } from '../../../shared/app/rehearsal';
import { Script } from '../../../shared/app/script';
import { harms, helps } from '../../../shared/features/rehearsal/deed';
import { deedsOf } from '../../../shared/features/rehearsal/deeds';
import { reportOf } from '../../../shared/features/rehearsal/report';
import { variantForm, variantTitle } from '../../../shared/features/rehearsal/setup';
import { addTally, emptyTally } from '../../../shared/features/rehearsal/tally';
import { verdictOf } from '../../../shared/features/rehearsal/verdict';
import { differenceText, unusedText } from '../../../shared/features/rehearsal/wording';
import {
  spellLikeAbility,
  starterSpell,
} from '../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding } from '../../support/book';
import { valuesFrom } from '../../support/imports';
import { Table } from '../../support/table';
import { hasPsrd, PSRD_ABSENT, psrdFile } from '../importers/psrd-reference';

function rehearsalOf(script, values = {}, seed = 1) {
  return new Rehearsal({
    state: script.state,
    encounterId: script.world.campaign.encounterId,
    values,
    seed,
  });
}

function reportOn(script, runs, values = {}) {
  const rehearsal = rehearsalOf(script, values);
  return reportOf(rehearsal.briefing, rehearsal.play(0, runs), 1);
}

function logOf(script, values = {}, run = 0) {
  return rehearsalOf(script, values)
    .log(run)
    .map(({ text }) => text);
}

/** Four standard errors. The dice are seeded, so a test that passes always does. */
function expectNear(count, runs, chance) {
  expect(Math.abs(count / runs - chance)).toBeLessThanOrEqual(
    4 * Math.sqrt((chance * (1 - chance)) / runs),
  );
}

function keyOf(script, label) {
  return variantForm(script.world).fields.find((field) => field.label === label).key;
}

describe('two fighters, against chances worked out from the rule text', () => {
  const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

  /** Each amount of damage with its chance. A critical is confirmed, and rolls the dice again. */
  function blows({ bonus, die, plus, threat, times }, ac) {
    const hits = (face) => face === 20 || (face > 1 && face + bonus >= ac);
    const toHit = faces(20).filter(hits).length / 20;
    const critical = (faces(20).filter((face) => hits(face) && face >= threat).length / 20) * toHit;
    const rolled = (dice) =>
      dice === 0
        ? [[0, 1]]
        : rolled(dice - 1).flatMap(([sum, chance]) =>
            faces(die).map((face) => [sum + face + plus, chance / die]),
          );
    return [
      [0, 1 - toHit],
      ...rolled(1).map(([damage, chance]) => [damage, chance * (toHit - critical)]),
      ...rolled(times).map(([damage, chance]) => [damage, chance * critical]),
    ];
  }

  /** Follows every way that the fight can go. The second to act is flat-footed, and a blow at 0 hit points fells its striker. */
  function exactChances(fighters) {
    const [first, second] = fighters;
    const leads = faces(20).flatMap((own) =>
      faces(20).map((other) =>
        Math.sign(
          own + first.initiative - other - second.initiative ||
            first.initiative - second.initiative,
        ),
      ),
    );
    const firstLeads = leads.reduce((sum, sign) => sum + (sign + 1) / 2, 0) / 400;
    const wins = [0, 0];
    for (const [starter, share] of [
      [0, firstLeads],
      [1, 1 - firstLeads],
    ]) {
      let states = new Map([[`${first.hp} ${second.hp}`, share]]);
      for (let turn = 0; turn < 100; turn += 1) {
        const [own, other] = [(starter + turn) % 2, (starter + turn + 1) % 2];
        const ways = blows(
          fighters[own],
          turn === 0 ? fighters[other].flatFooted : fighters[other].ac,
        );
        const next = new Map();
        for (const [key, before] of states) {
          for (const [damage, chance] of ways) {
            const hp = key.split(' ').map(Number);
            hp[other] -= damage;
            if (hp[own] === 0) hp[own] = -1;
            if (hp[0] >= 0 && hp[1] >= 0)
              next.set(hp.join(' '), (next.get(hp.join(' ')) ?? 0) + before * chance);
            else if (hp[0] >= 0 || hp[1] >= 0) wins[hp[0] >= 0 ? 0 : 1] += before * chance;
          }
        }
        states = next;
      }
    }
    return wins;
  }

  const plain = {
    hp: 8,
    ac: 14,
    flatFooted: 14,
    initiative: 0,
    bonus: 4,
    die: 6,
    plus: 1,
    threat: 20,
    times: 2,
  };
  test.each([
    [
      'a quick one against one who is easy to hit before acting',
      { initiative: 6, plus: 4 },
      { ac: 22, flatFooted: 10, hp: 6 },
    ],
    [
      'one who lives on criticals',
      { die: 2, plus: 1, threat: 15, times: 4, bonus: 9 },
      { hp: 7, initiative: 1 },
    ],
    [
      'two who are often at exactly 0',
      { hp: 2, die: 2, plus: 0 },
      { hp: 3, die: 2, plus: 0, bonus: 7 },
    ],
  ])('%s', (_, ...differences) => {
    const fighters = differences.map((own) => ({ ...plain, ...own }));
    const table = new Table('edrilia');
    fighters.forEach(
      ({ hp, ac, flatFooted, initiative, bonus, die, plus, threat, times }, index) => {
        const melee = `blade +${bonus} (1d${die}+${plus}/${threat < 20 ? `${threat}-20/` : ''}x${times})`;
        const side = index === 0 ? 'party' : 'foes';
        table.add(side, {
          side,
          maxHp: hp,
          ac,
          flatFootedAc: flatFooted,
          initiativeBonus: initiative,
          melee,
        });
      },
    );
    const [partyWins, foesWin] = exactChances(fighters);
    const report = reportOn(table, 2000);
    expectNear(report.partyWins, 2000, partyWins);
    expectNear(report.foesWin, 2000, foesWin);
    expectNear(report.undecided, 2000, 1 - partyWins - foesWin);
  });
});

// The chances are those of a Markov chain over both sides' hit points, written from the rule texts alone.
describe('more fights whose chance is known', () => {
  const sheet = (maxHp, ac, flatFootedAc, initiativeBonus, melee, more) => ({
    maxHp,
    ac,
    flatFootedAc,
    initiativeBonus,
    melee,
    ...more,
  });
  test.each([
    [
      'damage reduction, which stops no fire',
      0.7236,
      0.2443,
      [sheet(18, 15, 15, 0, 'longsword +8 (1d8+2/19-20 plus 1d6 fire)')],
      sheet(12, 14, 11, 3, 'slam +4 (1d6+2)', { defences: 'DR 5/-; resist fire 2' }),
    ],
    [
      'two against one, whose second attack turns on the other',
      0.1903,
      0.7913,
      [sheet(7, 14, 12, 2, 'spear +3 (1d6+1/x3)'), sheet(12, 16, 16, 0, 'mace +4 (1d8+1)')],
      sheet(20, 14, 12, 1, 'club +8/+3 (1d6+3)'),
    ],
    [
      'iterative attacks, of which only one is left at 0 hit points',
      0.1527,
      0.8065,
      [sheet(2, 12, 12, 0, 'dagger +9/+4 (1d2)')],
      sheet(4, 15, 15, 0, 'dagger +7/+2 (1d2)'),
    ],
  ])('%s', (_, partyWins, foesWin, party, foe) => {
    const table = new Table('edrilia');
    party.forEach((member, index) =>
      table.add(['Ash', 'Birch'][index], { ...member, side: 'party' }),
    );
    table.add('Foe', foe);
    const report = reportOn(table, 1000);
    expectNear(report.partyWins, 1000, partyWins);
    expectNear(report.foesWin, 1000, foesWin);
  });

  test.each([
    [
      'adventures-edge',
      0.3442,
      'Name,HP,DB,Init,Armour,Melee',
      'Ash,14,14,3,1,sword +5 (1d8+2)',
      'Foe,18,12,0,3,axe +3 (1d10+1)',
    ],
    ['adventum', 0.2886, 'Name,HP,Armor,Melee', 'Ash,10,1,axe +3 (1d8)', 'Foe,11,2,maul +0 (1d10)'],
    [
      'spell-law',
      0.6776,
      'Name,HP,DB,Quickness,Melee',
      'Ash,30,20,5,broadsword +65',
      'Foe,40,10,0,mace +55',
    ],
  ])('two fighters in %s', (game, partyWins, ...rows) => {
    const table = new Table(game);
    const [member, foe] = valuesFrom(rows.join('\n'), { rulesetId: game });
    table.add('Ash', { ...member, side: 'party' });
    table.add('Foe', foe);
    expectNear(reportOn(table, 1000).partyWins, 1000, partyWins);
  });
});

describe.each(GAMES.map((game) => [game.ruleset.name, game]))('%s', (_, game) => {
  test('mirrored sides win equally often', () => {
    const table = new Table(game.ruleset.id);
    for (const side of ['party', 'foes'])
      table.run({
        type: 'addCombatants',
        from: 'Goblin',
        values: { side, count: 2, maxHp: 6, shareInitiative: false },
      });
    const { partyWins, foesWin } = reportOn(table, 400);
    expect(partyWins + foesWin).toBeGreaterThan(360);
    expectNear(partyWins, partyWins + foesWin, 0.5);
  });

  test('a run, replayed as commands in the real campaign with its dice, ends in the same state', () => {
    const sample = playSample(game);
    const before = structuredClone(sample.state);
    const rehearsal = rehearsalOf(sample);
    for (const run of [0, 1, 2]) {
      const { commands, faces } = rehearsal.record(run);
      const real = new Script(game.ruleset, sample.state, () => faces.shift());
      if (real.state.map.size > 0) real.run({ type: 'setFog', isOn: false });
      for (const side of ['party', 'foes']) real.run({ type: 'setDice', side, mode: 'auto' });
      for (const command of commands) real.run(JSON.parse(JSON.stringify(command)));
      expect(commands.length).toBeGreaterThan(10);
      expect(faces).toEqual([]);
      expect(real.state).toEqual(rehearsal.endOf(run));
    }
    expect(sample.state).toEqual(before);
  });

  test('the report is the same however the runs are dealt out', () => {
    const sample = playSample(game);
    const [whole, one, other] = [1, 2, 3].map(() => rehearsalOf(sample));
    const dealt = emptyTally();
    for (const tally of [one.play(7, 3), other.play(3, 4), one.play(0, 3)]) addTally(dealt, tally);
    const report = reportOf(whole.briefing, whole.play(0, 10), 1);
    expect(JSON.stringify(reportOf(one.briefing, dealt, 1))).toBe(JSON.stringify(report));
    expect(dealt.faults).toEqual({});
    expect(rehearsalOf(sample, {}, 2).log(0)).not.toEqual(whole.log(0));
  });
});

/** A hero who always goes first and hardly ever misses, against foes who hardly ever hit. */
function skirmish(
  hero = {},
  spells = [],
  foes = [
    ['Ogre', 30],
    ['Imp', 20],
    ['Hag', 25],
  ],
) {
  const table = new Table('edrilia');
  table.add(
    'Hero',
    { side: 'party', maxHp: 50, ac: 40, initiativeBonus: 40, melee: 'mace +40 (1d2+2)', ...hero },
    spells.map((name) => starterSpell(name)),
  );
  for (const [name, maxHp] of foes)
    table.add(
      name,
      { maxHp, melee: 'claw +0 (1d2)' },
      name === 'Hag' ? [starterSpell('Alarm')] : [],
    );
  return table;
}

const SORCERER = { classes: [{ class: 'sorcerer', level: 6, ability: 18 }] };
const heroDoes = (log) =>
  log.filter((line) => /^Hero (attacks|starts|casts|uses|moves|readies)/.test(line));

describe('tactics', () => {
  test.each([
    ['focus', ['Imp', 'Imp', 'Imp']],
    ['spread', ['Imp', 'Hag', 'Ogre']],
    ['casters', ['Hag', 'Hag', 'Hag']],
  ])('targeting: %s', (partyTargeting, names) => {
    expect(heroDoes(logOf(skirmish(), { partyTargeting })).slice(0, 3)).toEqual(
      names.map((name) => `Hero attacks ${name}.`),
    );
  });

  test('the best spell is cast at as many as an area is said to catch, unless nothing is to be spent', () => {
    const table = skirmish(SORCERER, ['Magic missile', 'Fireball']);
    expect(heroDoes(logOf(table))[0]).toBe('Hero casts Fireball on Imp and Hag.');
    expect(heroDoes(logOf(table, { caught: 3 }))[0]).toBe(
      'Hero casts Fireball on Imp, Hag and Ogre.',
    );
    expect(logOf(table, { partySpending: 'never' }).join()).not.toContain('Hero casts');
  });

  test('with no map, an area takes the side’s target and whoever it harms most', () => {
    const foes = [
      ['Rat', 2],
      ['Bat', 3],
      ['Ogre', 30],
    ];
    expect(heroDoes(logOf(skirmish(SORCERER, ['Fireball'], foes)))[0]).toBe(
      'Hero casts Fireball on Rat and Ogre.',
    );
  });

  test('a side that spends sparingly keeps a spell that is not twice as good as its weapon', () => {
    const table = skirmish({ ...SORCERER, melee: 'mace +40 (1d2+6)' }, ['Magic missile']);
    expect(heroDoes(logOf(table))[0]).toBe('Hero casts Magic missile on Imp.');
    expect(heroDoes(logOf(table, { partySpending: 'sparingly' }))[0]).toBe('Hero attacks Imp.');
  });

  test('fire is not thrown at what is immune to it', () => {
    const table = skirmish(SORCERER, ['Scorching ray', 'Magic missile'], []);
    table.add('Ember', { maxHp: 40, melee: 'claw +0 (1d2)', defences: 'immune fire' });
    expect(heroDoes(logOf(table))[0]).toBe('Hero casts Magic missile on Ember.');
  });

  test.each(['Mage armor', 'Hold person', 'Summon monster III'])(
    '%s does not come before felling the foe',
    (name) => {
      const table = skirmish({ ...SORCERER, melee: 'mace +40 (1d2+40)' }, [name], []);
      table.add('Brute', { maxHp: 6, melee: 'axe +60 (1d2+40)' });
      expect(heroDoes(logOf(table))[0]).toBe('Hero attacks Brute.');
    },
  );

  // At a base attack of +8 the feats trade 3 to hit for 6 damage, on a mean of 3.5. Against AC 38
  // that is 1 hit in 20 for 9.5, in place of 3 for 3.5.
  test.each([
    ['Power Attack', 'melee', 10, 40, { powerAttack: true }],
    ['Deadly Aim', 'ranged', 10, 40, { deadlyAim: true }],
    ['Deadly Aim', 'melee', 10, 40, {}],
    ['Power Attack', 'melee', 38, 40, {}],
    ['Power Attack', 'melee', 10, 3, {}],
  ])(
    'with %s, a %s attack on AC %i and %i hit points is told %o',
    (feats, kind, ac, maxHp, told) => {
      const table = skirmish(
        { feats, baseAttack: 8, melee: '', [kind]: 'dart +20 (1d2+2)' },
        [],
        [],
      );
      table.add('Ogre', { maxHp, ac, melee: 'claw +0 (1d2)' });
      const { values } = rehearsalOf(table)
        .record(0)
        .commands.find(({ type }) => type === 'act');
      expect(values).toEqual({ target: table.id('Ogre'), ...told });
    },
  );

  function druidWith(name) {
    const table = skirmish({ innateLevel: 9, touchAttack: 20 }, [], [['Ogre', 300]]);
    table.run({ type: 'saveSpell', id: table.id('Hero'), values: spellLikeAbility(name, 1) });
    return table;
  }

  test.each(['Call lightning', 'Produce flame', 'Flame blade'])(
    '%s is cast once, and then used again',
    (name) => {
      const [first, ...later] = heroDoes(logOf(druidWith(name))).slice(0, 4);
      expect(first).toMatch(new RegExp(`^Hero (casts|starts casting) ${name}`));
      expect(later).toEqual(Array(3).fill(`Hero uses ${name} on Ogre.`));
    },
  );

  test('call lightning gives out after a bolt a level', () => {
    const deeds = heroDoes(logOf(druidWith('Call lightning')));
    expect(deeds.filter((line) => line.includes('Call lightning'))).toHaveLength(9);
    expect(deeds[9]).toBe('Hero attacks Ogre.');
  });

  test('a spell that was cast before the rehearsal is used too, and not called unused', () => {
    const table = druidWith('Flame blade');
    table.cast('Hero', 'Flame blade', ['Hero']);
    expect(heroDoes(logOf(table))[0]).toBe('Hero uses Flame blade on Ogre.');
    expect(reportOn(table, 1).unused).toEqual([]);
  });

  test('the fallen are healed first', () => {
    const table = skirmish(SORCERER, ['Fireball', 'Cure light wounds']);
    table.add('Squire', { side: 'party', maxHp: 10, constitution: 18 });
    table.hurt(12, 'Squire');
    expect(heroDoes(logOf(table))[0]).toBe('Hero casts Cure light wounds on Squire.');
  });

  test('a counterspell is readied where the spell that it stops is worth more than a blow', () => {
    const table = skirmish({ ...SORCERER, spellcraft: 20 }, ['Fireball'], []);
    table.add('Squire', { side: 'party', maxHp: 40 });
    table.add('Efreet', { maxHp: 40, defences: 'immune fire', ...SORCERER }, [
      starterSpell('Fireball'),
    ]);
    expect(logOf(table)).toContain('Hero counters Fireball with Fireball.');
    expect(
      reportOn(table, 5).fighters.find(({ name }) => name === 'Efreet').disrupted,
    ).toBeGreaterThanOrEqual(1);
  });

  test.each(['Fireball', 'Dispel magic'])('%s counts as used when it counters', (name) => {
    const table = skirmish({ ...SORCERER, spellcraft: 20 }, [name], []);
    table.add('Squire', { side: 'party', maxHp: 40 });
    table.add('Efreet', { maxHp: 40, defences: 'immune fire', ...SORCERER }, [
      starterSpell('Fireball'),
    ]);
    expect(reportOn(table, 5).unused).toEqual([]);
  });

  test('on a map, the way goes round a wall at the creature’s speed', () => {
    const table = skirmish({ speed: '15 ft.' }, [], [['Imp', 3]]);
    table.run({ type: 'editSheet', id: table.id('Imp'), values: { speed: '0 ft.' } });
    table.drawMap(
      `H#i
       .#.
       .#.
       .#.
       .#.
       ...`,
      { H: 'Hero', i: 'Imp' },
    );
    expect(heroDoes(logOf(table)).slice(0, 3)).toEqual([
      'Hero moves 25 ft.',
      'Hero moves 20 ft.',
      'Hero attacks Imp.',
    ]);
    expect(heroDoes(logOf(table, { usesMap: false }))[0]).toBe('Hero attacks Imp.');
  });

  test('on a map, an area catches those in its shape', () => {
    const table = skirmish(SORCERER, ['Lightning bolt']);
    table.drawMap(
      `H...o..h
       ........
       ........
       ..i.....`,
      { H: 'Hero', o: 'Ogre', i: 'Imp', h: 'Hag' },
    );
    expect(heroDoes(logOf(table))[0]).toMatch(
      /^Hero casts Lightning bolt on (Ogre and Hag|Hag and Ogre)\.$/,
    );
  });

  test('it goes on from an open question, which each run answers with its own dice', () => {
    const table = skirmish({ melee: 'mace +40 (1d100)' });
    table.start({ Hero: 20, Ogre: 3, Imp: 2, Hag: 1 });
    table.act('Hero', 'Mace', { target: table.id('Ogre') });
    table.roll(10);
    const blows = [0, 1, 2, 3].map((run) =>
      logOf(table, {}, run).find((line) => line.startsWith('Ogre takes')),
    );
    expect(new Set(blows).size).toBeGreaterThan(1);
  });
});

describe('the report', () => {
  test('says who dealt the damage, what is left, and what was not used', () => {
    const { fighters, unused, verdict } = reportOn(
      skirmish(SORCERER, ['Fireball', 'Alarm', 'Ray of frost'], [['Imp', 1]]),
      20,
      { partySpending: 'never' },
    );
    expect(verdict).toBe('The party wins every time, and nobody drops.');
    expect(fighters[0]).toMatchObject({
      name: 'Hero',
      damage: 1,
      dropChance: 0,
      pools: [{ left: fighters[0].pools[0].max }],
    });
    expect(unused[0]).toMatchObject({
      name: 'Hero',
      couldNotUse: ['Alarm'],
      neverChosen: expect.arrayContaining(['Fireball']),
    });
  });

  test('tells a spell that is beyond its caster from one that was passed over', () => {
    const table = new Table('adventures-edge');
    const pyre = { name: 'Pyre', level: 6, delivery: 'directed', amount: '6d6', learned: true };
    table.add('Mage', { side: 'party', casterLevel: 2, melee: 'staff +2 (1d4)' }, [pyre]);
    table.add('Rat', { melee: 'bite +2 (1d4)' });
    expect(unusedText(reportOn(table, 1).unused[0])).toBe('Had no way to cast Pyre.');
  });

  test('tells a spell that was not prepared from one that was passed over', () => {
    const textFor = (unprepared) => {
      const classes = [{ class: 'wizard', level: 5, ability: 18, unprepared }];
      const table = skirmish({ classes }, ['Magic missile', 'Fireball']);
      return unusedText(reportOn(table, 1, { partySpending: 'never' }).unused[0]);
    };
    expect([false, true].map(textFor)).toEqual([
      'Had no way to cast Magic missile or Fireball.',
      'Never chose Magic missile and Fireball.',
    ]);
  });

  test('a fight that nobody can win is undecided after 50 rounds', () => {
    const table = new Table('edrilia');
    for (const side of ['party', 'foes'])
      table.add(side, { side, melee: 'club +5 (1d4)', defences: 'DR 30/-' });
    expect(reportOn(table, 3)).toMatchObject({
      undecided: 3,
      meanRounds: 50,
      verdict: 'Neither side ever wins.',
    });
  });

  test.each([
    [
      { wins: 0.91, someoneDies: 0.16 },
      'The party wins 9 times in 10, and someone dies in 1 fight of 6.',
    ],
    [
      { wins: 0.998, someoneDrops: 0.7 },
      'The party wins more than 99 times in 100, and someone drops in 7 fights of 10.',
    ],
    [
      { wins: 0.05, someoneDies: 0.97 },
      'The party wins once in 20, and someone dies in nearly every fight.',
    ],
    [{ wins: 0.03 }, 'The party wins 3 times in 100, and nobody drops.'],
    [{ wins: 0.97 }, 'The party wins 97 times in 100, and nobody drops.'],
    [{ wins: 0.2 }, 'The party wins twice in 10, and nobody drops.'],
    [
      { wins: 0.5, undecided: 0.25 },
      'The party wins 5 times in 10, nobody wins in 1 fight of 4, and nobody drops.',
    ],
  ])('puts %o in a sentence', (chances, sentence) => {
    expect(verdictOf({ undecided: 0, someoneDrops: 0, someoneDies: 0, ...chances })).toBe(sentence);
  });
});

describe('variants', () => {
  test('a rested party has its hit points and its prepared spells back, also in the middle of a fight', () => {
    const sample = playSample(GAMES[0]);
    const { world } = rehearsalOf(sample, { rested: true }).scene;
    const prepared = ({ counters }) =>
      Object.entries(counters).find(([key]) =>
        key.startsWith(`prepared/${sample.spellId('Mother Ysolde', 'Bless')}`),
      )[1];
    const [brannoch, ysolde, sexton] = sample.ids('Brannoch', 'Mother Ysolde', 'The Sexton');
    expect([sample.world.vitals(brannoch).hp, world.vitals(brannoch).hp]).toEqual([56, 61]);
    expect([prepared(sample.world.vitals(ysolde)), prepared(world.vitals(ysolde))]).toEqual([1, 2]);
    expect(world.vitals(sexton)).toBe(sample.world.vitals(sexton));
  });

  test('foes can be left out or added, and the title says so', () => {
    const table = skirmish();
    const values = { [keyOf(table, 'Ogre')]: 3, [keyOf(table, 'Imp')]: 0, rested: true };
    expect(rehearsalOf(table, values).briefing.fighters.map(({ name }) => name)).toEqual([
      'Hero',
      'Ogre',
      'Hag',
      'Ogre 2',
      'Ogre 3',
    ]);
    expect(variantTitle(table.world, values)).toBe('2 × Ogre more, without Imp, a rested party');
  });

  test('a house rule counts, whether it is the campaign’s or the variant’s', () => {
    const table = new Table('adventures-edge');
    table.add('Knight', { side: 'party', maxHp: 6, armour: 9, melee: 'sword +2 (1d4)' });
    table.add('Rat', { maxHp: 12, melee: 'bite +9 (1d4)' });
    expect(reportOn(table, 30).partyWins).toBe(30);
    const bare = reportOn(table, 30, { 'rule/armourSubtracts': false });
    expect(bare.partyWins).toBeLessThan(10);
    table.houseRules({ armourSubtracts: false });
    expect(reportOn(table, 30)).toEqual(bare);
  });
});

describe('bad input gets one sentence', () => {
  test('an empty side, or one that is down', () => {
    const table = skirmish({}, [], []);
    expect(() => rehearsalOf(table)).toThrow(
      'First encounter has no foe in it, so there is no fight to rehearse.',
    );
    table.add('Imp');
    table.hurt(11, 'Imp');
    expect(() => rehearsalOf(table)).toThrow('Every foe in First encounter is down already');
  });

  test('a side that can do nothing is refused, and one such creature is named', () => {
    const table = skirmish({}, [], []);
    table.add('Scarecrow');
    const sentence = 'Scarecrow has no attack, spell or ability that a rehearsal can fight with.';
    expect(() => rehearsalOf(table)).toThrow(sentence);
    table.add('Crow', { melee: 'beak +1 (1d2)' });
    expect(reportOn(table, 1).warnings).toEqual([sentence]);
  });

  test('a crowd', () => {
    const table = skirmish();
    expect(() => rehearsalOf(table, { [keyOf(table, 'Imp')]: 98 })).toThrow(
      'A rehearsal takes 100 creatures at most, and this has 101.',
    );
  });
});

/** What Ash's spell is expected to do to Birch. */
function deedOf(name, birch = {}) {
  const table = holding(name, 17, { melee: 'club +5 (1d6)', ...birch });
  const { outlook } = deedsOf(table.world, table.id('Ash')).find(({ spell }) => spell);
  return outlook(table.id('Birch'));
}

describe('a spell is weighed by what it does to its target', () => {
  test.each([
    ['Explosive runes', 'waits to be read'],
    ['Prismatic wall', 'has to be walked into'],
    ['Spike growth', 'has to be walked on'],
    ['Spectral hand', 'hurts its caster'],
    ['Produce flame', 'has still to be thrown'],
    ['Bless', 'is for friends'],
  ])('%s does nothing to a foe, since it %s', (name) =>
    expect(Object.values(deedOf(name))).toEqual([0, 0, 0, 0, 0]),
  );

  test.each(['Ray of enfeeblement', 'Touch of idiocy', 'Poison', 'Prismatic spray'])(
    '%s does harm',
    (name) => expect(harms(deedOf(name))).toBe(true),
  );

  test('each part has its own odds and its own length', () => {
    // DC 12: the 1d8 is certain, and 11 faces in 20 are stunned for a round.
    const { damage, stopped } = deedOf('Sound burst', { fort: 0 });
    expect(damage).toBeCloseTo(4.5);
    expect(stopped).toBeCloseTo(0.55);
  });

  test('what can be used again counts once', () =>
    expect(deedOf('Call lightning', { ref: 0 }).damage).toBeCloseTo(10.5 * (0.6 + 0.4 / 2)));

  test('Hit Dice are those of the target', () => {
    expect(deedOf('Cloudkill', { hitDice: '2d8', maxHp: 9 }).damage).toBe(9);
    expect(deedOf('Cloudkill', { hitDice: '9d8' })).toMatchObject({ damage: 0, hindered: 3 });
  });
});

describe('a spell that both helps and hinders', () => {
  test.each([
    'Etherealness',
    'Enlarge person',
    'Rage',
    'Polymorph',
    'Sequester',
    'Lesser restoration',
  ])('%s is no attack', (name) => expect(harms(deedOf(name))).toBe(false));

  test.each(['Baleful polymorph', 'Prayer'])('%s is one', (name) =>
    expect(harms(deedOf(name))).toBe(true),
  );
});

test('a caster who has prepared nothing is named, and one who need not prepare is not', () => {
  const warningsFor = (entry) =>
    reportOn(skirmish({ classes: [{ level: 5, ability: 18, ...entry }] }, ['Fireball']), 1)
      .warnings;
  expect(warningsFor({ class: 'wizard' })).toEqual([
    'Hero has no spells prepared, so the figures leave those out. Press Prepare spells on the Downtime screen, and rehearse again.',
  ]);
  expect(warningsFor({ class: 'wizard', unprepared: true })).toEqual([]);
  expect(warningsFor({ class: 'sorcerer' })).toEqual([]);
});

/** What a starter of another game is expected to do to a friend. */
function starterOutlook(game, name) {
  const table = new Table(game);
  const { values } = table.ruleset.starters.find((entry) => entry.values.name === name);
  table.add('Ash', { side: 'party', maxHp: 20 }, [values]);
  const { outlook } = deedsOf(table.world, table.id('Ash')).find(({ spell }) => spell);
  return outlook(table.id('Ash'));
}

test('Spell Law’s haste is for friends', () =>
  expect(helps(starterOutlook('spell-law', 'Quicken'))).toBe(true));

describe('nothing is presumed that the sheets do not say', () => {
  const innate = (name) => ({ ...starterSpell(name), class: 'innate' });
  function mageWith(name, spell = innate(name)) {
    const table = new Table('edrilia');
    const mage = { side: 'party', maxHp: 50, innateLevel: 10, melee: 'mace +0 (1d2)' };
    table.add('Hero', mage, [spell]);
    table.add('Ogre', { maxHp: 30, melee: 'claw +9 (1d8+9)' });
    return table;
  }

  test.each(['Shatter', 'Dismissal', 'Banishment', 'Heal mount', 'Animate dead', 'Giant vermin'])(
    '%s is of no use',
    (name) => expect(reportOn(mageWith(name), 1).unused[0].couldNotUse).toEqual([name]),
  );

  /** With another name, and other words for each question and option. */
  function reworded(name) {
    const words = (key, value) => (key === 'question' || key === 'label' ? `${value}!` : value);
    return { ...JSON.parse(JSON.stringify(innate(name), words)), name: 'Other' };
  }

  test.each(['Shatter', 'Dismissal', 'Rusting grasp', 'Heal mount', 'Animate dead'])(
    '%s is weighed the same in other words',
    (name) => {
      const weighed = ({ world }, [hero, ogre] = world.living()) =>
        [hero, ogre].map(deedsOf(world, hero).find(({ spell }) => spell).outlook);
      expect(weighed(mageWith(name, reworded(name)))).toEqual(weighed(mageWith(name)));
    },
  );

  test('a name alone presumes nothing', () =>
    expect(logOf(mageWith('', { ...innate('Magic missile'), name: 'Animate dead' }))).toContain(
      'Hero casts Animate dead on Ogre.',
    ));

  test('the answer does not go by its words', () =>
    expect(logOf(mageWith('', reworded('Transmute rock to mud')))).toContain(
      'Other: The ground!.',
    ));

  test('the answer is the one that was weighed', () =>
    expect(logOf(mageWith('Transmute rock to mud'))).toContain(
      'Transmute rock to mud: The ground.',
    ));
});

describe('no turn goes on what decides nothing in a fight', () => {
  test.each(['Expeditious retreat', 'Longstrider', "Heroes' feast", 'Nightmare', 'Create undead'])(
    '%s is named as unusable',
    (name) => expect(reportOn(skirmish(SORCERER, [name]), 1).unused[0].couldNotUse).toEqual([name]),
  );

  test.each(['Restless Nights', 'Ley Draught'])('%s, which bears on meditation', (name) =>
    expect(Object.values(starterOutlook('spell-law', name))).toEqual([0, 0, 0, 0, 0]),
  );
});

test('what rides on a hit is named if it is left to the GM, and only then', () => {
  const table = skirmish({}, [], []);
  table.add('Eel', {
    maxHp: 30,
    melee: 'bite +5 (1d4 plus slime and trip), 2 fins +5 (1d2 plus slime)',
  });
  table.add('Gnats', { maxHp: 30, melee: 'swarm (1d6)', abilities: 'Distraction (DC 12)' });
  expect(reportOn(table, 1).unused).toEqual([
    { name: 'Eel', side: 'foes', couldNotUse: ['Slime'], inVain: [], neverChosen: [], lacking: [] },
  ]);
});

describe('what takes no turn of its own is named if it does nothing in a rehearsal', () => {
  function notUsedBy(sheet, table = skirmish({ creatureType: 'NG Medium humanoid' }, [], [])) {
    table.add('Foe', { maxHp: 30, melee: 'slam +5 (1d6)', ...sheet });
    return reportOn(table, 1).unused.find(({ name }) => name === 'Foe')?.couldNotUse ?? [];
  }
  const carrying = (name, course) => ({
    melee: `slam +5 (1d6 plus ${name})`,
    abilities: `${name}: slam-injury; save Fort DC 16; ${course}`,
  });

  test.each([
    [carrying('Tomb rot', 'onset 1 minute; frequency 1/day; effect 1d6 Con'), ['Tomb rot']],
    [carrying('Poison', 'frequency 1/minute for 2 minutes; initial effect sleep'), ['Poison']],
    [carrying('Poison', 'frequency 1/round for 4 rounds; effect 1d2 Str'), []],
    [carrying('Poison', 'frequency 1/minute for 4 minutes; effect 1d2 Str'), []],
    [{ melee: '+1 vorpal axe +5 (1d8+1)' }, ['Vorpal']],
    [{ abilities: 'pounce, powerful charge (slam, 2d6)' }, ['Pounce', 'Powerful charge']],
    [{ abilities: 'constrict (1d6)' }, ['Constrict']],
    [{ abilities: 'constrict (1d6), sneak attack +1d6', melee: 'slam +5 (1d6 plus grab)' }, []],
    [{ abilities: 'favored enemy (undead +2)' }, []],
    [{ abilities: 'Spines: Whoever strikes it takes 1d6 piercing damage.' }, []],
    [{ abilities: 'Wisdom drain', melee: 'touch +5 (1d4 Wisdom drain)' }, []],
  ])('%o: %o', (sheet, names) => expect(notUsedBy(sheet)).toEqual(names));

  test('whichever of its foes it bears on', () => {
    const table = skirmish({}, [], []);
    table.add('Shade', { side: 'party', creatureType: 'NE Medium undead' });
    expect(notUsedBy({ melee: '+1 disrupting mace +5 (1d8+1)' }, table)).toEqual(['Disruption']);
  });

  test.each(GAMES.map(({ ruleset }) => ruleset.id))('in %s too', (game) => {
    const table = new Table(game);
    table.add('Hero', { side: 'party', melee: 'club +5 (1d4)' });
    expect(notUsedBy({ melee: 'bite +5 (1d4 plus slime)' }, table)).toEqual(['Slime']);
  });

  test.for([
    ['Mummy', 'Mummy Rot'],
    ['Ghoul', 'Disease'],
    ['Drow', 'Poison Use'],
    ['Cat, Leopard', 'Pounce'],
  ])('PSRD’s %s has %s', ([name, ability], { skip }) => {
    skip(!hasPsrd, PSRD_ABSENT);
    const record = psrdFile('bestiary').find((each) => each.name === name);
    const [{ melee, ranged = '', abilities }] = valuesFrom(JSON.stringify([record]));
    expect(notUsedBy({ melee, ranged, abilities })).toContain(ability);
  });
});

test('a variant says when its difference is within the margin of error', () => {
  const always = { winChance: 1, winInterval: [0.963, 1] };
  expect(
    [
      always,
      { winChance: 0.99, winInterval: [0.946, 0.998] },
      { winChance: 0.65, winInterval: [0.553, 0.736] },
    ].map((variant) => differenceText(variant, always)),
  ).toEqual([null, '−1 point, may be luck', '−35 points']);
});
