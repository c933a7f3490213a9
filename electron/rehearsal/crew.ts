import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Job } from '../../shared/app/rehearsal';
import type { LogView } from '../../shared/features/log/view';
import type { Briefing } from '../../shared/features/rehearsal/briefing';
import type { VariantNews } from '../../shared/features/rehearsal/news';
import { reportOf } from '../../shared/features/rehearsal/report';
import { addTally, emptyTally, type Tally } from '../../shared/features/rehearsal/tally';
import type { Result } from '../../shared/kernel/refusal';
import { required } from '../../shared/kernel/required';
import { startWorker } from './workers';

/** What `thread.ts` does. Variants go by their place among the jobs. */
export interface Player {
  brief(variant: number): Result<Briefing>;
  play(variant: number, firstRun: number, runs: number): Tally;
  log(variant: number, run: number): LogView[];
}

interface Variant extends Pick<VariantNews, 'problem' | 'logs'> {
  seed: number;
  briefing: Briefing | null;
  tally: Tally;
  /** How many runs have been given to a worker. */
  dealt: number;
}

const USUAL_WORKERS = Math.min(8, availableParallelism());
/** A worker takes a moment to load, which fewer runs do not repay. */
const RUNS_FOR_A_WORKER = 50;
/** About how long a batch takes, and so how soon Stop is felt. */
const BATCH_MILLISECONDS = 150;

/** The workers of one rehearsal. They take batches of runs until all variants have had theirs. */
export class Crew {
  private readonly workers: Worker[];
  private readonly players: BirpcReturn<Player>[];
  private readonly variants: Variant[];
  private isStopped = false;

  constructor(
    buildFolder: string,
    jobs: readonly Job[],
    private readonly runs: number,
    size = Math.min(USUAL_WORKERS, Math.ceil((runs * jobs.length) / RUNS_FOR_A_WORKER)),
  ) {
    this.variants = jobs.map(({ seed }) => ({
      seed,
      briefing: null,
      problem: null,
      logs: null,
      tally: emptyTally(),
      dealt: 0,
    }));
    this.workers = Array.from({ length: size }, () => startWorker(buildFolder, jobs));
    this.players = this.workers.map((worker) => {
      const player = createBirpc<Player>(
        {},
        {
          post: (message) => worker.postMessage(message),
          on: (receive) => worker.on('message', receive),
          timeout: -1,
        },
      );
      worker.on('error', (error) => player.$close(error)).on('exit', () => player.$close());
      return player;
    });
  }

  get news(): VariantNews[] {
    return this.variants.map(({ briefing, tally, seed, problem, logs }) => ({
      report: briefing && tally.runs > 0 ? reportOf(briefing, tally, seed) : null,
      problem,
      logs,
    }));
  }

  get runsPlayed(): number {
    return this.variants.reduce((sum, { tally }) => sum + tally.runs, 0);
  }

  /** Plays until all is played or `stop` is called, and then ends the workers. */
  async rehearse(onProgress: () => void, { withLogs = false } = {}): Promise<VariantNews[]> {
    try {
      await this.brief();
      await Promise.all(this.players.map((player) => this.work(player, onProgress)));
      if (withLogs) await this.fetchLogs();
      return this.news;
    } finally {
      this.disband();
    }
  }

  /** The batches under way still count. */
  stop(): void {
    this.isStopped = true;
  }

  /** Ends the workers at once, which makes `rehearse` fail. */
  disband(): void {
    for (const worker of this.workers) void worker.terminate();
  }

  private async brief(): Promise<void> {
    for (const [index, variant] of this.variants.entries()) {
      const result = await required(this.players[0]).brief(index);
      if (result.ok) variant.briefing = result.value;
      else variant.problem = result.refusal.message;
    }
  }

  private async work(player: BirpcReturn<Player>, onProgress: () => void): Promise<void> {
    for (let batch = 1; !this.isStopped;) {
      const [variant] = this.variants
        .filter(({ briefing, dealt }) => briefing && dealt < this.runs)
        .sort((first, second) => first.dealt - second.dealt);
      if (!variant) return;
      const [firstRun, runs] = [variant.dealt, Math.min(batch, this.runs - variant.dealt)];
      variant.dealt += runs;
      const start = performance.now();
      addTally(variant.tally, await player.play(this.variants.indexOf(variant), firstRun, runs));
      const fitting = Math.floor((runs * BATCH_MILLISECONDS) / (performance.now() - start));
      batch = Math.max(1, Math.min(2 * batch, fitting));
      onProgress();
    }
  }

  private async fetchLogs(): Promise<void> {
    const player = required(this.players[0]);
    for (const [index, { report }] of this.news.entries()) {
      if (!report || report.typicalRun === null || report.worstRun === null) continue;
      required(this.variants[index]).logs = {
        typical: await player.log(index, report.typicalRun),
        worst: await player.log(index, report.worstRun),
      };
    }
  }
}
