import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSpell } from '../../../shared/features/sheets/sheets';
import { spellReport } from '../../../shared/games/edrilia/content/library/spell-report';
import { bookSpell } from '../../../shared/games/edrilia/content/spells';
import { EDRILIA, reportOn } from '../../support/book';
import { REFERENCE_FOLDER } from '../../support/files';
import { misread, planFor } from '../../support/imports';

const PAGE = String(misread('spell-page.txt'));

function imported(text, casterLevel = 10) {
  const { entries, preview } = planFor(text);
  const reports = entries.map(({ values }) =>
    spellReport(EDRILIA, readSpell(EDRILIA, values), casterLevel),
  );
  return {
    ...reports[0],
    names: reports.map(({ name }) => name),
    warnings: preview.warnings,
    values: entries[0].values,
  };
}

const saying = (words) => imported(PAGE.replace(/A fan.*/s, words));

describe('a spell as it is printed', () => {
  const LASH = {
    name: 'Cinder Lash',
    rangeFeet: 30,
    area: { shape: 'cone', feet: 30 },
    save: 'reflex',
    onSave: 'half',
    damage: [{ dice: '5d8', type: 'fire', times: 1 }],
    leftToGm: [],
    warnings: [],
  };

  test.each([
    ['as given', PAGE],
    ['without its section headings', PAGE.replace(/^[A-Z]+\n/gm, '')],
    [
      'with colons and blank lines',
      PAGE.replace(/^(School|Range|Area|Duration|Saving Throw)/gm, '\n$1:'),
    ],
    ['in bold', PAGE.replace(/(School|Level|Range|Saving Throw)/g, '**$1**')],
    [
      'with wrapped lines',
      PAGE.replace('druid 4', '\ndruid 4').replace('points of', '\npoints of'),
    ],
  ])('is read %s', (_, text) => {
    expect(imported(text)).toMatchObject({
      ...LASH,
      values: { lists: expect.stringContaining('druid 4'), level: 3 },
    });
  });

  test('stops growing at its maximum', () => {
    expect(imported(PAGE, 20).damage[0].dice).toBe('6d8');
  });

  test('several are read at once', () => {
    expect(imported(`${PAGE}\n${PAGE.replace('Cinder', 'Ash')}`).names).toEqual([
      'Cinder Lash',
      'Ash Lash',
    ]);
  });

  test('a cure is healing', () => {
    expect(
      saying('It cures 2d8 points of damage + 1 point per caster level (maximum +7).'),
    ).toMatchObject({ healing: '2d8+7', damage: [] });
  });

  test('what it says besides its dice is left to the GM', () => {
    expect(saying('It deals 3d6 cold damage. Those who fail are slowed.')).toMatchObject({
      damage: [{ dice: '3d6', type: 'cold' }],
      leftToGm: [expect.stringContaining('slowed')],
    });
  });

  test.each([
    'It deals 1d6 points of fire damage and 1d6 points of cold damage.',
    'It deals 2d6 points of fire damage each round.',
    'It deals 4d6 fire damage. You get one more ray for every four levels.',
  ])('no dice are taken from “%s”', (words) => {
    expect(saying(words)).toMatchObject({
      damage: [],
      warnings: [expect.stringContaining('left to you')],
    });
  });
});

describe('a list over a starter that has steps of its own', () => {
  const row = (cells) => imported(`Spell,Level,Damage,Duration,Saving Throw\n${cells}`);

  test('leaves the steps where it agrees with them', () => {
    expect(row('Scorching ray,3,4d6 fire,instantaneous,none')).toMatchObject({
      ...reportOn('Scorching ray', 10),
      warnings: [],
    });
  });

  test('puts other dice into them', () => {
    expect(row('Scorching ray,2,5d6,,').damage).toEqual([{ dice: '5d6', type: 'fire', times: 2 }]);
  });

  test('puts another duration and save into them, and keeps the rest', () => {
    const { values, ...report } = row('Hold person,3,,2 rounds,Fortitude negates');
    expect(report).toMatchObject({ rounds: 2, save: 'fortitude', conditions: ['paralyzed'] });
    expect(JSON.stringify(values.action)).toContain('humanoid');
  });

  test('says so when its dice take their place', () => {
    expect(row('Magic missile,1,1d6/level,,')).toMatchObject({
      damage: [{ dice: '10d6', times: 1 }],
      warnings: [expect.stringContaining('do not fit')],
    });
  });

  const CORE = join(REFERENCE_FOLDER, 'data/psrd/core-spells.json');
  test.skipIf(!existsSync(CORE))('the book’s own list changes no spell’s steps', () => {
    const changed = planFor(readFileSync(CORE)).entries.filter(
      ({ values }) =>
        JSON.stringify(readSpell(EDRILIA, values).action) !==
        JSON.stringify(readSpell(EDRILIA, bookSpell(values.name).values()).action),
    );
    expect(changed.map(({ values }) => values.name)).toEqual([]);
  });
});
