import { describe, expect, test } from 'vitest';
import { bookLines, sentenceInHands } from '../../../../../shared/actions/reading/sentence';
import { readSpell } from '../../../../../shared/features/sheets/sheets';
import { bookSpell, bookSpells } from '../../../../../shared/games/edrilia/content/spells';
import { spellEffectOptions } from '../../../../../shared/kernel/rules/offer';
import { EDRILIA, holding, reportOn } from '../../../../support/book';

const actionOf = (name) => readSpell(EDRILIA, bookSpell(name).values()).action;
const sentence = (name) => sentenceInHands(EDRILIA, actionOf(name), 10, 17);
const page = (name) =>
  Object.fromEntries(bookLines(EDRILIA, actionOf(name)).map(({ label, text }) => [label, text]));

function cast(name, targets = ['Birch'], birch = {}) {
  const table = holding(name, 10, birch, { Cedar: {} });
  table.cast('Ash', name, targets);
  while (table.question?.rolls) table.answer();
  return table;
}

describe('the sentence of a spell', () => {
  test.each([
    ['Command', 'Will DC 17 negates, approach, drop, fall, flee or halt, 1 round'],
    ['Beast shape II', 'large, tiny, medium or small animal, 10 minutes'],
    ['Grease', 'a 10-ft square / a held item / armor or clothes, 10 minutes'],
    ['Color spray', 'Will DC 17 negates, varies with Hit Dice, unless blinded'],
    ['Power word stun', 'stunned, varies with hit points'],
    [
      'Lesser restoration',
      'cures 1d4 Strength, Dexterity, Constitution, Intelligence, Wisdom or Charisma damage, or ends magical penalties of one sort, ends fatigued',
    ],
    [
      'Haste',
      'Attack rolls +1, AC +1 dodge, Reflex +1 dodge, Speed +30 ft enhancement (to double at most), one more attack in a full attack, 10 rounds, up to 10 creatures',
    ],
    [
      'Call lightning',
      '3d6 electricity damage (calm or indoors) or 3d10 electricity damage (outdoors in a storm), Reflex DC 17 half, can be used again, up to 9 times, 10 minutes',
    ],
    ['Mirror image', 'a stock of 1d4+3 (at most 8), images take hits in its place, 10 minutes'],
    ['Shadow walk', 'Will DC 17 negates for foes, 10 hours, up to 10 creatures'],
  ])('%s', (name, text) => {
    expect(sentence(name)).toBe(text);
  });

  test.each([
    ['Raise dead', 'else (2 negative levels'],
    ['Prismatic spray', 'if of up to 8 Hit Dice (blinded, 2d4 rounds)'],
    ['Symbol of stunning', 'stunned for 1d6 rounds, waits to be set off'],
    ['Stinking cloud', 'nauseated for its stay and 1d4+1 rounds more'],
  ])('%s keeps each part with its own condition and length', (name, text) => {
    expect(sentence(name)).toContain(text);
  });

  test('says once what befalls both sides', () => {
    expect(sentence('Enlarge person').match(/Strength/g)).toHaveLength(1);
  });
});

describe('the page of a spell', () => {
  test('gives each option what is its own', () => {
    expect(page('Form of the dragon I')).toMatchObject({
      Modifiers: expect.stringContaining('Strength +4'),
      Effect: expect.stringContaining('breath weapon'),
      'Black dragon': 'resist acid 20',
      'Left to the GM': expect.stringContaining('blue dragon: it has burrow 20 ft'),
    });
  });

  test('has a line for each grade', () => {
    expect(page('Power word stun')['If of up to 50 hit points']).toBe('stunned, 4d4 rounds');
  });

  test.each([
    ['Enervation', 'Duration', '1 hour per level (at most 15)'],
    ['Acid arrow', 'Duration', '1 round plus 1 round per 3 levels (at most 7)'],
    ['Haste', 'Takes', 'up to (1 per level) creatures'],
    ['Fly', 'Left to the GM', 'adds (1 per 2 levels) to Fly checks'],
  ])('of %s gives a whole formula under %s', (name, label, text) => {
    expect(page(name)[label]).toContain(text);
  });

  test('keeps an exception under the one that it narrows', () => {
    expect(page('Searing light').Exceptions).toBe(
      'if construct: 1d6 per 2 levels (at most 5d6); if undead: 1d6 per level (at most 10d6); if undead and harmed by sunlight: 1d8 per level (at most 10d8)',
    );
    expect(page('Holy smite').Exceptions).toMatch(
      /^if evil and outsider: 1d6 per level.*; otherwise: half of 1d8 per 2 levels.*; if good: nothing$/,
    );
  });

  test('does not take the limit on one part for a limit on the spell', () => {
    expect(page('Polar ray')).not.toHaveProperty('Applies');
    expect(page('Detect evil')).not.toHaveProperty('Applies');
    expect(page('Color spray').Applies).toBe('unless blinded');
  });

  test('asks each question once', () => {
    expect(page('Suggestion')['You are asked'].match(/\?/g)).toHaveLength(1);
  });

  test.each([
    ['Wall of fire', 'Exceptions', 'if undead: double damage'],
    ['Prismatic wall', 'Yellow', '80 electricity at any level, Reflex half'],
    ['Prismatic wall', 'Indigo', 'Will negates, confused'],
    [
      'Eyebite',
      'If of up to 9 Hit Dice',
      'panicked for 1d4 rounds, shaken, sickened, 10 minutes per level',
    ],
    ['Hideous laughter', 'Duration', '1 round per level'],
  ])('of %s has a plain line for %s', (name, label, text) => {
    expect(page(name)[label]).toBe(text);
  });

  test('is never a wall of text', () => {
    const long = bookSpells().filter(({ name }) => Object.values(page(name)).join().length > 4000);
    expect(long.map(({ name }) => name)).toEqual([]);
  });
});

test('the odds of a ghoul touch do not wait for the paralysis that it brings', () => {
  const table = holding('Ghoul touch', 10);
  const [{ odds }] = table.preview('Ash', 'Ghoul touch', { targets: table.ids('Birch') }).forecasts;
  expect(odds.map(({ label }) => label)).toContain('Full effect');
});

describe('the sheet', () => {
  test('spells out a reminder', () => {
    const table = cast('Command');
    table.choose('Flee');
    table.roll(1);
    expect(table.details('Birch').effects[0].detail).toContain('moving away from the caster');
  });

  test.each([
    ['Web', 'Birch', 'Break free of Web'],
    ['Spiritual weapon', 'Ash', 'Redirect Spiritual weapon'],
    ['Silent image', 'Ash', 'Stop concentrating'],
  ])('has the button of %s beside its effect', (name, bearer, label) => {
    const { effects, offers } = cast(name).details(bearer);
    expect(effects.map(({ id }) => id)).toContain(
      offers.find((each) => each.label === label).effectId,
    );
  });
});

test('a caster is prompted to stop concentrating, in their own turn alone', () => {
  const table = cast('Silent image');
  const prompts = () => table.view.prompts.map(({ label }) => label);
  expect(prompts()).toEqual(['Stop concentrating']);
  table.next();
  expect(prompts()).toEqual([]);
});

test('growing is not shown as a harm', () => {
  const table = cast('Enlarge person', ['Ash']);
  table.next(3);
  const { chips } = table.row('Ash');
  expect(chips.find(({ text }) => text.startsWith('Enlarge')).tone).toBe('plain');
});

test('a dispel tells an area from what it has caught', () => {
  expect(spellEffectOptions(cast('Web').world).map(({ label }) => label)).toEqual([
    'Web, the area of Ash (level 2)',
    'Web on Birch (level 2)',
  ]);
});

test('a dismissal does not ask what the sheet says', () => {
  const table = cast('Dismissal', ['Birch'], { creatureType: 'LE Tiny outsider (extraplanar)' });
  expect(table.has('Birch', 'away')).toBe(true);
});

test.each(['Obscuring mist', 'Globe of invulnerability', 'Tiny hut'])(
  '%s lies around its caster with no aiming, and stays behind',
  (name) => {
    const table = holding(name, 10);
    table.drawMap('AB..........\n............', { A: 'Ash', B: 'Birch' });
    table.cast('Ash', name, []);
    const inside = () => table.world.effects.find(({ area }) => area).area.insideIds;
    expect(inside()).toEqual(table.ids('Ash', 'Birch'));
    const steps = [0, 1, 2, 3, 4, 5].map((x) => ({ x, y: 1 }));
    table.run({ type: 'moveToken', id: table.id('Ash'), steps });
    while (table.question) table.cancel();
    expect(inside()).toEqual(table.ids('Birch'));
  },
);

test.each(['Power word kill', 'Cloudkill'])('the log says that %s has killed', (name) => {
  const table = cast(name, ['Birch'], { hitDice: '2d8' });
  expect(table.log).toContain(`Birch: Slain by ${name}.`);
});

test('a disintegrate that leaves its victim standing has not passed over it', () => {
  const table = holding('Disintegrate', 11);
  table.cast('Ash', 'Disintegrate', ['Birch']);
  table.roll(19);
  while (table.question) table.answer();
  expect(table.lost('Birch')).toBe(22);
  expect(table.log.join()).not.toContain('passes over');
});

test('no spell leaves the GM only its name', () => {
  const mute = bookSpells().filter(({ name }) =>
    reportOn(name, 10).leftToGm.includes(`what ${name} does.`),
  );
  expect(mute.map(({ name }) => name)).toEqual([]);
});

test('acid arrow promises no second round below caster level 3', () => {
  expect(sentenceInHands(EDRILIA, actionOf('Acid arrow'), 2, 13)).toBe(
    '2d4 acid damage, touch attack',
  );
  expect(sentenceInHands(EDRILIA, actionOf('Acid arrow'), 6, 13)).toContain(
    'not in the first round, 3 rounds',
  );
});

test('temporary hit points show as a boon', () => {
  const { chips } = cast('False life', []).row('Ash');
  expect(chips.find(({ text }) => text.startsWith('False life')).tone).toBe('good');
});

test('a report tells a bonus that counts only against something', () => {
  expect(reportOn('Bless', 1).bonuses).toEqual([
    { stat: 'attack', type: 'morale', value: 1 },
    { stat: 'saves', type: 'morale', value: 1, against: 'fear' },
  ]);
});
