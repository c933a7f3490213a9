import { expect, test } from 'vitest';
import { readReachLine, readSpeedLine } from '../../../shared/features/records/movement-line';
import { readPsrd } from '../../../shared/importers/psrd';
import { hasPsrd, PSRD_ABSENT, sourceCreatures } from './psrd-reference';

test.each([
  ['30 ft.', { land: 30 }],
  ['30', { land: 30 }],
  ['40 ft. (30 ft. in armor), climb 20 ft.', { land: 30, climb: 20 }],
  ['30 ft. (40 ft. base)', { land: 30 }],
  ['fly 60 ft. (perfect); air walk', { fly: 60 }],
  ['walk 25 ft., swim 40 ft.', { land: 25, swim: 40 }],
])('the speed “%s”', (text, speeds) => {
  expect(Object.fromEntries(readSpeedLine(text))).toEqual(speeds);
});

test.each([
  ['10 ft.', 10, []],
  ['15 ft. (20 ft. w/bite)', 15, ['bite 20']],
  ['15 ft. (30 ft. with arms and tentacles)', 15, ['arm 30', 'tentacle 30']],
  ['20 ft. (60 ft. with arm, 40 ft. with tentacle)', 20, ['arm 60', 'tentacle 40']],
])('the reach “%s”', (text, natural, others) => {
  const { feet, exceptions } = readReachLine(text);
  expect([feet, exceptions.map((each) => `${each.name} ${each.feet}`)]).toEqual([natural, others]);
});

test('words are neither', () => {
  expect([readSpeedLine('quick'), readReachLine('long')]).toEqual([null, null]);
});

test('each creature of the books keeps its first speed and its reach', ({ skip }) => {
  skip(!hasPsrd, PSRD_ABSENT);
  const first = (text = '') => /\d+/.exec(text)?.[0];
  const wrong = sourceCreatures().flatMap((source) => {
    const { speed, reach } = readPsrd([source]).creatures[0].combat;
    const isKept = first(speed) === first(source.speed) && first(reach) === first(source.reach);
    const isRead = (!speed || readSpeedLine(speed)) && (!reach || readReachLine(reach));
    return isKept && isRead ? [] : [[source.name, speed, reach]];
  });
  expect(wrong).toEqual([]);
});
