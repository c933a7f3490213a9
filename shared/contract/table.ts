import type { End, Ending, Push } from '../duel/orb';
import type { Prospects } from '../duel/prospects';
import type { Body, Point } from '../map/grid';
import type { Side } from '../model/combatant';
import type { Line } from '../model/log';
import type { BattleMap, Square } from '../model/map';
import type { Chip, PendingSpell } from '../model/status';

// What the whole table looks at: the duel and the map, which both windows draw, and the players' view.

export interface DuellistView {
  name: string;
  /** Null if it is not for this viewer. */
  casterLevel: number | null;
}

export interface StageView extends Record<End, DuellistView> {
  zones: number;
  zone: number;
  offset: number;
  pushesToWin: number;
  pushes: Push[];
  prospects: Prospects | null;
  ending: Ending | null;
}

export interface TokenView extends Body {
  /** The combatant's id for the GM. Players get a key that says nothing of who else there is. */
  id: string;
  name: string;
  side: Side;
  portraitId: string | null;
  hidden: boolean;
  active: boolean;
  down: boolean;
  casting: boolean;
}

export interface BeamView extends Record<End, Point>, Pick<StageView, 'zones' | 'zone' | 'ending'> {
  squares: Square[];
}

export interface BoardView extends Omit<BattleMap, 'asksFirst'> {
  tokens: TokenView[];
  beams: BeamView[];
}

export interface PlayerRow {
  name: string;
  side: Side;
  turn: 'now' | 'next' | null;
  standing: 'healthy' | 'hurt' | 'bloodied' | 'down' | null;
  hitPoints: { now: number; max: number } | null;
  chips: Chip[];
  spell: Pick<PendingSpell, 'name' | 'progress'> | null;
}

export interface PlayerView {
  /** Null outside a fight. */
  round: number | null;
  rows: PlayerRow[];
  duels: StageView[];
  map: BoardView | null;
  /** Newest first. */
  log: Pick<Line, 'text' | 'tone'>[];
}

/** A held window keeps what it showed, whatever happens. */
export const PLAYER_MODES = ['live', 'held', 'blank'] as const;
export type PlayerMode = (typeof PLAYER_MODES)[number];

/** What the GM is told of the player window. */
export interface PlayerWindowView {
  isOpen: boolean;
  mode: PlayerMode;
}

export interface PlayerPush {
  theme: 'dark' | 'light';
  /** Null while the window is blank, or no campaign is open. */
  view: PlayerView | null;
}

/** All that the players' window is given. It has no way to send. */
export interface PlayerBridge {
  listen(listener: (push: PlayerPush) => void): void;
}
