import type { MapView } from '../../features/board/view';
import type { StageView } from '../../features/duel/view';
import type { EffectView } from '../../features/effects/view';
import type { EncounterView } from '../../features/encounters/view';
import type { LogView } from '../../features/log/view';
import type { SpellClockView } from '../../features/turns/spell-clock';
import type { Field, Option, Values } from '../../kernel/forms/field';
import type { Sheet, Side } from '../../kernel/model/combatant';
import type { HistoryView } from '../../kernel/model/history';
import type { Campaign, OpenQuestion, PhoneRights } from '../../kernel/model/state';
import type { Chip, Figure, Gauge, Health, SheetSummary } from '../../kernel/model/status';
import type { Check } from '../../kernel/odds/check';
import type { Offer } from '../../kernel/rules/offer';
import type { RuleNote } from '../../kernel/rules/presentation';

// What windows are shown. All of it is plain data, because it crosses IPC.

export interface RowView {
  id: string;
  name: string;
  kind: Sheet['kind'];
  side: Side;
  hidden: boolean;
  revealed: boolean;
  /** False for a party member who sits the open encounter out. */
  present: boolean;
  initiative: number | null;
  active: boolean;
  delaying: boolean;
  health: Health['state'];
  /** Why they can take no action. */
  blocked: string | null;
  defense: string;
  hp: number;
  maxHp: number;
  temporary: number;
  chips: Chip[];
}

export interface OfferView extends Pick<
  Offer,
  'id' | 'kind' | 'label' | 'blocked' | 'brief' | 'effectId' | 'endsEffect'
> {
  actorId: string;
  actorName: string;
  detail: string;
  urgent: boolean;
  /** Null if they were not asked for. */
  fields: Field[] | null;
}

export interface DuelView extends StageView {
  id: string;
  cause: string;
  stakes: { dice: number; feet: number };
  offers: OfferView[];
}

export interface TurnView {
  offers: OfferView[];
  figures: Figure[];
  defences: string[];
  statBlock: string;
}

/** A row for each member, with a cell under each column. */
export interface PartyTableView {
  columns: string[];
  rows: { id: string; name: string; cells: string[] }[];
}

export interface CampaignView extends HistoryView, Pick<Campaign, 'name' | 'dice' | 'guide'> {
  time: string;
  phoneRights: PhoneRights;
  encounter: EncounterView;
  encounters: EncounterView[];
  rows: RowView[];
  /** Whose turn comes after this one. */
  nextId: string | null;
  /** Who is taking a readied action in this turn. */
  interruptingId: string | null;
  party: RowView[];
  /** `askedIds` are the party members whose players could answer it. */
  question: (Omit<OpenQuestion, 'reply'> & { askedIds: string[] }) | null;
  /** Null unless a creature is up, and no question is open. */
  turn: TurnView | null;
  /** What the turn offers, and what anyone else is waiting to do. */
  prompts: OfferView[];
  duels: DuelView[];
  map: MapView | null;
  /** What the map decided in the last step, which the GM can still overrule. */
  mapRulings: string[];
  spellClock: SpellClockView;
  houseRules: Values;
  log: LogView[];
  /** Whether the open encounter is the one that the players see. */
  isShown: boolean;
}

export interface SpellView {
  id: string;
  name: string;
  level: number;
  summary: string;
  values: Values;
}

export interface DetailsView
  extends SheetSummary, Pick<Sheet, 'name' | 'kind' | 'notes' | 'statBlock'> {
  id: string;
  values: Values;
  gauges: Gauge[];
  downtime: string[];
  effects: EffectView[];
  spells: SpellView[];
  offers: OfferView[];
}

/** What stays the same for as long as a campaign is open. */
export interface RulesetView {
  name: string;
  sheetFields: Field[];
  spellFields: Field[];
  /** While all of these are blank, a spell can have steps of its own. */
  shortFormKeys: string[];
  settingFields: Field[];
  conditions: Option[];
  saves: Option[];
  damageTraits: Option[];
  damageWords: string[];
  /** What the GM can import into the house rules, such as "an attack table". */
  ownTables: string | null;
  reference: RuleNote[];
  checks: Pick<Check, 'id' | 'title' | 'fields'>[];
  hasSpellLevels: boolean;
}

/** A campaign and its copy have one name, so lists show where each is kept too. */
export interface FileView {
  fileName: string;
  folder: string;
}

export interface StartView {
  rulesets: { id: string; name: string; blurb: string; sample: string }[];
  recent: (FileView & { path: string; name: string; rulesetName: string; usedAt: number })[];
  /** Why the campaign that was asked for did not open. */
  problem: string | null;
}

/** Why a backup was made. Only routine and damaged ones are ever removed. */
export const OCCASIONS = [
  'routine',
  'damaged',
  'before-migration',
  'before-restore',
  'replaced',
  'unsaved',
] as const;
export type Occasion = (typeof OCCASIONS)[number];

export interface BackupView {
  id: string;
  /** The campaign's name, that of its file, or the library's. */
  name: string;
  /** The file that it is a copy of, where that is known. */
  file: FileView | null;
  takenAt: number;
  bytes: number;
  occasion: Occasion;
  isLibrary: boolean;
}
