import type { Action } from '../../kernel/model/action';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { Span } from './span';

/** One thing that an action does, as data for a program to read. */
export type Finding =
  | { is: 'damage'; dice: string; mean: number; type: string | null; times: number }
  | { is: 'healing'; dice: string; mean: number }
  | { is: 'condition'; id: string }
  | { is: 'bonus'; stat: string; type: string; value: number; against?: string | undefined }
  | { is: 'duration'; span: Span }
  | { is: 'save'; save: string; onSave: OnSave }
  | { is: 'manual'; text: string };

export const ON_SAVE = ['half', 'negates', 'partial'] as const;
export type OnSave = (typeof ON_SAVE)[number];

/** Whom an action is looked through for: someone who fails every save, and whom every attack hits. */
export interface Survey {
  ruleset: Ruleset;
  casterLevel: number;
  /** What the target is. Null takes every branch. */
  is: readonly string[] | null;
  of(action: Action): Finding[];
}
