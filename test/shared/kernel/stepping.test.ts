import { describe, expect, test, vi } from 'vitest';
import { duelMachine } from '../../../shared/features/duel/machine';
import { many, whole } from '../../../shared/kernel/forms/form';
import { questionForm } from '../../../shared/kernel/forms/question-form';
import { answeredAt, restore, stepMachine } from '../../../shared/kernel/rules/machine';
import { duelling } from '../../support/edrilia';
import { MACHINES, signalsOf, transitionsOf } from '../app/machines/charts';

describe.each(MACHINES.map((machine) => [machine.chart.id, machine]))(
  'the %s machine',
  (_id, machine) => {
    test('has a transition for each signal of its schema, and for no other', () => {
      const taken = transitionsOf(machine.chart).map(({ transition }) => transition.eventType);
      const own = taken.filter((type) => !['', 'answer', 'cancel'].includes(type));
      expect(new Set(own)).toEqual(new Set(signalsOf(machine).map(({ name }) => name)));
    });

    test('starts with a context that its schema keeps whole', () => {
      const { context } = restore(machine, undefined);
      expect(machine.contextSchema.parse(context)).toEqual(context);
    });
  },
);

describe('stepping a machine', () => {
  const { world } = duelling();
  const [locked] = world.duels;
  const step = (stored, signal) =>
    stepMachine(duelMachine, stored, signal, { world, self: locked.id });

  test('is an error for a signal that the state neither takes nor ignores', () => {
    expect(() => step(locked, { type: 'cancel' })).toThrow(
      'duel does not handle "cancel" in "locked".',
    );
  });

  test('does nothing for a signal that the chart ignores', () => {
    expect(step({ ...locked, value: 'colliding' }, { type: 'died' })).toBeNull();
    expect(step({ ...locked, value: 'over' }, { type: 'turnStarted' })).toBeNull();
  });

  test('is an error for a signal or a stored context of the wrong shape', () => {
    expect(() => step(locked, { type: 'move', toward: 'up' })).toThrow('toward');
    const damaged = { ...locked, context: { ...locked.context, offset: 'far' } };
    expect(() => step(damaged, { type: 'breakOff' })).toThrow('offset');
  });

  test('parses a stored context once', () => {
    const parse = vi.fn(duelMachine.contextSchema.parse);
    const counting = { ...duelMachine, contextSchema: { parse } };
    const stored = structuredClone(locked);
    for (const read of [stored, stored, { ...stored }]) restore(counting, read);
    expect(parse).toHaveBeenCalledOnce();
  });

  test('leaves it to whoever keeps the snapshot where the answers go', () => {
    const stepped = step(locked, { type: 'turnStarted' });
    const reply = { to: 'step', name: 'keeper', data: stepped.snapshot };
    expect(stepped.consequences.map((item) => item.reply)).toEqual([undefined]);
    expect(answeredAt(reply, stepped)).toMatchObject([{ type: 'ask', reply }]);
  });
});

describe('the form of a question', () => {
  const blast = questionForm({ caught: many('Caught', []), feet: whole('Feet', 5, [0, 99]) });

  test('takes its options as it is asked', () => {
    const options = [{ id: 'ash', label: 'Ash' }];
    expect(blast.asked({ caught: { options } }).fields).toMatchObject([
      { key: 'caught', options },
      { key: 'feet', initial: 5 },
    ]);
  });

  test('reads an answer without them, and only one of its own shape', () => {
    expect(blast.read({ caught: ['ash'] })).toEqual({ caught: ['ash'], feet: 5 });
    expect(() => blast.read({ feet: 'far' })).toThrow('feet');
  });
});
