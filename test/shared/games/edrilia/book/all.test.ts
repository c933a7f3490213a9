import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIBRARY_CREATURE } from '../../../../../shared/actions/nodes/summon';
import { findingsOf } from '../../../../../shared/actions/reading/findings';
import { decide } from '../../../../../shared/app/decide';
import { readSpell } from '../../../../../shared/features/sheets/sheets';
import { spellKey } from '../../../../../shared/features/library/catalogue';
import { bookSpell, bookSpells } from '../../../../../shared/games/edrilia/content/spells';
import { CLASS_IDS } from '../../../../../shared/games/edrilia/sheet/classes';
import { readPsrd } from '../../../../../shared/importers/psrd';
import { withImages } from '../../../../../shared/kernel/model/state';
import { EDRILIA, holding, reportOn } from '../../../../support/book';
import { REFERENCE_FOLDER } from '../../../../support/files';
import { seeded } from '../../../../support/random-gm';

const SPELLS = bookSpells().map(({ values }) => readSpell(EDRILIA, values()));
const FILE = join(REFERENCE_FOLDER, 'data/psrd/core-spells.json');
const RECORDS = existsSync(FILE) ? readPsrd(JSON.parse(readFileSync(FILE, 'utf8'))).spells : [];

/** Where a starter departs from the lines above its spell's text. Each file says why. */
const BOOK_RULINGS = Object.assign(
  {},
  ...Object.values(import.meta.glob('./rulings/*.ts', { eager: true, import: 'default' })),
);

const LEVEL = 12;
const ROUNDS_IN = { rou: 1, min: 10, hou: 600, day: 14_400 };
const NAMED_RANGES = {
  close: 25 + (5 * LEVEL) / 2,
  medium: 100 + 10 * LEVEL,
  long: 400 + 40 * LEVEL,
  touch: null,
  personal: null,
};

// Each of these gives undefined where the line states no figure, as "see text" does.

function feetIn(range) {
  const [, named, feet, perLevel] =
    /^(?:(close|medium|long|touch|personal)|(?:up to )?(\d+) ?ft\.?(\/level)?)/.exec(range) ?? [];
  return named ? NAMED_RANGES[named] : feet && feet * (perLevel ? LEVEL : 1);
}

function roundsIn(duration) {
  if (/^(?:instantaneous|permanent)(?: \(d\))?$/.test(duration)) return null;
  const [, length, unit, perLevel] =
    /^(\d+|one) (rou|min|hou|day)[a-z.]*( ?\/ ?level)?(?: \(d\)|;| or |$)/.exec(duration) ?? [];
  return length && (Number(length) || 1) * ROUNDS_IN[unit] * (perLevel ? LEVEL : 1);
}

function saveIn(line) {
  if (/^(?:none|no)$|^\w+ \w+ \(harmless(?:, object)?\)$/.test(line)) return null;
  const [, save, onSave] =
    /^(fortitude|reflex|will) (half|negates|partial)(?:$|;| \(see)/.exec(line) ?? [];
  return save && `${save} ${onSave}`;
}

function resistanceIn(line) {
  return /^no$/.test(line) ? false : /^yes\b/.test(line) ? true : undefined;
}

describe.skipIf(RECORDS.length === 0)('against the PSRD', () => {
  test('the book has each spell once, and no other', () => {
    expect(SPELLS.map(({ name }) => spellKey(name)).toSorted()).toEqual(
      RECORDS.map(({ name }) => spellKey(name)).toSorted(),
    );
  });

  test.each(RECORDS)('$name has its facts', (record) => {
    const starter = bookSpell(record.name);
    const report = reportOn(starter.name, LEVEL);
    const line = (key) => (record[key] ?? '').toLowerCase();
    const printed = {
      school: record.school,
      levels: Object.fromEntries(
        Object.entries(record.levels).filter(([id]) => CLASS_IDS.includes(id)),
      ),
      rangeFeet: feetIn(line('range')),
      rounds: roundsIn(line('duration')),
      save: saveIn(line('savingThrow')),
      spellResistance: resistanceIn(line('spellResistance')),
      ...BOOK_RULINGS[starter.name],
    };
    expect({
      ...report,
      school: starter.values().school,
      levels: Object.fromEntries(starter.levels()),
      save: report.save && `${report.save} ${report.onSave}`,
    }).toMatchObject(
      Object.fromEntries(Object.entries(printed).filter(([, fact]) => fact !== undefined)),
    );
  });
});

const VICTIMS = [
  { creatureType: 'CE Medium humanoid', hitDice: '1d8' },
  {
    creatureType: 'LG Large outsider (good)',
    hitDice: '9d10',
    defences: 'SR 15; resist fire 10; DR 5/evil',
  },
  { creatureType: 'NE Medium undead', hitDice: '4d8', maxHp: 20 },
  { creatureType: 'N Small animal', hitDice: '2d8', maxHp: 9, defences: 'evasion' },
  { creatureType: 'N Large construct', hitDice: '14d10', defences: 'immune magic' },
  { side: 'foes' },
];
const TURNS_PLAYED = 6;

/** Casts, plays some turns, and lets years pass. Returns the table, with each change made to it. */
function playOut(name, casterLevel, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const table = holding(name, casterLevel, pick(VICTIMS), { Cedar: pick(VICTIMS) });
  const [before, changes] = [table.state, []];
  const step = (command) => {
    const result = decide(
      EDRILIA,
      table.state,
      command,
      (sides) => 1 + Math.floor(random() * sides),
    );
    expect(result.refusal, `${name} at level ${casterLevel}`).toBeUndefined();
    table.state = result.value.state;
    table.entries.push(...result.value.entries);
    changes.push(result.value.changes);
  };
  table.run = (command) => {
    step(command);
    while (table.open) {
      const { id: questionId, question } = table.open;
      const options = question.options?.filter(({ id }) => id !== LIBRARY_CREATURE);
      step({
        type: 'answer',
        questionId,
        ...(question.kind === 'choice' && { choice: pick(options).id }),
      });
    }
  };

  const isSlow = bookSpell(name).values().rounds > 1;
  if (isSlow) table.run({ type: 'endFight' });
  table.cast('Ash', name, pick([['Birch'], ['Birch', 'Cedar']]), { takesAll: true });
  for (
    let turn = 0;
    turn < TURNS_PLAYED && table.world.isFighting && table.world.living().length > 0;
    turn += 1
  )
    table.next();
  if (table.world.isFighting) table.run({ type: 'endFight' });
  table.run({ type: 'passTime', length: 9999, unit: 'days' });
  return { table, before, changes };
}

describe.each(SPELLS.map((spell, index) => ({ ...spell, index })))(
  '$name',
  ({ name, action, details, index }) => {
    test('has a summary, and does something or says what is left to do', () => {
      expect(details.summary).toMatch(/^[^a-z].{7,}/);
      expect(action).not.toEqual([]);
    });

    test('runs out, and is undone, at any caster level', () => {
      const random = seeded(index);
      for (let casterLevel = 1; casterLevel <= 20; casterLevel += 1) {
        const found = findingsOf(action, { ruleset: EDRILIA, casterLevel, is: null });
        expect(JSON.stringify(found)).not.toMatch(/NaN|undefined|#/);
        const { table, before, changes } = playOut(name, casterLevel, random);
        expect(table.log.join()).not.toMatch(/NaN|undefined|#/);
        expect(
          table.world.effects.filter(({ end }) => end.kind === 'turn' || end.kind === 'clock'),
        ).toEqual([]);
        expect(
          changes.reduceRight((state, made) => withImages(state, made, 'before'), table.state),
        ).toEqual(before);
      }
    });
  },
);
