import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const GAMES = readdirSync(`${root}/shared/games`);
const ROOMS = ['sheet', 'content', 'combat', 'casting', 'downtime', 'migrations'];

/**
 * The order of each folder's parts. A part imports only from those before it. A loose file that is
 * not listed comes last, and so can import from every part but be imported by none.
 * @type {Record<string, string[]>}
 */
export const STACKS = {
  shared: ['kernel', 'actions', 'features', 'games', 'importers', 'app'],
  'shared/kernel': [
    'text.ts',
    'refusal.ts',
    'required.ts',
    'once.ts',
    'json.ts',
    'dice',
    'forms',
    'model',
    'odds',
    'rules',
    'engine',
  ],
  'shared/actions': [
    'numbers',
    'language',
    'damage',
    'attacks',
    'nodes',
    'running',
    'reading',
    'writing',
    'editing',
    'migrations',
  ],
  'shared/features': [
    'records',
    'sheets',
    'library',
    'order',
    'players',
    'effects',
    'damage',
    'turns',
    'map',
    'fog',
    'casting',
    'areas',
    'opportunities',
    'abilities',
    'attacks',
    'duel',
    'board',
    'roster',
    'encounters',
    'downtime',
    'campaign',
    'odds',
    'log',
    'rehearsal',
    'samples',
  ],
  'shared/importers': [
    'common',
    'statblock',
    'spell-page',
    'psrd',
    'hero-lab',
    'improved-initiative',
    'table',
    'workbook',
    'library-files',
    'uvtt',
    'planning',
  ],
  ...Object.fromEntries(GAMES.map((game) => [`shared/games/${game}`, ROOMS])),
};

/** These run on the worker thread, where Electron is out of reach. */
export const CORE_FOLDERS = [
  'core',
  'requests',
  'campaign',
  'library',
  'rehearsal',
  'storage',
  'pictures',
  'phones',
].map((name) => `electron/${name}`);

/** Who may not import from whom. */
export const ZONES = [
  { target: 'shared', from: ['electron', 'renderer'] },
  { target: 'electron', from: 'renderer' },
  { target: CORE_FOLDERS, from: 'electron/shell' },
  { target: 'renderer', from: ['electron', 'shared/games', 'shared/app/registry.ts'] },
  { target: ['renderer/player', 'renderer/phone', 'renderer/ui'], from: 'renderer/gm' },
  {
    target: 'electron/phones/server',
    from: ['electron/campaign', 'electron/storage', 'shared/features'],
  },
  { target: 'shared/importers', from: 'shared/games' },
  ...GAMES.map((game) => ({
    target: `shared/games/${game}`,
    from: 'shared/games',
    except: [game],
  })),
  ...Object.entries(STACKS).flatMap(([folder, parts]) =>
    parts.map((part, index) => ({
      target: `${folder}/${part}`,
      from: folder,
      except: parts.slice(0, index + 1),
      message: 'It comes later in the stack. See build/layers.js.',
    })),
  ),
];
