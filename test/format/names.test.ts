import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { duelMachine } from '../../shared/features/duel/machine';
import { MIGRATED } from './migrated';
import { declaredNames, machineNames, STEPS } from './names/declared';
import { isUnder, lostNames, manifestOf, manifestPath } from './names/manifest';
import { sourceNames, todaysNames } from './names/today';
import { asLines, NEWEST, RELEASED } from './versions';

// Gathering opens files that close with the test, so it cannot be done in a hook.
let gathered;
const today = () => (gathered ??= todaysNames());

test.each(RELEASED)('every name of format %i is still stored, or is migrated', (version) => {
  expect(
    lostNames(version, today(), MIGRATED),
    'Bring these back, or migrate them and list them in migrated.ts',
  ).toEqual([]);
});

// `npm test -- unit format/names --update` writes it afresh.
test('the manifest of the format in the making lists today’s names', async ({ skip }) => {
  skip(RELEASED.includes(NEWEST), 'The newest format is released, so its manifest is frozen.');
  await expect(asLines(today())).toMatchFileSnapshot(`../../${manifestPath(NEWEST)}`);
});

test('each migrated name was released before the format that migrates it', () => {
  const isSound = ([parent, version]) =>
    version <= NEWEST &&
    RELEASED.filter((older) => older < version)
      .flatMap(manifestOf)
      .some((name) => isUnder(name, parent));
  expect(Object.entries(MIGRATED).filter((entry) => !isSound(entry))).toEqual([]);
});

describe('a planted rename', () => {
  const version = RELEASED.at(-1);

  /** What the guard reports once a source of names gives `after` in place of `before`. */
  function lostBy(before, after, migrated = {}) {
    const names = [...today().filter((name) => !before.includes(name)), ...after];
    return lostNames(version, names, { ...MIGRATED, ...migrated });
  }

  test('of a counter or a mark is named', () => {
    const renamed = (text) => text.replaceAll(/(?<=`)spent(?=\/)|studyBarred/g, '$&Renamed');
    expect(lostBy(sourceNames(), sourceNames(renamed))).toEqual([
      'counter spent/*',
      'mark studyBarred',
      'mark studyBarredName',
    ]);
  });

  test('of a context field or a signal is named', () => {
    const { chart, contextSchema, signalSchema } = duelMachine;
    const renamed = {
      chart,
      contextSchema: contextSchema.omit({ pushesToWin: true }).extend({ pushesNeeded: z.int() }),
      signalSchema: z.union([
        ...signalSchema.options.slice(0, -1),
        z.object({ type: z.enum(['turnStarted', 'died', 'stop']) }),
      ]),
    };
    expect(lostBy(machineNames(duelMachine), machineNames(renamed))).toEqual([
      'machine duel context.pushesToWin',
      'machine duel signal breakOff',
    ]);
  });

  test('of a step is named, until a later format migrates it', () => {
    const before = declaredNames();
    const step = STEPS.find(({ name }) => name === 'stepIn');
    step.name = 'cutIn';
    onTestFinished(() => void (step.name = 'stepIn'));
    const lostIf = (migrated) => lostBy(before, declaredNames(), migrated);
    expect(lostIf({})).toEqual(['step stepIn', 'step stepIn data']);
    expect(lostIf({ 'step stepIn': version })).toHaveLength(2);
    expect(lostIf({ 'step stepIn': version + 1 })).toEqual([]);
  });
});
