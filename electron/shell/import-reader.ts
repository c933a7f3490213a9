import { join } from 'node:path';
import { utilityProcess, type UtilityProcess } from 'electron';
import type { Plan } from '../../shared/importers/planning/plan';
import type { ImportJob } from '../import/job';
import { BUILD_FOLDER } from './paths';

/** Runs `import/process.ts` for one file at a time. */
export class ImportReader {
  private reader: UtilityProcess | null = null;

  constructor(private readonly onProgress: (share: number) => void) {}

  /** Gives null if the process ends without a plan. */
  read(job: ImportJob): Promise<Plan | null> {
    const reader = utilityProcess.fork(join(BUILD_FOLDER, 'main', 'import.js'));
    this.reader = reader;
    // A process that has not started yet cannot be killed.
    reader.on('spawn', () => reader !== this.reader && reader.kill());
    reader.postMessage(job);
    return new Promise((resolve) => {
      reader.on('exit', () => resolve(null));
      reader.on('message', (message: number | Plan) => {
        if (reader !== this.reader) return;
        if (typeof message === 'number') return this.onProgress(message);
        resolve(message);
        this.stop();
      });
    });
  }

  stop(): void {
    this.reader?.kill();
    this.reader = null;
  }
}
