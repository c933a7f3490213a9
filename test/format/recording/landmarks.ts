import { onTestFinished } from 'vitest';
import { duelMachine } from '../../../shared/features/duel/machine';
import { parryMachine } from '../../../shared/games/spell-law/casting/parry/machine';
import { restore } from '../../../shared/kernel/rules/machine';
import { nodesOf } from '../../shared/app/machines/charts';
import { stateName, STEPS } from '../names/declared';
import { questionNames, questionsIn } from '../names/questions';

// A landmark is something stored that a fixture should hold, named as the manifest names it.

function stateOf(machine, stored) {
  const snapshot = restore(machine, stored);
  const isIn = ({ type, path }) => type !== 'compound' && snapshot.matches(path.join('.'));
  return stateName(nodesOf(machine.chart.root).find(isIn));
}

export function combatantLandmarks(world, id) {
  const casting = world.casting(id);
  return [
    ...(casting ? [stateOf(world.ruleset.castingMachine, casting)] : []),
    ...Object.keys(world.vitals(id).counters).map(
      (key) => `counter ${key.replace(/\/[^/]*/g, '/*')}`,
    ),
    ...world
      .effectsOn(id)
      .flatMap(({ marks = {} }) => Object.keys(marks).map((key) => `mark ${key}`)),
  ];
}

function waitingLandmark({ ruleset }, { type, name, address, signal }) {
  if (type === 'step') return `step ${name} waiting`;
  if (type !== 'send') return `${type} waiting`;
  const machine = address.to === 'duel' ? duelMachine : ruleset.castingMachine;
  return `machine ${machine.chart.id} signal ${signal.type} waiting`;
}

/** A parry's snapshot lies somewhere in the frame that waits for it. */
function parriesIn(data) {
  if (!(data instanceof Object)) return [];
  return 'context' in data && data.value in parryMachine.chart.root.states
    ? [stateOf(parryMachine, data)]
    : Object.values(data).flatMap(parriesIn);
}

export function landmarksIn(world) {
  const { open, waiting } = world.document('agenda');
  return [
    ...[...world.state.sheet.keys()].flatMap((id) => combatantLandmarks(world, id)),
    ...world.duels.map((duel) => stateOf(duelMachine, duel)),
    ...(open?.reply.to === 'step' ? [`step ${open.reply.name} asking`] : []),
    ...parriesIn(open?.reply),
    ...questionsIn(world)
      .slice(0, 1)
      .flatMap((asked) => questionNames(world, asked)),
    ...waiting.map((item) => waitingLandmark(world, item)),
  ];
}

/** Some steps are never stored, so each notes here that it ran, until the test ends. */
export function watchSteps() {
  const ran = new Set();
  for (const step of STEPS) {
    const { run } = step;
    step.run = (...parameters) => (ran.add(`step ${step.name} run`), run(...parameters));
    onTestFinished(() => void (step.run = run));
  }
  return ran;
}
