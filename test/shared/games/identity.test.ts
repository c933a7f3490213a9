import { describe, expect, test } from 'vitest';
import { decode } from '../../../electron/storage/documents';
import { actionRoll } from '../../../shared/games/adventum/sheet/checks';
import { settings as adventumSettings } from '../../../shared/games/adventum/sheet/settings';
import { isDying } from '../../../shared/games/edrilia/sheet/dying';
import { triggerPhobia } from '../../../shared/games/spell-law/casting/failure';
import { settings } from '../../../shared/games/spell-law/sheet/settings';
import { sumOf } from '../../../shared/kernel/dice/roll';
import { Reader } from '../../../shared/kernel/engine/reader';
import { rivals, SPELLS } from '../../support/edrilia';
import { barrow, rollTotal } from '../../support/spell-law';
import { needed } from '../../support/table';

// Rules go by ids. Each test changes what something is called, and expects the same play.

/** Gives each effect in play a name of its own, as a rewording or a translation would. */
function rewordEffects(table) {
  const reworded = [...table.state.effect].map(([id, effect]) => [
    id,
    { ...effect, name: `Was ${id}` },
  ]);
  table.state = { ...table.state, effect: new Map(reworded) };
}

test('someone is dying in Edrilia whatever that is called', () => {
  const table = rivals();
  table.hurt(33, 'Guard');
  const health = (...parameters) => ({ ...table.ruleset.health(...parameters), label: 'Fading' });
  const world = new Reader(table.state, { ...table.ruleset, health });
  expect(table.ids('Guard', 'Ilse').map((id) => isDying(world, id))).toEqual([true, false]);
});

test('the players see a pool that shares its name with a spell, and never a spell’s uses', () => {
  const [{ label }] = rivals().details('Ilse').gauges;
  const table = rivals([
    { ...SPELLS.daze, name: label },
    { ...SPELLS.bless, uses: 2 },
  ]);
  const { chips } = table.seen.rows.find(({ name }) => name === 'Ilse');
  expect(chips.map(({ text }) => text.split(/ \d/)[0])).toEqual([label]);
});

test('Adventum’s results keep their outcomes under other names', () => {
  const rules = adventumSettings.read({});
  const results = rules.results.map((row, place) => ({ ...row, label: `Row ${place}` }));
  const { scale } = actionRoll({ modifiers: [] }, { ...rules, results });
  expect(scale.outcomes).toMatchObject([
    { id: 'failure', fails: true },
    { id: 'snag' },
    { id: 'success' },
  ]);
});

describe('in Spell Law', () => {
  const { risks } = settings.read({});

  test('a renamed risk still applies, under its new name', () => {
    const table = barrow(undefined, { armour: 'leather' });
    table.houseRules({ risks: risks.with(0, { ...risks[0], label: 'Hides', essence: 33 }) });
    table.cast('Mage', 'Glow');
    expect(needed(table.asked)).toBe(34);
    expect(table.asked.note).toContain('hides');
  });

  test.each([
    ['reordered', risks.toReversed()],
    ['short of a row', risks.slice(0, -1)],
  ])('a risk table that is %s is refused', (_fault, rows) => {
    const refusal = barrow().refusal({ type: 'setHouseRules', values: { risks: rows } });
    expect(refusal.message).toBe('This table keeps its rows.');
  });

  test('a stun under another name adds to the next', () => {
    const table = barrow();
    table.afflict('Foe', 'stunned', { length: 2, edge: 'end', anchor: table.id('Foe') });
    rewordEffects(table);
    table.afflict('Foe', 'stunned', { length: 3, edge: 'end', anchor: table.id('Foe') });
    expect(table.chips('Foe')).toEqual(['Stunned · 5 rounds']);
  });

  function troubled() {
    const table = barrow();
    table.run({ type: 'endFight' });
    table.act('Mage', 'Meditate', { hours: 1 });
    rollTotal(table, -60);
    return table;
  }

  function meditateBadly(table, total) {
    rewordEffects(table);
    table.act('Mage', 'Meditate', { hours: 1 });
    rollTotal(table, total);
  }

  test('a troubled mind under another name gives way to a worse one', () => {
    const table = troubled();
    meditateBadly(table, -150);
    expect(table.effects('Mage')).toEqual(['Troubled mind']);
  });

  test('penalties of one origin do not stack under different names', () => {
    const table = troubled();
    table.run({ type: 'passTime', length: 60, unit: 'hours' });
    meditateBadly(table, -20);
    expect(table.effects('Mage')).toHaveLength(2);
    table.act('Mage', 'Meditate', { hours: 1 });
    expect(sumOf(table.asked.modifiers)).toBe(-100);
  });

  test('a bout of phobia under another name starts afresh', () => {
    const phobia = { marks: { penalty: 20, hours: 4 } };
    const [{ plan }] = triggerPhobia({ effectsOn: () => [] }, 'mage', phobia);
    const bout = { ...plan, id: 'effect-1', name: 'Terror' };
    const [first] = triggerPhobia({ effectsOn: () => [bout] }, 'mage', phobia);
    expect(first).toEqual({ type: 'endEffect', effectId: 'effect-1' });
  });

  test('an effect that format 1 knew by its name is read with its origin', () => {
    const [effect] = troubled().world.effects;
    expect(decode('effect', 1, JSON.stringify({ ...effect, origin: undefined }))).toEqual(effect);
  });
});
