import type { Rolled } from '../dice/roll';
import type { Json, Values } from '../forms/field';
import type { Origin, Performance, Target } from './action';
import type { Consequence } from './consequence';
import type { Question } from './question';

/** What has come of the interpreter's visit to a node. With neither a question nor `repeats`, the node is done. */
export interface Progress {
  consequences?: Consequence[];
  question?: Question;
  /** It is to be visited again, once its consequences have been carried out. */
  repeats?: boolean;
  memo?: Json;
  results?: Values;
  /** Rolls that it has not logged, for the node that says what came of them. */
  rolls?: Rolled[];
  origin?: Partial<Origin>;
}

/** A check that is done sends all its targets one way, or each its own. With neither, it stops them. */
export interface Verdict extends Progress {
  outcome?: string;
  /** With `outcome`: those who go on, if they are no longer the same. */
  targets?: Target[];
  /** The save that it was, if it was one. */
  save?: string;
  /** Other actions that it sets off. */
  performs?: Performance[];
  /** By target. */
  outcomes?: Record<string, string>;
}
