import type { BoardView } from '../../features/board/view';
import type { StageView } from '../../features/duel/view';
import type { Side } from '../../kernel/model/combatant';
import type { Line } from '../../kernel/model/log';
import type { Chip, PendingSpell } from '../../kernel/model/status';

// What the whole table looks at: the duel and the map, which both windows draw, and the players' view.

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

/** A frozen window keeps what it showed, whatever happens. */
export const PLAYER_MODES = ['live', 'frozen', 'blank'] as const;
export type PlayerMode = (typeof PLAYER_MODES)[number];

/** What the GM is told of the player window. */
export interface PlayerWindowView {
  isOpen: boolean;
  mode: PlayerMode;
}

/** How a phone gets to the table. */
export interface Invitation {
  url: string;
  /** Its QR code, row by row, with true for a dark square. */
  code: boolean[][];
}

export interface PlayerPush {
  theme: 'dark' | 'light';
  /** Null while the window is blank, or no campaign is open. */
  view: PlayerView | null;
  /** While the GM has it shown. */
  invitation: Invitation | null;
}

/** All that the players' window is given. It has no way to send. */
export interface PlayerBridge {
  /** Each comes as the JSON of a `Delta` on the last `PlayerPush`. */
  listen(listener: (json: string) => void): void;
}
