import { after, checking } from '../../../../../actions/nodes/check';
import { PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { curing } from '../../../sheet/action-checks/remedies';
import { unlessTired } from './families';
import { atDc, choose, ends, lasts, leaves, negates, partial, saps } from '../words';

// What contagion can give. Each strikes at once, and again after rests until two saves in a row cure it.

interface Disease {
  dc: number;
  bout: Action;
  /** Between two bouts, if more than one. */
  days?: number;
}

function blindingSickness(dc: number): Disease {
  const losses = [1, 2, 3, 4].map((points): [string, Action] => [
    `${points} Strength`,
    [
      saps(`${points}`, 'strength'),
      ...(points > 2 ? [atDc(dc, negates('fortitude', leaves('blinded', 'ever')))] : []),
    ],
  ]);
  return { dc, bout: [choose(Object.fromEntries(losses), true)] };
}

function slimyDoom(dc: number): Disease {
  const fail = [saps('1d4-1', 'constitution'), saps('1', 'constitution', 'drain')];
  return {
    dc,
    bout: [atDc(dc, partial('fortitude', { fail, pass: [saps('1d4', 'constitution')] }))],
  };
}

function caught(name: string, { dc, bout, days }: Disease): Action {
  const inARow = (key: string, needed: number, saved: boolean, step: ActionNode): ActionNode =>
    checking(curing, { key, needed, saved }, after(PASS, [step]));
  const streak = (saved: boolean): ActionNode => inARow(name, 2, saved, ends());
  const save = atDc(
    dc,
    partial('fortitude', { pass: [streak(true)], fail: [streak(false), ...bout] }),
  );
  const rested = [days ? inARow(`${name} days`, days, true, save) : save];
  return [...bout, lasts({ name, kinds: ['disease'], for: 'ever', on: { rested } })];
}

export function disease(): ActionNode {
  const diseases: Record<string, Disease> = {
    'Blinding sickness': blindingSickness(16),
    'Bubonic plague': {
      dc: 17,
      bout: [
        saps('1d4', 'constitution'),
        saps('1', 'charisma'),
        unlessTired(leaves('fatigued', 'ever')),
      ],
    },
    'Cackle fever': { dc: 16, bout: [saps('1d6', 'wisdom')] },
    'Filth fever': { dc: 12, bout: [saps('1d3', 'dexterity'), saps('1d3', 'constitution')] },
    Leprosy: { dc: 20, bout: [saps('1d2', 'charisma')], days: 7 },
    Mindfire: { dc: 12, bout: [saps('1d4', 'intelligence')] },
    'Red ache': { dc: 15, bout: [saps('1d6', 'strength')] },
    Shakes: { dc: 13, bout: [saps('1d8', 'dexterity')] },
    'Slimy doom': slimyDoom(14),
  };
  return choose(
    Object.fromEntries(Object.entries(diseases).map(([name, each]) => [name, caught(name, each)])),
  );
}
