import { z } from 'zod';
import type { BoardView } from '../../features/board/view';
import { draftSchema } from '../../actions/editing/draft';
import type { StepEditorView, StepsPreview } from '../../actions/editing/views';
import {
  type GivenSpells,
  importChoicesSchema,
  type ImportNews,
  type LibraryView,
  mappingSchema,
  type PageView,
  type SpellListView,
} from '../../features/library/views';
import type { LogView } from '../../features/log/view';
import { MAX_IMAGE_BYTES } from '../../features/map/layout';
import type { Experiment } from '../../features/odds/lab';
import { MOST_RUNS, MOST_SEED, MOST_VARIANTS, RUNS_LIMIT } from '../../features/rehearsal/limits';
import type { RehearsalNews } from '../../features/rehearsal/news';
import { nameSchema } from '../../kernel/engine/command';
import { type Field, valuesSchema } from '../../kernel/forms/field';
import { wholeNumber } from '../../kernel/forms/validate';
import type { Action } from '../../kernel/model/action';
import { entrySchema } from '../../kernel/model/entry';
import type { Forecast } from '../../kernel/odds/chances';
import type { Result } from '../../kernel/refusal';
import type { Preview } from '../../kernel/rules/offer';
import type { ActionId } from './actions';
import type { Delta } from './delta';
import { addressSchema, type NetworksView, type PhonesView } from './phones';
import { PLAYER_MODES, type PlayerWindowView } from './table';
import { type Theme, themeSchema } from './theme';
import type { BackupView, DetailsView, PartyTableView, RulesetView, StartView } from './views';

const nothing = z.object({});

const key = z.string();

/** A combatant, or a creature of the library. */
const to = z.object({ id: z.string() }).or(z.object({ key }));

/** All that the GM's window may ask of the core. */
export const REQUESTS = {
  play: {
    setTheme: z.object({ theme: themeSchema }),
    showPlayers: z.object({ fullScreen: z.boolean() }),
    setPlayerMode: z.object({ mode: z.enum(PLAYER_MODES) }),
    /** The engine validates the command itself. */
    command: z.object({ command: z.unknown() }),
    undo: nothing,
    redo: nothing,
    overruleMap: nothing,
    addImage: z.object({
      bytes: z
        .instanceof(Uint8Array)
        .refine(({ length }) => length <= MAX_IMAGE_BYTES, 'That picture is too large.'),
    }),
    /** Gives the sheet for the side panel, or null if its owner has just gone. */
    watch: z.object({ id: z.string() }),
    /** With the forms of its offers. They list every target, so they come only when about to be used. */
    details: z.object({ id: z.string() }),
    preview: z.object({ id: z.string(), offerId: z.string(), values: valuesSchema }),
    optionOdds: z.object({ values: valuesSchema }),
    experiment: z.object({ checkId: z.string(), values: valuesSchema, across: z.string() }),
    /** These three serve the editor of a spell's steps, and change nothing. */
    openSteps: z.object({ values: valuesSchema }),
    previewSteps: z.object({ steps: draftSchema, trial: valuesSchema }),
    writeSteps: z.object({ steps: draftSchema }),
    effectFields: nothing,
    partyTable: nothing,
    playersBoard: nothing,
    earlierLog: z.object({ before: z.int() }),
  },
  files: {
    newCampaign: z.object({ name: nameSchema, rulesetId: z.string() }),
    openSample: z.object({ rulesetId: z.string() }),
    openRecent: z.object({ path: z.string() }),
    forgetRecent: z.object({ path: z.string() }),
    chooseFile: nothing,
    closeCampaign: nothing,
    backups: nothing,
    restore: z.object({ id: z.string() }),
    restoreLibrary: z.object({ id: z.string() }),
    saveCopy: nothing,
    exportRecap: z.object({ audience: z.enum(['gm', 'players']) }),
    exportHouseRules: nothing,
    importHouseRules: nothing,
    openMapFile: z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
    importOwnTables: z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
  },
  phones: {
    networks: nothing,
    startPhones: addressSchema,
    stopPhones: nothing,
    letIn: z.object({ key: z.int() }),
    /** Turns a request down, or takes a seat away. */
    endSeat: z.object({ key: z.int() }),
    newLink: nothing,
    showInvitation: z.object({ isShown: z.boolean() }),
  },
  rehearsal: {
    rehearsalFields: z.object({ encounterId: z.string() }),
    /** Gives its title. */
    checkVariant: z.object({ encounterId: z.string(), values: valuesSchema }),
    /** It takes the place of any that is under way. Its news is pushed. */
    rehearse: z.object({
      ticket: z.int(),
      encounterId: z.string(),
      variants: z.array(valuesSchema).min(1).max(MOST_VARIANTS),
      runs: z.int(RUNS_LIMIT).min(1, RUNS_LIMIT).max(MOST_RUNS, RUNS_LIMIT),
      seed: wholeNumber(0, MOST_SEED),
    }),
    stopRehearsal: nothing,
  },
  library: {
    showLibrary: nothing,
    libraryPage: z.object({ key }),
    /** With a key, the entry takes the place of that one. */
    saveEntry: z.object({ entry: entrySchema, key: key.optional() }),
    copyEntry: z.object({ key }),
    deleteEntry: z.object({ key }),
    /** Copies a combatant into the library. */
    shelve: z.object({ id: z.string() }),
    undoLibrary: nothing,
    redoLibrary: nothing,
    addFromLibrary: z.object({ key, values: valuesSchema }),
    giveSpell: z.object({ key, to }),
    /** As one step, and without those that the sheet has. */
    giveSpells: z.object({ keys: z.array(key).min(1, 'Choose a spell first.'), to }),
    spellList: z.object({ to }),
    exportLibrary: z.object({ as: z.enum(['json', 'csv']) }),
    startImport: z.object({
      name: z.string(),
      bytes: z.instanceof(Uint8Array),
      mapping: mappingSchema,
    }),
    cancelImport: nothing,
    confirmImport: importChoicesSchema,
  },
};

export const requestSchemas = {
  ...REQUESTS.play,
  ...REQUESTS.files,
  ...REQUESTS.rehearsal,
  ...REQUESTS.library,
  ...REQUESTS.phones,
};
export type RequestName = keyof typeof requestSchemas;
export type Request<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;

interface Answers {
  /** What the GM has to do by hand. */
  showPlayers: string | null;
  /** These four give the label of the step. */
  undo: string;
  redo: string;
  undoLibrary: string;
  redoLibrary: string;
  /** What it changed. */
  importHouseRules: string | null;
  importOwnTables: string;
  addImage: string;
  watch: DetailsView | null;
  details: DetailsView;
  preview: Preview | null;
  optionOdds: Record<string, Forecast>;
  experiment: Experiment;
  openSteps: StepEditorView;
  previewSteps: StepsPreview;
  writeSteps: Action;
  effectFields: Field[];
  rehearsalFields: Field[];
  checkVariant: string;
  partyTable: PartyTableView;
  playersBoard: BoardView | null;
  earlierLog: LogView[];
  libraryPage: PageView;
  giveSpells: GivenSpells;
  spellList: SpellListView;
  /** These three give the entry's key. */
  saveEntry: string;
  copyEntry: string;
  shelve: string;
  backups: BackupView[];
  networks: NetworksView;
  /** These give the name of the file that was written. */
  saveCopy: string | null;
  exportHouseRules: string | null;
  exportLibrary: string | null;
  exportRecap: string | null;
}
export type Reply<Name extends RequestName> = Name extends keyof Answers ? Answers[Name] : null;

interface Shown {
  delta: Delta;
  /** Of whoever the window will select, which spares it asking. */
  details: DetailsView | null;
}

export type Push =
  | { type: 'start'; view: StartView }
  | ({ type: 'opened'; ruleset: RulesetView } & Shown)
  | ({ type: 'changed'; isFromAPhone: boolean } & Shown)
  | { type: 'library'; view: LibraryView }
  | { type: 'rehearsal'; news: RehearsalNews }
  | { type: 'import'; news: ImportNews }
  | { type: 'players'; window: PlayerWindowView }
  | { type: 'phones'; view: PhonesView | null }
  | { type: 'mapOpened'; news: string }
  | { type: 'alert'; message: string }
  | { type: 'theme'; theme: Theme }
  | { type: 'menu'; action: ActionId };

export interface Bridge {
  request<Name extends RequestName>(name: Name, body: Request<Name>): Promise<Result<Reply<Name>>>;
  /** Each `Push` comes as JSON. Those of the first screen come before this returns. */
  listen(listener: (json: string) => void): void;
}
