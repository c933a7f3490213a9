import { expect, test } from 'vitest';
import { GAMES, playSample } from '../../../shared/app/registry';
import { campaignView } from '../../../shared/app/views/campaign';

test.each(GAMES.map((game) => [game.ruleset.name, game]))(
  'the %s sample is a fight under way',
  (_name, game) => {
    const { rows, question, encounter, guide } = campaignView(playSample(game).world);
    expect([encounter.status, question]).toEqual(['running', null]);
    expect(rows.length).toBeGreaterThanOrEqual(8);
    expect(rows.filter(({ hidden }) => hidden).map(({ side }) => side)).toEqual(['foes']);
    expect(guide.length).toBeGreaterThan(0);
  },
);
