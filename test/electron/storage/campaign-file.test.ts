import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { OpenCampaign } from '../../../electron/campaign/open-campaign';
import { CampaignFile } from '../../../electron/storage/campaign-file';
import { resultOf } from '../../../shared/kernel/refusal';
import { duelling } from '../../support/edrilia';
import { onDisk, scratchPath } from '../../support/files';
import { fourInOrder } from '../../support/table';

const NEXT = { type: 'nextTurn' };

function messageOnOpening(path) {
  return resultOf(() => new OpenCampaign(CampaignFile.open(path), () => 1)).refusal.message;
}

function tampered(sql) {
  const { campaign, path } = onDisk(fourInOrder().state);
  campaign.close();
  new Database(path).exec(sql).close();
  return path;
}

describe('history', () => {
  test('undo and redo survive a restart in the middle of a chain of questions', () => {
    const table = duelling();
    const saved = onDisk(table.state);
    const targets = table.ids('Ilse', 'Mordant').map((id) => ({ id, share: 'full' }));
    const roller = () => saved.campaign.view().question?.question.rolls[0].label;
    saved.campaign.execute({ type: 'harm', kind: 'damage', amount: '7', targets });
    saved.campaign.execute({ type: 'answer', questionId: saved.campaign.view().question.id });
    saved.reopen();
    expect(roller()).toBe('Mordant');
    saved.campaign.undo();
    saved.reopen();
    expect(roller()).toBe('Ilse');
    saved.campaign.redo();
    expect(roller()).toBe('Mordant');
  });

  test('redo does not roll again', () => {
    const faces = [17, 3];
    const { campaign } = onDisk(fourInOrder().state, () => faces.shift());
    campaign.execute({ type: 'roll', formula: 'd20' });
    campaign.undo();
    expect(campaign.view().log).toEqual([]);
    campaign.redo();
    expect(campaign.view().log.map(({ text }) => text)).toEqual(['1d20 rolls 17.']);
  });

  test('a new step drops what was undone', () => {
    const { campaign } = onDisk(fourInOrder().state);
    campaign.execute(NEXT);
    campaign.undo();
    campaign.execute({ type: 'roll', formula: '4' });
    expect(campaign.view()).toMatchObject({ redo: null, log: [{ text: '4 rolls 4.' }] });
    expect(() => campaign.redo()).toThrow('There is nothing to redo.');
  });

  test.each([
    ['overwritten', "x'00ff00ff'"],
    ['cut short', 'substr(images, 1, 20)'],
  ])('refuses to undo a step that was %s, and plays on', (_what, images) => {
    const { campaign } = onDisk(fourInOrder().state);
    campaign.execute(NEXT);
    const { state } = campaign.world;
    campaign.file.connection.run(`UPDATE changes SET images = ${images}`);
    expect(resultOf(() => campaign.undo()).refusal.message).toContain('damaged');
    expect(campaign.file.readState()).toEqual(state);
    campaign.execute(NEXT);
    campaign.undo();
    expect(campaign.world.state).toEqual(state);
  });

  test('a step that cannot be written is not shown', () => {
    const file = CampaignFile.create(scratchPath(), fourInOrder().state, []);
    const campaign = new OpenCampaign(file, () => 1);
    const before = campaign.view();
    file.connection.run('PRAGMA query_only = ON');
    expect(resultOf(() => campaign.execute(NEXT)).refusal.code).toBe('storage');
    expect(campaign.view()).toEqual(before);
    campaign.close();
  });
});

test('a full disk refuses the step, and play goes on once there is room', () => {
  const saved = onDisk(fourInOrder().state);
  const { campaign } = saved;
  const horde = { type: 'addCombatants', values: { name: 'Rat', count: 200 } };
  const before = campaign.view();
  campaign.file.connection.all('PRAGMA max_page_count = 1');
  expect(() => campaign.execute(horde)).toThrow('The disk is full');
  saved.reopen();
  expect(saved.campaign.view()).toEqual(before);
  saved.campaign.execute(horde);
  expect(saved.campaign.view().rows).toHaveLength(204);
});

describe('opening', () => {
  test.each([4096, 100, 20_000])(
    'refuses a file that lacks its last %i bytes, and leaves it as it was',
    (lost) => {
      const path = tampered('SELECT 1');
      const bytes = readFileSync(path).subarray(0, -lost);
      writeFileSync(path, bytes);
      expect(messageOnOpening(path)).toContain('Restore a backup');
      expect([readFileSync(path).equals(bytes), readdirSync(dirname(path)).length]).toEqual([
        true,
        1,
      ]);
    },
  );

  test('refuses a file in a read-only folder', ({ skip }) => {
    skip(process.platform === 'win32', 'Windows has no read-only folders');
    const path = tampered('SELECT 1');
    const isRoot = process.getuid() === 0;
    chmodSync(path, 0o666);
    chmodSync(dirname(path), 0o555);
    // Root can write anywhere.
    if (isRoot) process.seteuid(65_534);
    try {
      expect(messageOnOpening(path)).toContain('read-only');
    } finally {
      if (isRoot) process.seteuid(0);
      chmodSync(dirname(path), 0o700);
    }
  });

  test('sets write-ahead logging and full syncing each time', () => {
    const { campaign, path } = onDisk(fourInOrder().state);
    campaign.close();
    const file = CampaignFile.open(path);
    const pragma = (name) => file.connection.all(`PRAGMA ${name}`)[0][name];
    expect(['journal_mode', 'synchronous', 'fullfsync', 'application_id'].map(pragma)).toEqual([
      'wal',
      2,
      1,
      0x5370436b,
    ]);
    file.close();
  });

  test.each([
    ['another program’s database', 'PRAGMA application_id = 7', 'not a Spellclock campaign'],
    ['a newer format', 'PRAGMA user_version = 99', 'newer Spellclock'],
    [
      'a newer document',
      "UPDATE documents SET version = 99 WHERE kind = 'sheet'",
      'newer Spellclock',
    ],
    ['a broken log', "INSERT INTO log VALUES (1, 0, 'encounter-1', 1, '{')", 'damaged'],
    ['a broken document', "UPDATE documents SET body = '{' WHERE kind = 'sheet'", 'damaged'],
  ])('refuses %s and leaves it as it was', (_what, sql, message) => {
    const path = tampered(sql);
    const bytes = readFileSync(path);
    expect(messageOnOpening(path)).toContain(message);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test.each(['', 'Dear diary, today the party fought a goblin.'])(
    'refuses a file that holds %j',
    (text) => {
      const path = scratchPath();
      writeFileSync(path, text);
      expect([messageOnOpening(path), readFileSync(path, 'utf8')]).toEqual([
        expect.stringContaining('It is not a Spellclock campaign.'),
        text,
      ]);
    },
  );

  test('refuses a file that is open already', () => {
    const saved = onDisk(fourInOrder().state);
    saved.reopen();
    expect(messageOnOpening(saved.path)).toContain('open in another Spellclock');
  });
});
