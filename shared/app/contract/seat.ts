import type { End } from '../../features/duel/orb';
import type { Body } from '../../features/map/grid';
import type { Stride } from '../../features/map/stride';
import type { Roll } from '../../kernel/dice/roll';
import type { Field, Option } from '../../kernel/forms/field';
import type { PhoneRights } from '../../kernel/model/state';
import type { Chip, Figure } from '../../kernel/model/status';
import type { Offer } from '../../kernel/rules/offer';
import type { PlayerView } from './table';

// What one player's phone is shown. A seat is a player's hold on one party member.

/** Something on a sheet, with the line that describes it. */
export interface Listed {
  name: string;
  detail: string;
}

export interface CharacterView {
  id: string;
  name: string;
  subtitle: string;
  hitPoints: { now: number; max: number; temporary: number };
  chips: Chip[];
  gauges: string[];
  figures: Figure[];
  /** Defences and derived facts, a line each. */
  lines: string[];
  effects: Listed[];
  attacks: Listed[];
  spells: Listed[];
}

export interface SeatRoll extends Roll {
  /** Its total may be typed in place of its faces. */
  takesTotal: boolean;
}

export type SeatQuestion = { id: string; title: string; hint: string } & (
  | { kind: 'roll'; rolls: SeatRoll[] }
  | { kind: 'choice'; options: Option[]; fields: Field[]; cancelLabel: string | null }
);

export interface SeatOffer extends Pick<Offer, 'id' | 'kind' | 'label' | 'blocked'> {
  /** The character, or a creature that it has summoned. */
  actorId: string;
  detail: string;
  /** The table is waiting on it. */
  isUrgent: boolean;
}

/** The form of an offer, with what the values so far add up to. */
export interface SeatForm {
  fields: Field[];
  lines: string[];
}

export interface Mover extends Body {
  id: string;
  /** Null outside a fight, and in a game with no speeds. */
  stride: Stride | null;
}

export interface SeatView {
  table: PlayerView;
  rights: PhoneRights;
  character: CharacterView;
  /** What the order and the map call the character. */
  nameAtTable: string;
  /** Which of the table's duels the character is in. */
  duel: { index: number; end: End } | null;
  /** The name of whoever of theirs is up. */
  up: string | null;
  question: SeatQuestion | null;
  /** Who else has yet to answer. */
  waitingFor: string[];
  offers: SeatOffer[];
  canEndTurn: boolean;
  /** The token that they may move now. */
  mover: Mover | null;
}
