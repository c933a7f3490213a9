import { describe, expect, test } from 'vitest';
import { readAbilities } from '../../../shared/features/records/ability-line';
import { readAttackLine } from '../../../shared/features/records/attack-line';
import { readDefenceLine } from '../../../shared/features/records/defence-line';
import { readManeuverLine } from '../../../shared/features/records/maneuver-line';
import { readCombat } from '../../../shared/importers/statblock/combat';

describe('the notation of later books', () => {
  test.each([
    ['swarm attack (3d6 plus poison)', { name: 'swarm', damage: '3d6', extras: ['poison'] }],
    ['bite +8 (1d8+4 + grab)', { damage: '1d8+4', extras: ['grab'] }],
    ['sword +8 (1d8+4 19-20/x3)', { damage: '1d8+4', threat: 19, multiplier: 3 }],
    ['up to 4 tentacles +9 (1d6)', { name: 'tentacles', count: 4 }],
    ['slam +9 (1d8 B)', { damageType: 'bludgeoning' }],
    [
      'slam +9 (1d8 bludgeoning and piercing)',
      { damageType: 'bludgeoning and piercing', extras: [] },
    ],
  ])('%s', (line, attack) => {
    expect(readAttackLine(line, 'melee')).toMatchObject({ attacks: [attack], unread: [] });
  });

  test.each([
    ['Resist acid, cold, and fire 10', { resistances: { acid: 10, cold: 10, fire: 10 } }],
    ['Defensive Abilities +4 channel resistance', { channelResistance: 4 }],
    ['Immune ability damage and drain', { immunities: ['ability damage', 'ability drain'] }],
    ['Immune cold, fear (when raging)', { immunities: ['cold'], others: ['fear (when raging)'] }],
  ])('%s', (line, defences) => {
    expect(readDefenceLine(line)).toMatchObject({ ...defences, unread: [] });
  });

  test.each([
    ['+9 (+13 when grappling)', { grapple: 13 }],
    ['+9 (+13 grab)', { grapple: 13 }],
    ['+5 (grapple +9, trip +7)', { grapple: 9, trip: 7 }],
    ['30 (immune to trip)', { trip: null }],
    ['20 (24 vs. trip when on the ground)', {}],
  ])('%s', (line, exceptions) => {
    expect(readManeuverLine(line).exceptions).toEqual(exceptions);
  });

  test.each([
    ['Hidden: It takes a DC 20 Perception check to see it.', null],
    ['Tar: A DC 15 Strength check pulls free. A DC 18 Reflex save avoids it.', 18],
    ['Tar: A DC 18 Reflex save or a check avoids it.', 18],
  ])('the DC of a check is no save: %s', (line, dc) => {
    expect(readAbilities(line)[0].save?.dc ?? null).toBe(dc);
  });

  test('an aura that is printed as its energy alone is called an aura', () => {
    const { abilities } = readCombat('', 'Aura fire (5 ft., 1d6 fire), courage AC 20');
    expect(abilities).toBe('fire aura (5 ft., 1d6 fire)\ncourage');
  });

  test('a type of energy may be cut short', () => {
    expect(readAbilities('breath (60-ft. line, 4d6 elect.)')[0].amount).toBe('4d6 electricity');
  });
});
