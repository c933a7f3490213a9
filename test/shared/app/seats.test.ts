import { describe, expect, test } from 'vitest';
import { decide } from '../../../shared/app/decide';
import { gameOf, playSample } from '../../../shared/app/registry';
import { seatForm } from '../../../shared/app/seats/offers';
import { seatView } from '../../../shared/app/views/seat';
import { Table } from '../../support/table';

class SeatedTable extends Table {
  phone(name) {
    return seatView(this.world, this.id(name), this.seen);
  }

  /** Gives the refusal's words, or null once the step is taken. */
  tap(name, command) {
    const actor = { seatId: this.id(name) };
    const { refusal, value } = decide(this.ruleset, this.state, command, this.rollDie, { actor });
    if (refusal) return refusal.message;
    this.state = value.state;
    this.entries.push(...value.entries);
    this.receipts = value.receipts;
    return null;
  }

  rollFor(name, ...rolls) {
    return this.tap(name, { type: 'rollFor', questionId: this.open.id, id: this.id(name), rolls });
  }

  take(name, label, values = {}, more = {}) {
    const { id: offerId } = this.offer(name, label);
    return this.tap(name, { type: 'act', id: this.id(name), offerId, values, ...more });
  }

  walk(name, ...steps) {
    return this.tap(name, {
      type: 'moveToken',
      id: this.id(name),
      steps: steps.map(([x, y]) => ({ x, y })),
    });
  }
}

function sample(rulesetId) {
  const table = new SeatedTable(rulesetId);
  table.state = playSample(gameOf(rulesetId)).state;
  return table;
}

/** Ash and Birch against an ogre and someone hidden, with Ash up. */
function skirmish(map) {
  const table = new SeatedTable('edrilia');
  const armed = { maxHp: 30, speed: '30 ft.', melee: 'longsword +5 (1d8+3)' };
  for (const name of ['Ash', 'Birch']) table.add(name, { ...armed, side: 'party' });
  table.add('Ogre', { ...armed, ac: 17 });
  table.add('Lurker', { maxHp: 30, hidden: true });
  if (map) table.drawMap(map, { A: 'Ash', B: 'Birch', O: 'Ogre', L: 'Lurker' });
  table.start({ Ash: 20, Birch: 15, Ogre: 10, Lurker: 5 });
  return table;
}

describe('a question with several rollers', () => {
  function blasted() {
    const table = skirmish();
    const targets = table.ids('Ash', 'Birch', 'Lurker').map((id) => ({ id, share: 'save' }));
    table.run({
      type: 'harm',
      kind: 'damage',
      amount: '10',
      targets,
      save: { id: 'reflex', dc: 14, share: 'half' },
    });
    return table;
  }

  test('has a slot for each, filled in any order and only once, and waits for the GM’s own', () => {
    const table = blasted();
    expect(table.phone('Ash')).toMatchObject({
      waitingFor: ['Birch'],
      question: { title: 'Reflex save', rolls: [{ label: 'Ash' }] },
    });
    expect(table.rollFor('Birch', { faces: [14] })).toBeNull();
    expect(table.rollFor('Birch', { faces: [20] })).toBe('That question is already settled.');
    expect(table.view.question.askedIds).toEqual(table.ids('Ash'));
    expect(table.rollFor('Ash', { faces: [13] })).toBeNull();
    expect([table.receipts, table.hp('Ash')]).toEqual([['d20 (13) = 13: Fails'], 30]);
    table.answer();
    expect([table.hp('Ash'), table.hp('Birch')]).toEqual([20, 25]);
  });

  test('takes from a player no face that the die lacks, no total and no outcome', () => {
    const table = blasted();
    expect(table.rollFor('Ash', { faces: [21] })).toBe('Type a whole number from 1 to 20.');
    expect(table.rollFor('Ash', { total: 19 })).toBe('Type the face of each die.');
    const decided = { type: 'answer', questionId: table.open.id, rolls: [{ outcome: 'pass' }] };
    expect(table.tap('Ash', decided)).toBe('Only the GM can do that.');
  });
});

test('an attack shows the player’s bonus and no AC, and takes a typed total for its damage', () => {
  const table = skirmish();
  const { id: offerId, actorId: id } = table
    .phone('Ash')
    .offers.find(({ kind }) => kind === 'attack');
  const { fields } = seatForm(table.world, id, { id, offerId, values: {} });
  expect(fields[0].options.map(({ label }) => label)).toEqual(['Ogre', 'Birch']);
  expect(table.take('Ash', 'Longsword', { target: table.id('Lurker') })).toBe(
    'That choice is no longer there. Pick another.',
  );
  expect(table.take('Ash', 'Longsword', { joining: table.ids('Birch') })).toBe(
    'Only the GM can do that.',
  );
  expect(table.take('Ash', 'Longsword')).toBeNull();
  expect(table.entries.at(-1)).toMatchObject({ text: 'Ash attacks Ogre.', player: 'Ash' });
  table.rollFor('Ash', { faces: [12] });
  expect(table.receipts).toEqual([expect.stringMatching(/^d20 \(12\) \+ 5 = 17: Hit/)]);
  table.rollFor('Ash', { total: 9 });
  expect(table.hp('Ogre')).toBe(21);
});

test('a player acts and ends a turn only on their own, and forces nothing', () => {
  const table = skirmish();
  expect(table.take('Birch', 'Longsword')).toBe('That is not open to you now.');
  expect(table.tap('Birch', { type: 'nextTurn' })).toBe('It is not your turn to end.');
  expect(table.take('Ash', 'Longsword', {}, { force: true })).toBe('Only the GM can do that.');
  expect(table.take('Ash', 'Edit numbers', { hp: 99 })).toBe('That is not open to you now.');
  expect(table.take('Ash', 'Wait')).toBeNull();
  expect(table.phone('Ash').offers).toMatchObject([{ label: 'Act now', isUrgent: true }]);
  expect(table.tap('Birch', { type: 'nextTurn' })).toBeNull();
  expect(table.log.slice(-2)).toEqual(['Birch ends the turn.', 'Ogre’s turn']);
});

test('a move stops at walls and at those in sight, and a refusal tells nothing of the rest', () => {
  const table = skirmish(`
    AL#..
    B.#.O
    ..#..`);
  expect(table.walk('Ash', [1, 1], [2, 1])).toBe('A wall is in the way.');
  expect(table.walk('Ash', [0, 1])).toBe('Birch is standing there.');
  expect(table.walk('Birch', [0, 2])).toBe('You can move only your own token, on your turn.');
  const laps = Array.from({ length: 25 }, (_, step) => [1 - (step % 2), 0]);
  expect(table.walk('Ash', ...laps)).toBe('You can go 120 ft in a turn at the most.');
  table.run({ type: 'setFog', isOn: true });
  expect(table.walk('Ash', [1, 1], [2, 1], [3, 1])).toMatch(/^Go only where the party has seen/);
  expect(table.walk('Ash', [1, 0])).toBeNull();
});

test('an attack of opportunity is its player’s to take or to pass up', () => {
  const table = skirmish(`
    AO....
    ......
    B....L`);
  table.next(2);
  table.run({
    type: 'moveToken',
    id: table.id('Ogre'),
    steps: [2, 3, 4].map((x) => ({ x, y: 0 })),
  });
  const { question } = table.phone('Ash');
  expect(question).toMatchObject({ options: [{ label: 'Attack' }], cancelLabel: 'No attack' });
  expect(table.tap('Birch', { type: 'cancel', questionId: question.id })).toBe(
    'That question is already settled.',
  );
  expect(table.tap('Ash', { type: 'cancel', questionId: question.id })).toBeNull();
  expect(table.open).toBeNull();
});

test('a player plays what their character has summoned', () => {
  const table = sample('edrilia');
  table.run({ type: 'removeMap' });
  table.run({ type: 'editSheet', id: table.id('The Sexton'), values: { side: 'party' } });
  while (!table.open) table.next();
  const { question } = table.phone('The Sexton');
  expect(question.fields.map(({ key }) => key)).not.toContain('name');
  const { id: choice, label } = question.options.at(-1);
  expect(table.tap('The Sexton', { type: 'answer', questionId: question.id, choice })).toBeNull();
  while (table.active !== label) table.next();
  expect(table.phone('The Sexton')).toMatchObject({ up: label, canEndTurn: true });
  expect(table.phone('Sefa')).toMatchObject({ up: null, canEndTurn: false });
});

test('a foe’s effect shows only what it does, and one that the GM typed shows its name', () => {
  const table = skirmish();
  table.afflict('Ash', 'Creeping doom', { source: table.id('Ogre'), length: 7 });
  table.afflict('Ash', 'Lucky');
  expect(table.phone('Ash').character.effects).toMatchObject([
    { name: 'Something', detail: '' },
    { name: 'Lucky' },
  ]);
});

test('while the GM prepares another encounter, a phone keeps the fight and can start nothing', () => {
  const table = skirmish();
  table.run({ type: 'addEncounter', name: 'Cellar' });
  table.add('Ooze');
  const view = table.phone('Ash');
  expect(view).toMatchObject({ offers: [], canEndTurn: false, mover: null });
  expect(view.table.rows.map(({ name }) => name)).toEqual(['Ash', 'Birch', 'Ogre']);
});

test('a parry is offered to its player without the name of the spell', () => {
  const table = sample('spell-law');
  // He has to have his action still when the spell comes.
  table.run({ type: 'setInitiative', id: table.id('Deacon Aum'), initiative: -99 });
  table.next(8);
  table.act('The Barrow Queen', 'Rime Spike', { targets: table.ids('Deacon Aum'), early: '0' });
  for (let step = 0; step < 40 && table.question?.rule !== 'parry'; step += 1) {
    if (table.open) table.roll(80);
    else table.next();
  }
  const { question } = table.phone('Deacon Aum');
  expect(question.title).toBe('Deacon Aum can parry a spell');
  table.tap('Deacon Aum', {
    type: 'answer',
    questionId: question.id,
    choice: question.options[0].id,
  });
  expect(table.phone('Deacon Aum').question).toMatchObject({
    title: 'Parrying a spell',
    rolls: [{ modifiers: [] }],
  });
  expect(JSON.stringify(table.phone('Deacon Aum'))).not.toContain('Rime Spike');
});

test('an effect that is named after a foe goes by the alias, whichever encounter is open', () => {
  const table = skirmish();
  table.run({ type: 'editSheet', id: table.id('Ogre'), values: { alias: 'Big shape' } });
  table.afflict('Ash', 'Sworn against Ogre and Lurker');
  const shown = () => table.phone('Ash').character.effects[0].name;
  expect(shown()).toBe('Sworn against Big shape and someone');
  table.run({ type: 'addEncounter', name: 'Cellar' });
  expect(shown()).toBe('Sworn against Big shape and someone');
});

test('dispelling a foe’s spell tells neither its name nor its caster level', () => {
  const table = sample('edrilia');
  const { id: effect } = table.world.effects.find(({ name }) => name === 'Mage armor');
  table.act('Sefa', 'Dispel magic', { effect }, true);
  while (table.question.rule !== 'dispel') table.answer();
  const { question } = table.phone('Sefa');
  expect(question).toMatchObject({ title: 'Dispel check', rolls: [{ scale: { target: '' } }] });
  expect(JSON.stringify(table.phone('Sefa'))).not.toContain('Mage armor');
});

test('a player in Adventum is told which side effect they rolled', () => {
  const table = new SeatedTable('adventum');
  table.add('Witch', { side: 'party' }, [{ name: 'Zap', range: 'sight' }]);
  table.add('Imp', {});
  table.start({ Witch: 20, Imp: 5 });
  table.cast('Witch', 'Zap', ['Imp']);
  table.roll(10);
  table.choose('A side effect');
  table.rollFor('Witch', { faces: [3] });
  expect(table.receipts).toEqual(['d6 (3) = 3: Arcane Burn']);
});
