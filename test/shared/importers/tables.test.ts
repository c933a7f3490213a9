import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_RECORDS } from '../../../shared/importers/common/limits';
import { planFor, valuesFrom } from '../../support/imports';

const FOES = [
  ['Name', 'HP', 'AC', 'Init', 'Fort', 'Ref', 'Will', 'CR'],
  ['Bog Crone', '31', '16', '+2', '4', '3', '-1', '3'],
  ['Écorché, Lesser', '5', '12', '-1', '0', '1', '2', '1/3'],
];
const CLEAN = [
  {
    name: 'Bog Crone',
    maxHp: 31,
    ac: 16,
    initiativeBonus: 2,
    fortitude: 4,
    reflex: 3,
    will: -1,
    cr: '3',
  },
  { name: 'Écorché, Lesser', maxHp: 5, ac: 12, initiativeBonus: -1, reflex: 1, will: 2, cr: '1/3' },
];

function saved(rows, separator = ',', newline = '\n') {
  const quoted = (cell) => (cell.includes(separator) ? `"${cell}"` : cell);
  return rows.map((row) => row.map(quoted).join(separator)).join(newline);
}

const [HEADER, ...ROWS] = FOES;

describe('a table as people save it', () => {
  test.each([
    ['clean', saved(FOES)],
    ['with semicolons', saved(FOES, ';')],
    ['with tabs', saved(FOES, '\t')],
    ['with a BOM and CRLF', `\ufeff${saved(FOES, ',', '\r\n')}\r\n`],
    ['as UTF-16', Buffer.from(`\ufeff${saved(FOES, '\t', '\r\n')}`, 'utf16le')],
    [
      'under a title',
      saved([['Monster', '', ''], ['Made on Tuesday, for the marsh'], [], ...FOES], ';'),
    ],
    ['after a separator hint', `sep=;\n${saved(FOES, ';')}`],
    ['in a code block', ['```csv', saved(FOES), '```'].join('\n')],
    [
      'as Markdown',
      saved(
        [HEADER, HEADER.map(() => '---'), ...ROWS].map((row) => ['', ...row, '']),
        '|',
      ),
    ],
    ['with empty rows', saved([HEADER, [], ROWS[0], ['', '', ''], ROWS[1], []])],
    ['in capitals', saved([HEADER.map((cell) => cell.toUpperCase()), ...ROWS])],
    ['with padded cells', saved(FOES.map((row) => row.map((cell) => ` ${cell} `)))],
    ['with its header repeated', saved([HEADER, ROWS[0], HEADER, ROWS[1]])],
    ['with its columns reversed', saved(FOES.map((row) => row.toReversed()))],
    ['with an empty first column', saved(FOES.map((row) => ['', ...row]))],
    [
      'with true minus signs and a decimal CR',
      saved(FOES, ';').replaceAll('-', '−').replace('1/3', '0,33'),
    ],
  ])('reads the same %s', (_how, contents) => {
    const { entries, preview } = planFor(contents);
    expect([entries.map(({ values }) => values), preview.warnings]).toEqual([CLEAN, []]);
  });
});

describe('cells', () => {
  test.each([
    ['4d8+4', { maxHp: 22, hitDice: '4d8+4' }],
    ['30 (4d8 + 12)', { maxHp: 30, hitDice: '4d8+12' }],
    ['15/22', { maxHp: 22 }],
    ['1,200', { maxHp: 1200 }],
  ])('hit points of %s', (cell, values) => {
    expect(valuesFrom(`Name;HP\nThing;${cell}`)).toEqual([{ name: 'Thing', ...values }]);
  });

  test.each([
    ['Damage', '1d6/level(max:5)', { amount: '1d6', scaling: 'each', cap: 5 }],
    ['Damage', '1d8 per two levels (max 5d8)', { amount: '1d8', scaling: 'half', cap: 5 }],
    ['Damage', '2d8+1/level', { amount: '2d8', scaling: 'plus' }],
    ['Damage', '2d4+1 acid', { amount: '2d4+1', damageType: 'acid' }],
    ['Duration', '10 min./level (D)', { length: 10, unit: 'minutes', perLevel: true }],
    ['Duration', 'Instantaneous', {}],
    ['Casting time', '1 minute', { time: 'rounds', rounds: 10 }],
    ['Casting time', '1 immediate action', { time: 'swift' }],
    ['Range', '60 ft.', { range: 'fixed', feet: 60 }],
    ['Range', 'Long (400 ft. + 40 ft./level)', { range: 'long' }],
    ['Range', 'personal or touch', { range: 'touch' }],
    ['Components', 'S, M (a vial)', { verbal: false }],
    ['Save', 'Reflex half; see text', { save: 'reflex', onSave: 'half' }],
    ['Save', 'Will negates (harmless)', {}],
    ['School', 'Conjuration (creation)', { school: 'conjuration' }],
  ])('a spell’s %s of %s', (header, cell, values) => {
    expect(valuesFrom(`Spell\tLevel\t${header}\nMurk\t2nd\t${cell}`)).toEqual([
      { name: 'Murk', level: 2, ...values },
    ]);
  });

  test('a spell’s level is the wizard’s, else the lowest', () => {
    const text = 'Name;Level\nMurk;bard 2, sorcerer/wizard 3\nGlim;cleric 5, druid 4';
    expect(valuesFrom(text).map(({ level }) => level)).toEqual([3, 4]);
  });

  test('each game takes the fields of its own forms', () => {
    expect(
      valuesFrom('Name,Hits,Level,Realm,Power points\nSeer,40,5,mentalism,12', {
        rulesetId: 'spell-law',
      }),
    ).toEqual([{ name: 'Seer', maxHp: 40, level: 5, realm: 'mentalism', pp: 12 }]);
    expect(
      valuesFrom('Name,Level,Delivery,Damage\nSpark,4,Touch,2d6', { rulesetId: 'adventures-edge' }),
    ).toEqual([{ name: 'Spark', level: 4, delivery: 'touch', amount: '2d6' }]);
    expect(valuesFrom('Name,HP,Armor,Clever\nImp,7,2,3', { rulesetId: 'adventum' })).toEqual([
      { name: 'Imp', maxHp: 7, armor: 2, clever: 3 },
    ]);
  });
});

describe('what is not read is named', () => {
  test('a bad cell costs that cell, and a bad row that row', () => {
    const { entries, preview } = planFor(
      'Name,HP,AC,Mood\nAsh,lots,400,grim\n,3,3\nBirch,the Tall,5,5,glad',
    );
    expect(entries.map(({ values }) => values)).toEqual([{ name: 'Ash' }]);
    expect(preview.warnings).toEqual([
      'Columns left out: Mood.',
      expect.stringMatching(/^Row 2 \(Ash\): “lots” is not understood as Hit points/),
      expect.stringMatching(/^Row 3: it names no creature/),
      expect.stringMatching(/^Row 4 \(Birch\): it has more cells/),
      expect.stringMatching(/^Ash: AC cannot be 400/),
    ]);
  });

  test('two different rows of one name are both kept', () => {
    expect(valuesFrom('Name,HP\nRat,2\nRat,2\nrat,3').map(({ name }) => name)).toEqual([
      'Rat',
      'rat (2)',
    ]);
  });

  test('a table with no header loses no row', () => {
    expect(
      valuesFrom('Mire hag\t26\nWisp\t4', { mapping: { tables: [{ columns: ['name', 'hp'] }] } }),
    ).toEqual([
      { name: 'Mire hag', maxHp: 26 },
      { name: 'Wisp', maxHp: 4 },
    ]);
  });

  test('a row replaces a library creature whole, unless the GM asks to keep the rest', () => {
    const text = 'Name,HP\nDark naga,150';
    expect(planFor(text).entries).toEqual([
      { kind: 'creature', values: { name: 'Dark naga', maxHp: 150 }, spells: [] },
    ]);
    const [{ values, spells }] = planFor(text, { mapping: { merges: true } }).entries;
    expect([values.maxHp, values.hitDice, values.ac, spells.length > 0]).toEqual([
      150,
      undefined,
      22,
      true,
    ]);
  });

  test('the library’s number never stands in for a cell that was not understood', () => {
    const [values] = valuesFrom('Name,HP,AC\nDark naga,150,high', { mapping: { merges: true } });
    expect(values).toEqual({ name: 'Dark naga', maxHp: 150 });
  });

  test('unknown headers wait for the mapper', () => {
    const text = 'Wer;Leben\nWicht;9';
    const {
      problem,
      tables: [table],
    } = planFor(text, { name: 'foes.csv' }).preview;
    expect(problem).toContain('“Wer” and “Leben”');
    expect(table.columns[1]).toEqual({ header: 'Leben', example: '9', holds: '' });
    const mapping = { tables: [{ kind: 'creature', columns: ['name', 'hp'] }] };
    expect(valuesFrom(text, { name: 'foes.csv', mapping })).toEqual([{ name: 'Wicht', maxHp: 9 }]);
  });

  test.each([
    ['nothing', ' \n', 'It is empty.'],
    ['prose', 'Dear diary, we met a goblin.', 'No creature or spell was found'],
    ['a header alone', 'Name,HP,AC', 'No row under its header'],
    ['other JSON', '{"a": 1}', 'No creature or spell was found'],
    ['an open quote', 'Name,HP,AC\nAsh,1,1\n"Birch,2,2\nCedar,3,3', 'Row 3 opens a quotation mark'],
    ['too many rows', `Name,HP,AC\n${'Rat,1,1\n'.repeat(MAX_RECORDS + 1)}`, 'over 50,000 rows'],
    ['too many columns', `Name,HP,AC${',x'.repeat(500)}\nRat,1,1`, 'over 500 columns'],
    ['too many bytes', new Uint8Array(MAX_FILE_BYTES + 1), 'over 50 MB'],
  ])('%s is an error', (_what, contents, message) => {
    expect(planFor(contents)).toMatchObject({
      entries: [],
      preview: { problem: expect.stringContaining(message) },
    });
  });
});

test('a mutated table gives entries or a reason', () => {
  const spells =
    'Name,Level,School,Damage,Duration,Range\nMurk,"bard 2, wizard 3",evocation,1d6/level (max 5),1 round/level,30 ft.';
  const edit = fc.tuple(
    fc.nat(200),
    fc.nat(8),
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('"', ',', '\n', '9999999999', '__proto__'),
    ),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(saved(FOES), spells),
      fc.array(edit),
      fc.constantFrom('edrilia', 'spell-law', 'adventum', 'adventures-edge'),
      (text, edits, rulesetId) => {
        const mutated = edits.reduce(
          (so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut),
          text,
        );
        const { rows, problem } = planFor(mutated, { rulesetId, name: 'x.csv' }).preview;
        expect(rows.length > 0).toBe(problem === null);
      },
    ),
    { seed: 6, numRuns: 400 },
  );
});

describe('an attack that is spread over columns', () => {
  test.each([
    ['Attack,Damage', '+7,1d8+4', 'attack +7 (1d8+4)'],
    ['Weapon,To Hit,Damage', 'axe,7,1d12', 'axe +7 (1d12)'],
    ['weapon,ATTACK BONUS,dmg', 'axe,+7/+2,1d12 fire', 'axe +7/+2 (1d12 fire)'],
    ['Melee,Damage', 'axe +7,1d12', 'axe +7 (1d12)'],
    ['Melee,Damage', 'axe +7 (1d12),1d6', 'axe +7 (1d12)'],
    ['Melee,Damage', 'axe +7,12', 'axe +7'],
    ['AC,Damage', '12,1d6', undefined],
    ['Weapon,To hit,Damage', 'sword +1,+7,1d8', '+1 sword +7 (1d8)'],
    ['Weapon,To hit,Damage', 'sword +3,+3,1d8', 'sword +3 (1d8)'],
    ['Attack,Damage', '7,1d8+4', 'attack +7 (1d8+4)'],
    ['Weapon,To hit,Damage', 'axe,+7,5', 'axe +7'],
    ['Weapon,To hit,Damage', 'elbow,+7,1d4', 'elbow +7 (1d4)'],
    ['Weapon,Attack,Damage', 'axe,+7,1d8', 'axe +7 (1d8)'],
    ['Weapon,Atk,Damage', 'axe,+7,1d8', 'axe +7 (1d8)'],
    ['Weapon,To hit,Damage', 'claws x2,+7,1d4', 'claws x2'],
    ['Weapon,To hit,Damage', 'sword or longbow,+7,1d8', 'sword or longbow'],
    ['Attacks,To hit', '2,+6', '2'],
    ['Ranged,Damage,Melee', 'javelin +1,1d6,falchion +5', 'falchion +5'],
  ])('%s of %s is “%s”', (headers, cells, melee) =>
    expect(valuesFrom(`Name,HP,${headers}\nOrc,9,${cells}`)[0].melee).toBe(melee),
  );

  test.each(['Ranged', 'Weapon'])('a bow under %s shoots', (header) => {
    const [archer] = valuesFrom(`Name,HP,${header},To hit,Damage\nElf,9,longbow,+5,1d8`);
    expect([archer.melee, archer.ranged]).toEqual([undefined, 'longbow +5 (1d8)']);
  });

  test('what does not fit is named', () =>
    expect(planFor('Name,HP,Melee,Damage\nOrc,9,axe +7,12').preview.warnings).toEqual([
      'Row 2 (Orc): “12” is left out. Write an attack in one cell, as in “axe +7 (1d8+4)”.',
    ]));

  test('Spell Law’s OB and AT are read', () =>
    expect(
      valuesFrom('Name,Hits,AT,OB,Weapon\nGuard,40,9,55,broadsword', { rulesetId: 'spell-law' })[0],
    ).toMatchObject({ armourType: 9, melee: 'broadsword +55' }));

  test('a name and damage alone are still a spell', () =>
    expect(valuesFrom('Name,Damage\nZap,2d6')[0]).not.toHaveProperty('melee'));
});
