import { describe, expect, test } from 'vitest';
import { actionFrom } from '../../../shared/actions/editing/compiling';
import { KEPT, newStep, spliced, stepAt } from '../../../shared/actions/editing/draft';
import { moved } from '../../../shared/actions/editing/moving';
import { draftOf } from '../../../shared/actions/editing/opening';
import { outlineOf } from '../../../shared/actions/editing/outline';
import { hasOwnSteps, shortFieldsAmong } from '../../../shared/actions/editing/short-fields';
import { checkedAction, MOST_NODES } from '../../../shared/actions/writing/validation';
import { GAMES, gameOf } from '../../../shared/app/registry';
import { stepEditorView, stepsPreview } from '../../../shared/app/views/step-editor';
import { checkedEntry } from '../../../shared/features/library/check';
import { readSpell } from '../../../shared/features/sheets/sheets';
import { unlessImmune } from '../../../shared/games/edrilia/sheet/action-checks/resisting';
import * as words from '../../../shared/games/edrilia/content/spells/words';
import { initialValues } from '../../../shared/kernel/forms/field';
import { spellEntry } from '../../../shared/kernel/model/entry';
import { resultOf } from '../../../shared/kernel/refusal';
import { knowing } from '../../support/actions';
import { Table } from '../../support/table';

const { ruleset: edrilia } = gameOf('edrilia');
const EACH_GAME = GAMES.map(({ ruleset }) => [ruleset.name, ruleset]);

const formsOf = (ruleset) => stepEditorView(ruleset, {}).forms;

/** A new step as the GM would fill it in, with a list of steps for each of its usual branches. */
function step(label, values = {}, lists = [], ruleset = edrilia) {
  const blank = newStep(formsOf(ruleset).find((form) => form.label === label));
  const branches = blank.branches.map((branch, place) => ({
    ...branch,
    steps: lists[place] ?? [],
  }));
  return { ...blank, values: { ...blank.values, ...values }, branches };
}

const formIdsIn = (steps) =>
  steps.flatMap(({ formId, branches }) => [
    formId,
    ...branches.flatMap((branch) => formIdsIn(branch.steps)),
  ]);
const refusalOf = (steps) => resultOf(() => actionFrom(edrilia, steps)).refusal;
const typedInto = (steps, path, values) => {
  const old = stepAt(steps, path);
  return spliced(steps, path, 1, { ...old, values: { ...old.values, ...values } });
};

const RIME = [
  step('Saving throw', { save: 'fortitude' }, [
    [step('Damage', { amount: '1d6 per level max 10', type: 'cold' })],
    [step('Lasting effect', { lasts: '2 rounds', conditions: [{ id: 'staggered' }] })],
  ]),
];

describe('opening and saving', () => {
  test.each(EACH_GAME)(
    'changes no starter of %s',
    (_name, ruleset) => {
      const blank = initialValues(
        shortFieldsAmong(ruleset.spellForm.fields, ruleset.shortForm.keys),
      );
      const spells = ruleset.starters.flatMap(({ kind, values, spells }) =>
        kind === 'spell' ? [values] : spells,
      );
      expect(spells.length).toBeGreaterThan(10);
      for (const values of spells) {
        const { action } = readSpell(ruleset, values);
        const { steps } = stepEditorView(ruleset, values);
        const saved = {
          ...values,
          ...blank,
          action: actionFrom(ruleset, steps),
        };
        const shelved = checkedEntry(ruleset, spellEntry(saved)).values;
        expect(readSpell(ruleset, saved).action, values.name).toEqual(action);
        expect(readSpell(ruleset, shelved).action, values.name).toEqual(action);
      }
    },
    60_000,
  );

  const { hurt, lasts, gm } = words;
  test.each(
    Object.entries({
      damage: hurt('1d8 + 1 per 2 levels from 4 max 5', 'fire and divine', {
        also: [['2d6', 'cold']],
        recurs: true,
      }),
      healing: words.mend('1d8 + 1 per level max 5'),
      effect: lasts({
        name: 'Ward #',
        amount: '2 + 1 per 6 levels max 3',
        bonuses: [words.against('evil', words.byAmount(1, 'deflection', 'defense'))],
        wards: 'resist fire #',
        absorbs: '12 per level max 10',
        temporary: '1d8',
        for: '1d4+1 rounds',
        ownTurns: true,
        on: { turnEnded: [words.saveEnds('will')], attacked: [words.ends()], damaged: [] },
      }),
      death: words.partial('fortitude', { fail: [words.kills()], pass: [hurt('3d6')] }),
      levels: words.negativeLevels('1d4', '1 hour per level max 15'),
      scores: [words.saps('1d6', 'strength', 'drain'), words.restores('1d4', 'wisdom')],
      cleansing: words.rids(['fatigued', 'blinded'], 'damage', 'drain'),
      saves: [
        words.halves('reflex', [hurt('6d6')], words.leaves('stunned', '1 round')),
        words.negates('will'),
      ],
      rays: [
        words.rays('1 per 4 levels from 3 max 3', hurt('4d6', 'fire')),
        words.missiles('3', hurt('1d4+1')),
      ],
      tests: words.only(
        { is: ['undead'], has: ['prone'], hitDiceAtMost: 4, addsCasterLevel: true },
        [],
        [gm('Flee')],
      ),
      sides: [
        words.allies(words.upTo('1 per level', lasts())),
        words.foes(words.hitDice('2d4')),
        words.caster(),
      ],
      choice: words.choose({ Fire: [hurt('1d6', 'fire')], Nothing: [] }, true),
      area: words.field({ always: [lasts({ whileInside: true })], sourceTurnStarted: [hurt('1')] }),
      summons: words.summons(
        [
          ['1', ['Archon, Hound']],
          ['1d3', ['Wolf']],
        ],
        { names: ['Wolf'], text: 'It is celestial' },
      ),
      checks: [unlessImmune(['sleep'], [hurt('1')]), words.stabilises(true), words.dispels(4)],
      note: gm('It weighs # pounds', '5 per level'),
    }),
  )('has a form for the book’s words, and changes nothing: %s', (_name, written) => {
    const action = checkedAction(edrilia, [written].flat());
    const draft = draftOf(edrilia, action);
    expect(formIdsIn(draft)).not.toContain(KEPT);
    expect(JSON.stringify(actionFrom(edrilia, draft))).toBe(JSON.stringify(action));
  });

  test('keeps a step that has no form, and shows it by its sentence', () => {
    const [save] = actionFrom(edrilia, RIME);
    const odd = [
      { ...save, branches: [{ on: { fail: 'double' }, action: [hurt('2d6', 'fire')] }] },
    ];
    const draft = draftOf(edrilia, odd);
    expect(formIdsIn(draft)).toEqual([KEPT]);
    expect(actionFrom(edrilia, draft)).toEqual(odd);
    expect(stepsPreview(new Table('edrilia').world, draft, {}).sentences).toEqual([
      '2d6 fire damage, Fortitude DC 15 negates',
    ]);
  });

  test('keeps what a form does not show when another field is edited', () => {
    const action = [{ ...hurt('1d6', 'fire'), cause: 'embers', boosts: ['most'] }];
    const edited = typedInto(draftOf(edrilia, action), [0], { type: 'cold' });
    expect(actionFrom(edrilia, edited)).toEqual([{ ...action[0], types: ['cold'] }]);
  });
});

describe('what a game offers', () => {
  test.each(EACH_GAME)('every new step of %s can be saved and read', (_name, ruleset) => {
    const { world } = new Table(ruleset.id);
    const needsMore = ['End this effect', 'End the spell aimed at', 'Left to the GM'];
    for (const form of formsOf(ruleset)) {
      const { faults, trialRefusal } = stepsPreview(world, [newStep(form)], {});
      expect([faults.length, trialRefusal], form.label).toEqual([
        Number(needsMore.includes(form.label)),
        null,
      ]);
    }
  });

  test('is only what it has', () => {
    const forms = formsOf(gameOf('spell-law').ruleset);
    const labels = forms.map(({ label }) => label);
    expect(labels).toContain('Resistance roll');
    expect(labels).not.toContain('Touch attack');
    expect(labels).not.toContain('Other harm');
    expect(forms[0].fields.map(({ key }) => key)).not.toContain('type');
  });

  test('steps take the place of the short form and of all that hangs on it', () => {
    const {
      spellForm: { fields },
      shortForm: { keys },
    } = edrilia;
    const hidden = shortFieldsAmong(fields, keys).map(({ key }) => key);
    expect(hidden).toEqual(expect.arrayContaining(['amount', 'cap', 'onSave', 'unit', 'alsoType']));
    expect(hidden).not.toContain('range');
    expect(hasOwnSteps(fields, keys, { action: [] })).toBe(true);
    expect(hasOwnSteps(fields, keys, { action: [], amount: '1d6' })).toBe(false);
  });
});

describe('the preview', () => {
  const { world } = new Table('edrilia');
  const chances = ({ forecasts: [{ odds }] }) =>
    Object.fromEntries(odds.map(({ id, chance }) => [id, Number(chance.toFixed(4))]));

  test('reads at the caster level and DC that are typed', () => {
    const preview = stepsPreview(world, RIME, { casterLevel: '12', dc: '17', fortitude: '4' });
    expect(preview.sentence).toBe('10d6 cold damage, Fortitude DC 17 half, staggered, 2 rounds');
    expect(preview.coverage).toBe('Applied in full');
    // +4 against DC 17 saves on 13 to 20.
    expect(chances(preview)).toEqual({ saves: 0.4, affected: 0.6 });
  });

  test('chains a touch attack and a save', () => {
    const steps = [
      step('Touch attack', {}, [RIME]),
      step('Left to the GM', { text: 'Water freezes' }),
    ];
    const preview = stepsPreview(world, steps, {
      touchAttack: 4,
      touchAc: 15,
      dc: 17,
      fortitude: 4,
    });
    expect(chances(preview)).toEqual({ miss: 0.5, saves: 0.2, affected: 0.3 });
    expect([preview.coverage, preview.notes]).toEqual([
      'Applied in part',
      ['Left to the GM: Water freezes.'],
    ]);
  });

  test('weighs a resistance roll in Spell Law', () => {
    const law = new Table('spell-law');
    const { steps } = stepEditorView(law.ruleset, { kind: 'base', amount: '1d10' });
    // At equal levels it needs 50 or more.
    expect(
      chances(stepsPreview(law.world, steps, { casterLevel: 5, level: 5 })).resists,
    ).toBeCloseTo(0.51, 2);
  });

  test('points at a number of the trial that is wrong, and still reads', () => {
    const preview = stepsPreview(world, RIME, { casterLevel: 'ten' });
    expect(preview.trialRefusal.field).toBe('casterLevel');
    expect(preview.sentence).toContain('1d6 per level (at most 10d6)');
  });
});

describe('a draft that is wrong', () => {
  test('is refused with the step at fault, and its field is marked', () => {
    const steps = typedInto(RIME, [0, 1, 0], { lasts: 'a while' });
    expect(refusalOf(steps)).toMatchObject({
      field: 'steps.0.1.0',
      message: expect.stringMatching(/^Step 3, Lasting effect: That is no duration/),
    });
    const { faults } = stepsPreview(new Table('edrilia').world, steps, {});
    expect(faults.map(({ path, refusal }) => [path, refusal.field])).toEqual([
      [[0, 1, 0], 'lasts'],
    ]);
  });

  test.each([
    ['Damage', { amount: 'lots' }, /no amount/],
    ['Rays or missiles', { count: '1d4' }, /cannot be rolled/],
    ['Lasting effect', { wards: 'very tough' }, /no defence that the app knows/],
    ['End this effect', {}, /under a trigger/],
    ['Left to the GM', { text: 'x'.repeat(700) }, /Shorten it by 114/],
  ])('%s is refused for what it holds', (label, values, message) => {
    expect(refusalOf([step(label, values)]).message).toMatch(message);
  });

  test('names the step with which it is too large', () => {
    const many = (count, each) => Array(count).fill(each);
    expect(actionFrom(edrilia, many(MOST_NODES, step('Healing')))).toHaveLength(200);
    expect(refusalOf(many(MOST_NODES + 5, step('Healing')))).toMatchObject({
      field: 'steps.200',
      message: 'Step 201, Healing: A spell has 200 steps at most.',
    });
    const wordy = many(190, step('Left to the GM', { text: 'x'.repeat(580) }));
    expect(refusalOf(wordy).message).toMatch(
      /^Step 1\d\d, Left to the GM: With it the spell is too long/,
    );
  });
});

test('a step moves among its neighbours, between outcomes, and in and out', () => {
  const start = { steps: [...RIME, step('Healing')], path: [1] };
  const after = (...directions) =>
    directions.reduce((now, direction) => moved(now.steps, now.path, direction), start);
  expect(after('up').path).toEqual([0]);
  expect(after('down')).toBeNull();
  expect(after('in').path).toEqual([0, 1, 1]);
  expect(after('in', 'up', 'up', 'down').path).toEqual([0, 1, 0]);
  expect(after('in', 'out')).toEqual(start);
  const rows = outlineOf(after('in', 'up', 'up').steps, formsOf(edrilia)).filter(
    ({ is }) => is !== 'end',
  );
  expect(rows.map(({ label }) => label)).toEqual([
    'Saving throw',
    'Halved by a save',
    'Damage',
    'Healing',
    'On a failed save',
    'Lasting effect',
  ]);
});

describe('in play', () => {
  const rewrite = (table, steps) =>
    table.run({
      type: 'saveSpell',
      id: table.id('Ilse'),
      spellId: table.spellId('Ilse', 'Hex'),
      values: { action: actionFrom(edrilia, steps) },
    });

  test('a question that is open, or in history, outlives an edit', () => {
    const table = knowing(actionFrom(edrilia, RIME));
    table.cast('Ilse', 'Hex', ['Ash']);
    const asked = table.state;
    expect(() => rewrite(table, [step('Healing')])).toThrow();
    expect(table.title).toBe('Fortitude save against Hex');
    table.roll(20);
    table.roll([2, 2, 2, 2, 2, 2, 2]);
    expect(table.hp('Ash')).toBe(23);

    // The question comes back as it was stored, beside a sheet that has the new steps.
    rewrite(table, [step('Healing')]);
    table.state = { ...asked, sheet: table.state.sheet };
    table.roll(1);
    table.roll([2, 2, 2, 2, 2, 2, 2]);
    expect([table.hp('Ash'), table.world.hasCondition(table.id('Ash'), 'staggered')]).toEqual([
      16,
      true,
    ]);
  });

  test('a creature with no class uses an ability written in steps, so often a day', () => {
    const table = new Table('edrilia');
    const action = actionFrom(edrilia, [step('Damage', { amount: '2 per level' })]);
    table.add('Hag', { innateLevel: 4 }, [{ name: 'Wail', uses: 1, action }]);
    table.add('Ash', { maxHp: 30, side: 'party' });
    table.start({ Hag: 20, Ash: 10 });
    table.cast('Hag', 'Wail', ['Ash']);
    table.next(2);
    expect(table.hp('Ash')).toBe(22);
    expect(() => table.cast('Hag', 'Wail', ['Ash'])).toThrow(/use/i);
  });
});
