// Four against four, in the values and commands that release 9abfcf7 and today's code both take.

const casting = (name, level, ability) => ({
  classes: [{ class: name, level, ability, unprepared: true }],
});

/** The rest of each caster's sheet, so that it is as full as in the samples. */
const BOOKS = {
  cleric: ['Guidance', 'Bless', 'Bane', 'Cure moderate wounds', 'Hold person', 'Dispel magic'],
  wizard: [
    'Acid splash',
    'Alarm',
    'Shield',
    'Scorching ray',
    'Glitterdust',
    'Haste',
    'Dispel magic',
  ],
  sorcerer: ['Ray of frost', 'Burning hands', 'Mage armor', 'False life'],
};

/** Name, side, hit points, AC, the weapon's bonuses and its dice, and then what a caster has. */
export const FIGHTERS = [
  ['Fighter', 'party', 49, 21, [10], '1d10+7'],
  ['Rogue', 'party', 36, 18, [8, 8], '1d6+3'],
  ['Cleric', 'party', 40, 19, [6], '1d8+2', casting('cleric', 5, 17), ['Cure light wounds']],
  ['Wizard', 'party', 30, 14, [2], '1d6', casting('wizard', 5, 18), ['Magic missile', 'Fireball']],
  ['Ogre', 'foes', 42, 17, [8], '2d8+7'],
  ['Brute', 'foes', 42, 17, [8], '2d8+7'],
  ['Stalker', 'foes', 34, 16, [7, 7], '1d6+3'],
  [
    'Adept',
    'foes',
    32,
    14,
    [2],
    '1d4',
    casting('sorcerer', 5, 17),
    ['Magic missile', 'Scorching ray'],
  ],
];

export function meleeOf(bonuses, dice) {
  return `weapon ${bonuses.map((bonus) => `+${bonus}`).join('/')} (${dice})`;
}

export function muster(script, starterSpell) {
  for (const [name, side, maxHp, ac, bonuses, dice, more = {}, spells = []] of FIGHTERS) {
    const melee = meleeOf(bonuses, dice);
    const saves = {
      fortitude: 5,
      reflex: 4,
      will: 4,
      constitution: 14,
      touchAc: 12,
      touchAttack: 4,
    };
    const caster = more.classes?.[0].class;
    const own = [...spells, ...(BOOKS[caster] ?? [])].map((spell) => starterSpell(spell, caster));
    script.add(name, { side, maxHp, ac, melee, ...saves, ...more }, own);
  }
  return script;
}

/**
 * Plays it as a GM did in a release with no attacks: a roll for each swing, and the Damage command
 * for each hit. Gives the number of rounds.
 */
export function fightByHand(script) {
  const standing = (side) => {
    const { world } = script;
    return world
      .living()
      .filter((id) => world.sheet(id).side === side && world.health(id).state === 'up')
      .sort((first, second) => world.vitals(first).hp - world.vitals(second).hp);
  };
  const run = (command) => {
    script.run(command);
    while (script.open) script.run({ type: 'answer', questionId: script.open.id });
  };
  const spent = new Set();
  const casts = (id, name, targets) => {
    const offerId = script.spellId(script.world.name(id), name);
    if (spent.has(offerId)) return false;
    try {
      run({ type: 'act', id, offerId, values: { targets } });
    } catch {
      spent.add(offerId);
    }
    return !spent.has(offerId);
  };

  for (const side of ['party', 'foes']) run({ type: 'setDice', side, mode: 'auto' });
  run({ type: 'startFight' });
  for (;;) {
    const { world } = script;
    const { activeId: id, round } = world.encounter;
    const [, side, , , bonuses, dice, , spells = []] = FIGHTERS.find(
      ([name]) => name === world.name(id),
    );
    const [friends, foes] = [standing(side), standing(side === 'party' ? 'foes' : 'party')];
    if (friends.length === 0 || foes.length === 0) return round;
    const fallen = world
      .living()
      .filter((other) => world.sheet(other).side === side && !friends.includes(other));
    const targetsOf = (spell) =>
      spell.startsWith('Cure') ? fallen.slice(0, 1) : foes.slice(0, spell === 'Fireball' ? 2 : 1);
    const isDone =
      !friends.includes(id) ||
      spells
        .toReversed()
        .some((spell) => targetsOf(spell).length > 0 && casts(id, spell, targetsOf(spell)));
    for (const bonus of isDone ? [] : bonuses) {
      run({ type: 'roll', formula: `1d20+${bonus}` });
      if (script.entries.at(-1).rolls[0].total < world.sheet(foes[0]).stats.ac) continue;
      run({
        type: 'harm',
        kind: 'damage',
        amount: dice,
        targets: [{ id: foes[0], share: 'full' }],
      });
    }
    run({ type: 'nextTurn' });
  }
}
