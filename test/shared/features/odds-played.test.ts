import { describe, expect, test } from 'vitest';
import { offersFor } from '../../../shared/app/offers';
import { checksOf, optionOdds } from '../../../shared/features/odds/requests';
import { bridge, DART, HEX, LANCE } from '../../support/edge';
import { duelling, incoming, pushOrb, rivals, SPELLS } from '../../support/edrilia';
import { seeded } from '../../support/random-gm';
import { barrow, CHARM, GLOW, parrying } from '../../support/spell-law';
import { Table } from '../../support/table';

const PLAYS = 600;

/** Plays on from where the table stands, many times, with real dice and the real machines. */
function expectAgreement(table, odds, play, plays = PLAYS) {
  const random = seeded(20262);
  const { state } = table;
  const counts = new Map();
  table.rollDie = (sides) => 1 + Math.floor(random() * sides);
  for (let run = 0; run < plays; run += 1) {
    table.state = state;
    table.entries.length = 0;
    const outcome = play();
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  expect(odds.map(({ id }) => id)).toEqual(expect.arrayContaining([...counts.keys()]));
  for (const { id, chance } of odds) {
    const fourSigma = chance === 0 ? 0 : 4 * Math.sqrt(plays * chance * (1 - chance)) + 1;
    expect(Math.abs((counts.get(id) ?? 0) - plays * chance), id).toBeLessThanOrEqual(fourSigma);
  }
}

function checked(table, id, values) {
  return checksOf(table.ruleset)
    .find((check) => check.id === id)
    .odds(values, table.world.houseRules);
}

function previewed(table, name, label, values) {
  const offer = offersFor(table.world, table.id(name)).find((other) => other.label === label);
  return offer.preview(values).forecasts;
}

/** Has the open roll rolled, and returns the outcome that the log recorded for it. */
function rolled(table) {
  const logged = table.entries.length;
  table.answer();
  return table.entries.slice(logged).flatMap(({ rolls }) => rolls)[0].outcome;
}

const said = (table, text) => table.log.some((line) => line.includes(text));

describe('Adventure’s Edge', () => {
  test('edge.cast', () => {
    const table = bridge([DART]);
    table.cast('Mage', 'Dart', ['Brute'], { noVoice: true });
    const odds = checked(table, 'edge.cast', { level: 1, bonus: 8, missing: 1, defense: 16 });
    expectAgreement(table, odds, () => rolled(table));
  });

  test('edge.concentration, on an edited mishap table', () => {
    const mishaps = [
      { from: 1, to: 15, label: 'Fizzle' },
      { from: 16, to: 20, label: 'Boom' },
    ];
    const table = bridge([LANCE], {}, { mishaps });
    table.cast('Mage', 'Lance', ['Brute']);
    table.hurt(1, 'Mage');
    table.next(2);
    const odds = checked(table, 'edge.concentration', { level: 5, bonus: 6 });
    expect(odds.find(({ id }) => id === 'boom').chance).toBeCloseTo(0.65 / 4, 12);
    expectAgreement(table, odds, () => (rolled(table) === 'pass' ? 'holds' : rolled(table)));
  });

  test('edge.dispel, which is also what the cast form shows', () => {
    const table = bridge([{ ...HEX, name: 'Unpick', interaction: 'dispel' }], { spellAttack: 4 });
    table.afflict('Brute', 'Veil', { spellLevel: 1 });
    const odds = checked(table, 'edge.dispel', { level: 2, target: 1, bonus: 4 });
    expect(previewed(table, 'Mage', 'Unpick', {})[0].odds).toEqual(odds);
    table.act('Mage', 'Unpick');
    expectAgreement(table, odds, () => {
      if (rolled(table) === 'mishap') return 'mishap';
      table.answer();
      return table.effects('Brute').length === 0 ? 'dispelled' : 'no-effect';
    });
  });

  test('the cast form moves as a component is dropped', () => {
    const table = bridge([{ ...HEX, level: 3 }]);
    const chances = (values) =>
      previewed(table, 'Mage', 'Hex', values)[0].odds.map(({ id, chance }) => [
        id,
        Number(chance.toFixed(9)),
      ]);
    expect(chances({})).toEqual([
      ['mishap', 0],
      ['success', 1],
    ]);
    expect(chances({ noVoice: true })).toEqual([
      ['mishap', 0.36],
      ['success', 0.64],
    ]);
  });
});

describe('Edrilia', () => {
  test.each(['holds', 'again'])('edrilia.duel and its length, when a tie %s', (duelTie) => {
    const table = duelling({ duelTie, duelZones: '3' });
    pushOrb(table, 'left', 1);
    const odds = checked(table, 'edrilia.duel', { a: 7, b: 5, orb: -1 });
    const { history, rounds } = table.duel.prospects;
    expect(history.at(-1)).toBe(odds[0].chance);
    let turns = 0;
    expectAgreement(
      table,
      odds,
      () => {
        while (table.title !== 'Detonation') {
          if (table.open) table.answer();
          else {
            table.next();
            turns += Number(table.open !== null);
          }
        }
        return table.title && table.duel.ending.at === 'right' ? 'a-wins' : 'b-wins';
      },
      300,
    );
    // The length of this duel has a standard deviation of under 1.6 rounds.
    expect(Math.abs(turns / 2 / 300 - rounds)).toBeLessThan((4 * 1.6) / Math.sqrt(300));
  });

  test('a duellist who cannot act cannot win, and the stage says what it assumes', () => {
    const table = duelling();
    table.afflict('Mordant', 'stunned');
    expect(table.duel.prospects).toMatchObject({
      chances: { left: 'cannot fail', right: 'cannot win' },
      rounds: 1.5,
      assumption: expect.stringContaining('Mordant stays unable to act'),
    });
  });

  test('edrilia.counter, which is also what the counterspeller is shown', () => {
    const table = incoming([SPELLS.lightningBolt]);
    const odds = checked(table, 'edrilia.counter', { level: 3, bonus: 12, loop: true });
    const { identify } = optionOdds(table.world, {});
    expect(identify.odds).toEqual(odds);
    expect(identify.note).toBe(
      'Ilse’s chance in a loop: 77%. The loser takes 12d6 and is thrown 60 ft.',
    );
    expect(optionOdds(table.world, { feet: 55 }).identify.odds).toEqual(
      checked(table, 'edrilia.counter', { level: 3, bonus: 12 }),
    );
    table.answer();
    expectAgreement(table, odds, () => {
      if (rolled(table) === 'fail') return 'unidentified';
      table.answer();
      table.answer();
      return table.duel ? 'feedback-loop' : 'countered';
    });
  });

  test('edrilia.dispel', () => {
    const table = incoming([SPELLS.dispelMagic]);
    table.choose('Dispel it unseen');
    const odds = checked(table, 'edrilia.dispel', { a: 7, b: 5 });
    expect(Object.values(optionOdds(table.world, {}))[0].odds).toEqual(odds);
    table.answer();
    expectAgreement(table, odds, () => {
      table.answer();
      return said(table, 'dispels') ? 'countered' : 'failed';
    });
  });

  test('edrilia.concentration', () => {
    const table = rivals([SPELLS.summonMonster]);
    table.cast('Ilse', 'Summon monster II');
    table.hurt(9, 'Ilse');
    const odds = checked(table, 'edrilia.concentration', { level: 2, bonus: 11, damage: 9 });
    expectAgreement(table, odds, () => {
      table.answer();
      return table.chips('Ilse').includes('Casting Summon monster II') ? 'holds' : 'fails';
    });
  });

  test('the cast form follows a defensive touch spell to its save', () => {
    const table = rivals([
      {
        name: 'Hold person',
        level: 2,
        attack: true,
        save: 'will',
        condition: 'paralyzed',
        length: 7,
      },
    ]);
    const values = { targets: table.ids('Guard'), defensive: true };
    const [{ odds }] = previewed(table, 'Ilse', 'Hold person', values);
    table.act('Ilse', 'Hold person', values);
    expectAgreement(table, odds, () => {
      while (table.open) table.answer();
      if (table.effects('Guard').length > 0) return 'affected';
      return said(table, 'saves') ? 'saves' : said(table, 'misses') ? 'miss' : 'lost';
    });
  });
});

describe('Spell Law', () => {
  const thenFailure = (table, outcome) =>
    table.title === 'Spell failure' ? rolled(table) : outcome;

  test('law.esf, with a changed multiplier', () => {
    const table = barrow([GLOW], { armour: 'metal' });
    table.houseRules({ riskMultiplier: 1 });
    table.cast('Mage', 'Glow');
    expectAgreement(table, checked(table, 'law.esf', { risk: 40 }), () => {
      table.answer();
      return thenFailure(table, 'cast');
    });
  });

  test('law.silent', () => {
    const table = barrow([GLOW], { masteries: [{ skill: 'mental spell', bonus: 30 }] });
    table.cast('Mage', 'Glow', [], { silent: true });
    expectAgreement(table, checked(table, 'law.silent', { level: 2, bonus: 30 }), () =>
      thenFailure(table, rolled(table)),
    );
  });

  test('law.mastery', () => {
    const table = barrow([GLOW], { masteries: [{ skill: 'flourish', bonus: 10 }] });
    table.cast('Mage', 'Glow', [], { mastery: '0' });
    expectAgreement(table, checked(table, 'law.mastery', { bonus: 10 }), () =>
      thenFailure(table, rolled(table)),
    );
  });

  test('law.parry', () => {
    const table = parrying({ channeling: 80, realm: 'mentalism' });
    const odds = checked(table, 'law.parry', { level: 10, bonus: 80, foreign: true });
    expectAgreement(table, odds, () => rolled(table));
  });

  test('law.meditate', () => {
    const table = barrow([GLOW], { meditation: 20 });
    table.run({ type: 'endFight' });
    table.act('Mage', 'Meditate');
    expectAgreement(table, checked(table, 'law.meditate', { bonus: 20 }), () => rolled(table));
  });

  test('law.resist', () => {
    const table = barrow([CHARM], {}, { resistance: 10 });
    table.cast('Mage', 'Charm', ['Foe']);
    table.roll(50);
    table.answer();
    const odds = checked(table, 'law.resist', { attack: 10, target: 5, bonus: 10 });
    expectAgreement(table, odds, () => {
      table.answer();
      return table.effects('Foe').length > 0 ? 'affected' : 'resists';
    });
  });

  test('a hasted caster is not shown a rush that gains no turn', () => {
    const table = barrow([{ ...GLOW, level: 9 }]);
    table.afflict('Mage', 'hasted');
    const titlesAt = (early) =>
      previewed(table, 'Mage', 'Glow', { early }).map(({ title }) => title);
    expect(titlesAt('0')).toEqual(['Now · risk 25', '1 round later · risk 0']);
    expect(titlesAt('2')).toContain('Now · risk 50');
  });

  test('the cast form sets now beside later, each of them a whole attempt', () => {
    const table = barrow([{ ...GLOW, level: 9 }], {
      masteries: [{ skill: 'flourish', bonus: 10 }],
    });
    table.houseRules({ riskMultiplier: 0, fumbleUpTo: 20 });
    const values = { early: '2', mastery: '0' };
    const forecasts = previewed(table, 'Mage', 'Glow', values);
    expect(forecasts.map(({ title, chosen }) => [title, chosen])).toEqual([
      ['Now · risk 50', true],
      ['1 round later · risk 25', false],
      ['2 rounds later · risk 0', false],
    ]);
    table.run({ type: 'endFight' });
    table.act('Mage', 'Glow', values);
    expectAgreement(
      table,
      forecasts[0].odds,
      () => {
        const titles = [];
        for (; table.open; table.answer()) titles.push(table.title);
        if (table.effects('Mage').includes('Glow'))
          return titles.includes('Spell failure') ? 'shaken' : 'cast';
        return titles.at(-1).includes('critical') ? 'critical' : 'lost';
      },
      2000,
    );
  });
});

describe('Adventum', () => {
  function workshop() {
    const table = new Table('adventum');
    const parts = [{ name: 'Spark', tier: 4, does: 'other' }];
    table.add('Witch', { side: 'party', maxHp: 999, clever: 4, parts }, [{ name: 'Hum' }]);
    return table;
  }

  test('adventum.cast', () => {
    const table = workshop();
    table.act('Witch', 'Hum');
    expectAgreement(table, checked(table, 'adventum.cast', { bonus: 4 }), () => rolled(table));
  });

  test('adventum.craft', () => {
    const table = workshop();
    table.act('Witch', 'Craft a spell', { name: 'New', effects: ['0'] });
    const odds = checked(table, 'adventum.craft', { bonus: 4, range: 1, tiers: 4 });
    expectAgreement(table, odds, () => rolled(table));
  });

  test('adventum.side-effects, and the chance of each that a snag shows', () => {
    const table = workshop();
    table.act('Witch', 'Hum');
    table.roll(8);
    // Escaping one of five effects has the chance x = 4/6 + x²/6, which is 3 − √5.
    const { odds } = optionOdds(table.world, {})['side-effect'];
    expect(odds.map(({ chance }) => chance)).toEqual(
      Array(5).fill(expect.closeTo(Math.sqrt(5) - 2, 9)),
    );
    table.answer();
    expectAgreement(table, checked(table, 'adventum.side-effects', {}), () => {
      while (table.open) table.answer();
      return String(table.log.filter((line) => /^Side effect: (?!Complex)/.test(line)).length);
    });
  });
});
