import type { Values } from '../../kernel/forms/field';
import type { World } from '../../kernel/rules/world';

/** Plays commands by the names of combatants and spells. Samples are made this way, so they obey the rules. */
export interface SampleScript {
  readonly world: World;
  run(command: { type: string } & Record<string, unknown>): void;
  id(name: string): string;
  ids(...names: string[]): string[];
  add(name: string, values?: Values, spells?: Values[]): void;
  /** Lays out a map from rows of text, in which # is a wall and the given letters are tokens. */
  drawMap(picture: string, tokens: Record<string, string>): void;
  /** Gives counts by name, and starts the fight. */
  start(counts: Record<string, number>): void;
  /** Takes up an offer by its label. */
  act(name: string, label: string, values?: Values, force?: boolean): void;
  cast(name: string, spell: string, targets?: string[], values?: Values): void;
  hurt(amount: number, ...names: string[]): void;
  next(turns?: number): void;
  /** Answers the open question with one face, or a list of faces, for each of its rolls. */
  roll(...faces: (number | number[])[]): void;
}

export interface Sample {
  name: string;
  guide: string[];
  play(script: SampleScript): void;
}
