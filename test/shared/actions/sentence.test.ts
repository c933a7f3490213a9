import { expect, test } from 'vitest';
import { sentenceOf } from '../../../shared/actions/reading/sentence';
import { actionOf } from '../../../shared/actions/writing/short-form';
import { gameOf } from '../../../shared/app/registry';
import { branch, on, save } from '../../support/actions';
import { SPELLS } from '../../support/edrilia';

const { ruleset } = gameOf('edrilia');

const HOLD = {
  action: [
    on([
      save(
        'will',
        branch('fail', {
          kind: 'effect',
          conditions: ['paralyzed'],
          lasts: { length: [{ points: 1, per: { levels: 1 } }], unit: 'rounds' },
          branches: [
            { on: 'turnStarted', action: [save('will', branch('pass', { kind: 'end' }))] },
          ],
        }),
      ),
    ]),
  ],
};

test.each([
  [
    SPELLS.fireball,
    '1d6 per level (at most 10d6) of fire, Reflex half',
    '7d6 fire damage, Reflex DC 17 half',
  ],
  [SPELLS.cureLight, 'healing of 1d8 plus 1 per level (at most 1d8+5)', '1d8+5 healing'],
  [
    SPELLS.magicMissile,
    'missiles: 1, and again per 2 levels past the first (at most 5), 1d4+1 force at any level',
    '4 missiles, 1d4+1 force damage',
  ],
  [SPELLS.mageArmor, 'AC +4 armor, 1 hour per level', 'AC +4 armor, 7 hours'],
  [SPELLS.dispelMagic, 'ends a spell', 'ends a spell'],
  [
    HOLD,
    'Will negates, paralyzed, as its turn starts (Will save, it ends), 1 round per level',
    'Will DC 17 negates, paralyzed, as its turn starts (Will DC 17 save, it ends), 7 rounds',
  ],
])('spell %# reads as a book has it, and in one caster’s hands', (values, book, hands) => {
  const action = actionOf(ruleset, values);
  expect(sentenceOf(ruleset, action)).toBe(book);
  expect(sentenceOf(ruleset, action, { casterLevel: 7, dc: 17 })).toBe(hands);
});
