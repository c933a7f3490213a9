import { readFileSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { sentenceOf } from '../../shared/actions/reading/sentence';
import { recap } from '../../shared/features/log/recap';
import { scratchPath } from '../support/files';
import { openCopy } from './storage';
import { fixture } from './versions';

// What the file holds is told in recording/leftovers.ts.
const LEFTOVERS = fixture(1, 'edrilia-leftovers.spellclock');

const opened = (path = LEFTOVERS) => openCopy(path, () => 1);
const picturesIn = ({ file }) => file.connection.all('SELECT id FROM images').length;

function recapOf(campaign, audience) {
  const ids = campaign.file.loggedEncounterIds();
  return recap(campaign.world, ids, (id) => campaign.entries(id), audience);
}

test('drops the picture that nothing reaches, and keeps each other one for as long as something does', () => {
  const campaign = opened();
  expect(picturesIn(campaign)).toBe(2);
  const shown = new Set();
  for (; campaign.view().undo; campaign.undo()) {
    for (const { portraitId } of campaign.world.state.sheet.values()) shown.add(portraitId);
  }
  const ids = [...shown].filter(Boolean);
  expect(ids.map((id) => campaign.file.pictures.read(id).length > 0)).toEqual([true, true]);
  campaign.execute({ type: 'roll', formula: '1' });
  expect(picturesIn(campaign)).toBe(0);
});

test('brings a deleted encounter back into the recap, under its name', () => {
  expect(recapOf(opened(), 'gm')).toMatch(/## The road[^]*## The cellar[^]*Rat[^]*## The ambush/);
});

test('keeps from the players whoever left while hidden, and whatever was only prepared', () => {
  const text = recapOf(opened(), 'players');
  expect(text).toContain('Bandit');
  expect(text).not.toMatch(/Lurker|Ogre/);
});

test('opens a file whose history is damaged, and keeps all its pictures', () => {
  const path = scratchPath();
  writeFileSync(path, readFileSync(LEFTOVERS));
  new Database(path).exec('UPDATE changes SET images = zeroblob(9) WHERE step = 3').close();
  expect(picturesIn(opened(path))).toBe(3);
});

test('gives every spell its action, on sheets and in flight, at each step of history', () => {
  const campaign = opened(fixture(1, 'cases/edrilia-sample.spellclock'));
  const words = new Set();
  for (; campaign.view().undo; campaign.undo()) {
    const { state, ruleset } = campaign.world;
    const flying = [...state.casting.values()].flatMap(({ context }) => context.cast?.spell ?? []);
    for (const { name, action } of [
      ...[...state.sheet.values()].flatMap(({ spells }) => spells),
      ...flying,
    ])
      words.add(`${name}: ${sentenceOf(ruleset, action)}`);
  }
  expect([...words].filter((line) => /^(Fireball|Dispel magic|Summon)/.test(line)).sort()).toEqual([
    'Dispel magic: ends a spell',
    'Fireball: 1d6 per level (at most 10d6) of fire, Reflex half',
    'Summon monster II: 1 round per level',
  ]);
});
