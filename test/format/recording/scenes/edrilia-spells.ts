import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding } from '../../../support/book';
import { field } from '../../../support/field';

/** Casts at Birch, and takes the first answer to every question. */
function castThrough(table, name, targets = ['Birch']) {
  table.cast('Ash', name, targets);
  while (table.open) table.answer();
}

/** For a spell that leaves a mark as it lands. */
function landing(name, targets) {
  return { begin: () => holding(name, 11), play: (table) => castThrough(table, name, targets) };
}

export const EDRILIA_SPELL_SCENES = {
  'edrilia-web': landing('Web'),
  'edrilia-blades': landing('Blade barrier', []),
  'edrilia-mind-fog': landing('Mind fog'),
  'edrilia-darkness': landing('Darkness'),
  'edrilia-wind-wall': landing('Wind wall', []),
  'edrilia-pursuer': landing('Spiritual weapon'),
  'edrilia-stone': landing('Meld into stone', []),
  'edrilia-smoke': {
    begin: () => holding('Pyrotechnics', 5),
    play(table) {
      table.cast('Ash', 'Pyrotechnics', ['Birch']);
      table.choose('Smoke cloud');
    },
  },
  'edrilia-sanctuary': {
    begin: () => holding('Sanctuary', 5, { melee: 'club +4 (1d6)' }),
    play(table) {
      castThrough(table, 'Sanctuary', ['Ash']);
      table.next();
      table.attack('Birch', 'Club', 'Ash');
      table.roll(1);
    },
  },
  'edrilia-enthrall': {
    begin: () => holding('Enthrall', 5),
    play(table) {
      table.cast('Ash', 'Enthrall', ['Birch']);
      table.next(2);
      while (table.open) table.answer();
      table.hurt(1, 'Ash');
      table.roll(20);
      table.act('Ash', 'Stop concentrating');
      table.roll(2);
    },
  },
  'edrilia-held-timer': {
    begin: () => holding('Wall of fire', 7),
    play(table) {
      castThrough(table, 'Wall of fire', []);
      table.afflict('Ash', 'Curse', { dc: 15, when: 'turnEnded' });
      table.next();
      table.roll(1);
    },
  },
  'edrilia-dance': {
    begin() {
      const spells = [{ ...starterSpell('Irresistible dance'), class: 'innate' }];
      return field('AO', { Ash: { innateLevel: 15, touchAttack: 30, spells } });
    },
    play(table) {
      table.cast('Ash', 'Irresistible dance', ['Orc']);
      while (table.open)
        table.answer(table.question.kind === 'roll' ? { rolls: [{ faces: [3] }] } : {});
      table.next();
    },
  },
};
