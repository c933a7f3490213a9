import { newCampaign } from '../../shared/app/decide';
import { GAMES, playSample } from '../../shared/app/registry';
import { Rehearsal } from '../../shared/app/rehearsal';
import { Script } from '../../shared/app/script';
import { seededDice } from '../../shared/features/rehearsal/dice';
import { reportOf } from '../../shared/features/rehearsal/report';
import { starterSpell } from '../../shared/games/edrilia/content/starters/spell-lookup';
import { fightByHand, muster } from './skirmish';

// What `rehearsal.spec.ts` bundles with the release's source. It prints its tables as JSON.

const [BY_HAND, RUNS, SAMPLE_RUNS] = [100, 1000, 200];

function cpuPerFight(fights, play) {
  const before = process.cpuUsage();
  const rounds = play(fights);
  const { user, system } = process.cpuUsage(before);
  return { 'CPU ms a fight': (user + system) / 1000 / fights, rounds };
}

function warmedUp(fights, play) {
  play(fights / 2);
  return cpuPerFight(fights, play);
}

function rehearsalOf({ state, world }) {
  return new Rehearsal({ state, encounterId: world.campaign.encounterId, values: {}, seed: 1 });
}

function rehearsing(rehearsal) {
  return (runs) => {
    const tally = rehearsal.play(0, runs);
    if (Object.keys(tally.faults).length > 0) throw new Error(JSON.stringify(tally.faults));
    return reportOf(rehearsal.briefing, tally, 1).meanRounds;
  };
}

function heldMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

export function timeFights(release) {
  const old = release.gameOf('edrilia').ruleset;
  const start = muster(
    new release.Script(old, release.newCampaign(old, 'Bench')),
    release.starterSpell,
  ).state;
  const baseline = warmedUp(BY_HAND, (fights) => {
    const lengths = Array.from({ length: fights }, (_, run) =>
      fightByHand(new release.Script(old, start, seededDice(1, run))),
    );
    return lengths.reduce((sum, rounds) => sum + rounds) / fights;
  });

  const { ruleset } = GAMES[0];
  const rehearsal = rehearsalOf(
    muster(new Script(ruleset, newCampaign(ruleset, 'Bench')), starterSpell),
  );
  const rehearsed = warmedUp(RUNS, rehearsing(rehearsal));
  const beside = (name, row) => ({
    name,
    ...row,
    'times as fast': baseline['CPU ms a fight'] / row['CPU ms a fight'],
  });

  const memory = [1, 2, 3].map((lap) => {
    rehearsal.play(lap * RUNS, RUNS);
    return { 'further runs': lap * RUNS, 'MB held': heldMegabytes() };
  });
  const samples = GAMES.map((game) => ({
    sample: game.ruleset.name,
    ...warmedUp(SAMPLE_RUNS, rehearsing(rehearsalOf(playSample(game)))),
  }));
  console.log(
    JSON.stringify([
      [
        'Four against four; the target is ten times as fast',
        [beside('the release, by hand', baseline), beside('a rehearsal', rehearsed)],
      ],
      ['Memory as the runs grow', memory],
      ['The samples, from where they stand', samples],
    ]),
  );
}
