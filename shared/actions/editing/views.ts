import type { Field } from '../../kernel/forms/field';
import type { Refusal } from '../../kernel/refusal';
import type { Forecast } from '../../kernel/odds/chances';
import type { StepDraft, StepFault, StepFormView } from './draft';

export interface StepEditorView {
  forms: StepFormView[];
  /** What the odds are tried out with. */
  trial: { caster: Field[]; target: Field[] };
  steps: StepDraft[];
}

export interface StepsPreview {
  /** By the step's number, less one. */
  sentences: string[];
  faults: StepFault[];
  /** These are of the steps that are not at fault. */
  sentence: string;
  /** In anyone's hands, and not at the trial's level. */
  bookSentence: string;
  notes: string[];
  coverage: string;
  forecasts: Forecast[];
  /** What is wrong with the numbers typed for the trial. */
  trialRefusal: Refusal | null;
}
