import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { type Job, Rehearsal } from '../../shared/app/rehearsal';
import { resultOf } from '../../shared/kernel/refusal';
import { required } from '../../shared/kernel/required';
import type { Player } from './crew';

// The entry of a worker that plays runs.

const [port, jobs] = [required(parentPort), workerData as Job[]];
const rehearsals: Rehearsal[] = [];

function rehearsalOf(variant: number): Rehearsal {
  return (rehearsals[variant] ??= new Rehearsal(required(jobs[variant])));
}

const player: Player = {
  brief: (variant) => resultOf(() => rehearsalOf(variant).briefing),
  play: (variant, firstRun, runs) => rehearsalOf(variant).play(firstRun, runs),
  log: (variant, run) => rehearsalOf(variant).log(run),
};

createBirpc<object, Player>(player, {
  post: (message) => port.postMessage(message),
  on: (receive) => port.on('message', receive),
});
