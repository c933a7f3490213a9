import { test } from '@playwright/test';
import { offersFor } from '../../shared/app/offers';
import { gameOf, GAMES, playSample } from '../../shared/app/registry';
import { median, quantile, report, timed } from './figures';

const CHECKS = GAMES.flatMap(({ ruleset }) => ruleset.presentation.checks);
const HARD = [
  ['edge.cast', { edge: 8 }],
  ['edge.cast', { edge: -8 }],
  ['edge.concentration', { edge: -8 }],
  ['edge.dispel', { edge: -8, level: 1, target: 9, bonus: 20 }],
  ['edrilia.duel', { pushes: 20 }],
  ['law.esf', { risk: 300 }],
];

function measured(name, work) {
  const first = timed(work);
  const later = Array.from({ length: 200 }, () => timed(work));
  return { name, 'first call': first, median: median(later), p95: quantile(later, 0.95) };
}

test('odds', () => {
  const rows = [...CHECKS.map(({ id }) => [id, {}]), ...HARD].map(([id, values]) => {
    const name = [id, ...Object.entries(values).map((pair) => pair.join('='))].join(' ');
    return measured(name, () => CHECKS.find((check) => check.id === id).odds({ ...values }, {}));
  });

  const script = playSample(gameOf('spell-law'));
  const offer = offersFor(script.world, script.id('Ketterin')).find(
    ({ label }) => label === 'Ember Spear',
  );
  rows.push(
    measured('a cast form: three timings, silent, with a mastery', () =>
      offer.preview({ silent: true, mastery: '0' }),
    ),
  );
  report('Exact odds, in ms; the target is 16', rows);
});
