import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../../../shared/app/rehearsal';
import { reportOf } from '../../../shared/features/rehearsal/report';
import { variantForm, variantTitle } from '../../../shared/features/rehearsal/setup';
import { emptyTally, endingKey } from '../../../shared/features/rehearsal/tally';
import { leaningText, unusedLines } from '../../../shared/features/rehearsal/wording';
import { starterSpell } from '../../../shared/games/edrilia/content/starters/spell-lookup';
import { Table } from '../../support/table';

// Fights that a rehearsal could call safe when they are not.

const FEEBLE = { maxHp: 200, melee: 'claw +0 (1d2)' };
const SORCERER = { classes: [{ class: 'sorcerer', level: 6, ability: 18 }] };

function fight(party, foes) {
  const table = new Table('edrilia');
  for (const [side, fighters] of Object.entries({ party, foes }))
    for (const [name, { spells = [], ...values }] of Object.entries(fighters))
      table.add(
        name,
        { ...FEEBLE, side, ...values },
        spells.map((spell) => starterSpell(spell)),
      );
  return table;
}

const rehearsalOf = ({ state, world }, values = {}) =>
  new Rehearsal({ state, encounterId: world.campaign.encounterId, values, seed: 1 });

function reportOn(table, runs = 5) {
  const rehearsal = rehearsalOf(table);
  return reportOf(rehearsal.briefing, rehearsal.play(0, runs), 1);
}

const linesOf = (table, pattern) =>
  rehearsalOf(table)
    .log(0)
    .map(({ text }) => text)
    .filter((line) => pattern.test(line));

describe('what reaches foes by itself', () => {
  const PAIR = { Ash: { characterLevel: 5 }, Birch: { characterLevel: 5 } };

  test('a gaze reaches all in every round, beside its owner’s attack', () => {
    const table = fight(PAIR, {
      Eye: { abilities: 'Gaze (30 ft., petrified, Fort DC 1 negates)' },
    });
    expect(linesOf(table, /^Eye (uses|attacks)/).slice(0, 4)).toEqual([
      'Eye uses Gaze on Ash and Birch.',
      expect.stringMatching(/^Eye attacks/),
      expect.stringMatching(/^Eye uses Gaze/),
      expect.stringMatching(/^Eye attacks/),
    ]);
  });

  test('a presence reaches each foe once', () => {
    const wyrm = { hitDice: '9d12', abilities: 'Frightful presence (60 ft., DC 5)' };
    expect(linesOf(fight(PAIR, { Wyrm: wyrm }), /^Wyrm uses/)).toEqual([
      'Wyrm uses Frightful presence on Ash and Birch.',
    ]);
  });

  test('on a map, an aura reaches only as far as its line says', () => {
    const table = fight(
      { Ash: {}, Birch: { melee: '', ranged: 'longbow +0 (1d2)' } },
      { Ember: { abilities: 'Fire aura (5 ft., 1d6 fire)', initiativeBonus: 40 } },
    );
    table.drawMap('EA.....B\n........', { E: 'Ember', A: 'Ash', B: 'Birch' });
    expect(linesOf(table, /^Ember uses/)[0]).toBe('Ember uses Fire aura on Ash.');
  });

  test.each([
    'Gaze (30 ft., petrified, Fort DC 99 negates)',
    'Petrifying gaze: Turn to stone permanently, 30 feet, Fortitude DC 99 negates.',
  ])('whoever is turned to stone has dropped, and the run ends: %s', (abilities) => {
    const report = reportOn(fight(PAIR, { Eye: { abilities } }));
    expect(report).toMatchObject({ foesWin: 5, someoneDrops: 1, someoneDies: 0 });
    expect(report.meanRounds).toBeLessThan(3);
  });
});

test('a score that a sheet lacks is named once it is sapped', () => {
  const shadow = { melee: 'incorporeal touch +30 (1d6 Strength damage)' };
  expect(reportOn(fight({ Ash: {} }, { Shade: shadow }), 1).warnings).toEqual([
    'Ash’s sheet has no Strength, so losing it cannot fell them.',
  ]);
  expect(reportOn(fight({ Ash: { strength: 10 } }, { Shade: shadow }), 1)).toMatchObject({
    warnings: [],
    foesWin: 1,
  });
});

test('a spell that the foes are proof against does not make the estimate lean', () => {
  const report = reportOn(
    fight({ Ash: { ...SORCERER, spells: ['Fireball'] } }, { Ember: { defences: 'immune fire' } }),
    1,
  );
  expect(unusedLines(report)).toEqual([
    { who: 'Ash', text: 'Could do nothing to these foes with Fireball.' },
  ]);
  expect(leaningText(report)).toBeNull();
});

test('foes that are alike share a line, and their ability counts once', () => {
  const stirge = { abilities: 'Attach: it clings' };
  const report = reportOn(fight({ Ash: {} }, { 'Stirge 1': stirge, 'Stirge 2': stirge }), 1);
  expect(unusedLines(report)).toEqual([{ who: '2 × Stirge', text: 'Could not use Attach.' }]);
  expect(leaningText(report)).toMatch(/^The foes have 1 spell or ability/);
});

test('nobody is given a spell that a friend has just cast on them', () => {
  const priest = { ...SORCERER, spells: ['Haste'], melee: 'stick -20 (1)' };
  const table = fight(
    { Ash: priest, Birch: priest, Cedar: { melee: 'axe +20 (1d8+9)' } },
    { Ogre: {} },
  );
  const [first] = linesOf(table, /^Round 3|casts Haste.*Cedar/)
    .join('|')
    .split('Round 3');
  expect(first.match(/casts Haste/g)).toHaveLength(1);
});

test('a smite waits for a foe of its alignment', () => {
  const table = fight(
    { Ash: { abilities: 'smite evil 1/day (+2 attack, +5 damage)', melee: 'axe +40 (1d2+40)' } },
    {
      Wolf: { maxHp: 5, creatureType: 'N Medium animal' },
      Imp: { maxHp: 9, creatureType: 'LE Tiny outsider' },
    },
  );
  expect(linesOf(table, /^Ash uses/)).toEqual(['Ash uses Smite evil on Imp.']);
});

describe('the report of some endings', () => {
  function reportOfEndings(leavesDeathToGm, ...endings) {
    const tally = emptyTally();
    for (const [firstRun, [count, rounds, died]] of endings.entries()) {
      const key = endingKey({ result: 'party', rounds, dropped: 1, died });
      tally.endings[key] = { count, firstRun };
      tally.runs += count;
    }
    const briefing = { encounter: '', fighters: [], leavesDeathToGm, tactics: [], warnings: [] };
    return reportOf(briefing, tally, 1);
  }

  test('has a typical run with a death if most have one, at their median length', () => {
    expect(reportOfEndings(false, [30, 4, 0], [25, 5, 1], [20, 7, 1], [25, 9, 1]).typicalRun).toBe(
      2,
    );
  });

  test('does not give a few slain as the risk, in a game that leaves death to the GM', () => {
    const { verdict, warnings, winInterval } = reportOfEndings(true, [75, 3, 0], [25, 3, 1]);
    expect(verdict).toBe('The party wins every time, and someone drops in every fight.');
    expect(warnings).toEqual([expect.stringContaining('only those whom a spell kills outright')]);
    expect(winInterval[1]).toBe(1);
  });
});

test('a variant says when it leaves out every foe, or counts one that has left', () => {
  const table = fight({ Ash: {} }, { Ogre: {} });
  const { key } = variantForm(table.world).fields.find(({ label }) => label === 'Ogre');
  expect(() => rehearsalOf(table, { [key]: 0 })).toThrow('This variant leaves out every foe');
  table.remove('Ogre');
  expect(variantTitle(table.world, { [key]: 2 })).toBe(
    'As it stands (the foe that it counted has left)',
  );
});

test('nobody goes into death throes while alive', () => {
  const balor = { abilities: 'Death throes (100-ft. burst, 100 damage, Reflex DC 33 half)' };
  const table = fight({ Ash: {} }, { Balor: balor });
  expect(linesOf(table, /^Balor uses/)).toEqual([]);
  expect(reportOn(table, 1).unused[0].couldNotUse).toEqual(['Death throes']);
});
