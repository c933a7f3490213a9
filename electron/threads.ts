import type { MessagePort } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { Theme } from '../shared/app/contract/theme';
import type { TileOrder } from '../shared/features/board/players-pictures';
import type { Plan } from '../shared/importers/planning/plan';
import type { MapFile } from '../shared/importers/uvtt';
import type { Result } from '../shared/kernel/refusal';
import type { Place } from './campaign/preferences';
import type { Launch } from './cli/arguments';
import type { ImportJob } from './import/job';

/** The worker thread: the games, the storage and the handlers. */
export interface Core {
  answer(name: unknown, body: unknown): Promise<Result<unknown>>;
  /** What a page that has just loaded is to be pushed. */
  firstScreen(): Promise<string[]>;
  /** Takes over what a second launch was asked to open. */
  handOver(launch: Launch): void;
  readImage(id: string): Uint8Array | undefined;
  /** The bytes of a picture or a tile, if the players may have it. */
  imageForPlayers(id: string): Promise<Uint8Array | undefined>;
  /** The GM's page is being loaded again, and is to be told why. */
  recoverPage(alert: string): void;
  setPlayersWatching(areWatching: boolean): void;
  rememberPlace(place: Place): void;
  release(): void;
}

/** The main thread: all that needs Electron. */
export interface Shell {
  /** A `Push` as JSON, which crosses threads and processes much faster than its objects would. */
  pushToGm(json: string): void;
  pushToPlayers(json: string): void;
  /** Gives what the GM has to do by hand, if anything. */
  showPlayers(theme: Theme, togglesFullScreen: boolean): string | null;
  setTheme(theme: Theme): void;
  enableMenu(isCampaignOpen: boolean): void;
  askWhatToOpen(name: string, extension: string, folder?: string): string | undefined;
  askWhereToSave(suggested: string, folder?: string): string;
  /** Gives null if the reading was stopped or crashed. */
  readImport(job: ImportJob): Promise<Plan | null>;
  stopImport(): void;
  readMapFile(bytes: Uint8Array): Promise<Result<MapFile>>;
  paintTile(order: TileOrder): Promise<Result<Uint8Array | null>>;
  /** Whether a closed campaign or library is free of damage. */
  inspectFile(path: string): Promise<boolean>;
  logError(what: string, cause?: unknown): void;
}

export interface CoreStart {
  port: MessagePort;
  dataDir: string;
  buildFolder: string;
  launch: Launch;
}

export type Remote<Other extends object> = BirpcReturn<Other>;

/** These get no reply, so a failure of one is only logged, and stops nothing. */
const NOTICES: (keyof Core | keyof Shell)[] = [
  'handOver',
  'recoverPage',
  'setPlayersWatching',
  'rememberPlace',
  'pushToGm',
  'pushToPlayers',
  'enableMenu',
  'stopImport',
  'logError',
];

/** Calls arrive in the order made, and wait in the port until the other side has connected. */
export function connect<Other extends object>(
  port: MessagePort,
  own: object,
  log: (what: string, cause: unknown) => unknown,
): Remote<Other> {
  return createBirpc<Other>(own as Record<string, never>, {
    eventNames: NOTICES as (keyof Other)[],
    resolver:
      (name, run) =>
      async (...args: unknown[]) => {
        try {
          return await run(...args);
        } catch (error) {
          await log(`The call "${name}" failed.`, error);
          throw error;
        }
      },
    post: (message) => port.postMessage(message),
    on: (receive) => port.on('message', receive),
    // A file dialog is open for as long as the GM likes.
    timeout: -1,
  });
}
