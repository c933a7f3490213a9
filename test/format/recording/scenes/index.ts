import { GAMES, playSample } from '../../../../shared/app/registry';
import { ADVENTUM_SCENES } from './adventum';
import { EDGE_SCENES } from './adventures-edge';
import { EDRILIA_SCENES } from './edrilia';
import { EDRILIA_SPELL_SCENES } from './edrilia-spells';
import { SPELL_LAW_SCENES } from './spell-law';

const SAMPLES = GAMES.map((game) => [
  `${game.ruleset.id}-sample`,
  { begin: () => playSample(game), runs: 700 },
]);

/**
 * Where case files start: a table, what to `play` at it, and how many random `runs` to try after.
 * The scripts take the turns that random play seldom does.
 */
export const SCENES = {
  ...EDRILIA_SCENES,
  ...EDRILIA_SPELL_SCENES,
  ...EDGE_SCENES,
  ...SPELL_LAW_SCENES,
  ...ADVENTUM_SCENES,
  ...Object.fromEntries(SAMPLES),
};
