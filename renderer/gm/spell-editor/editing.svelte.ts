import {
  newStep,
  spliced,
  stepAt,
  type StepDraft,
  type StepFormView,
} from '../../../shared/actions/editing/draft';
import { type Direction, moved } from '../../../shared/actions/editing/moving';
import { outlineOf, type OutlineRow } from '../../../shared/actions/editing/outline';
import type { StepEditorView, StepsPreview } from '../../../shared/actions/editing/views';
import type { Path } from '../../../shared/actions/language/tree';
import type { Values } from '../../../shared/kernel/forms/field';
import { request } from '../state/session.svelte';

/** A spell's steps while the GM works on them. */
export class Editing {
  steps = $state.raw<StepDraft[]>([]);
  /** Of a step, or of the end of a list, where one can be added. */
  path = $state.raw<Path>([0]);
  trial = $state.raw<Values>({});
  preview = $state.raw<StepsPreview | null>(null);
  private earlier = $state.raw<{ steps: StepDraft[]; path: Path }[]>([]);
  /** All the typing in one step is undone together. */
  private typingAt: string | null = null;

  constructor(readonly view: StepEditorView) {
    this.steps = view.steps;
    const first = this.rows.find(({ is }) => is === 'end');
    const hasWork = this.rows.filter(({ is }) => is === 'step').length > 1;
    this.path = hasWork ? [0] : (first?.path ?? [0]);
  }

  get rows(): OutlineRow[] {
    return outlineOf(this.steps, this.view.forms);
  }

  get key(): string {
    return this.path.join('.');
  }

  get step(): StepDraft | null {
    return stepAt(this.steps, this.path);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  async refresh(): Promise<void> {
    const result = await request('previewSteps', { steps: this.steps, trial: this.trial });
    this.preview = result.ok ? result.value : null;
  }

  replaceAll(steps: StepDraft[], path: Path = [0]): void {
    this.earlier = [...this.earlier, { steps: this.steps, path: this.path }];
    [this.steps, this.path, this.typingAt] = [steps, path, null];
  }

  add(form: StepFormView): void {
    this.replaceAll(spliced(this.steps, this.path, 0, newStep(form)), this.path);
  }

  /** A change to the selected step's shape, which is undone by itself. */
  reshape(step: StepDraft): void {
    this.replaceAll(spliced(this.steps, this.path, 1, step), this.path);
  }

  fillIn(step: StepDraft): void {
    if (this.typingAt === this.key) this.steps = spliced(this.steps, this.path, 1, step);
    else this.reshape(step);
    this.typingAt = this.key;
  }

  duplicate(): void {
    if (this.step) this.replaceAll(spliced(this.steps, this.path, 0, this.step), this.path);
  }

  remove(): void {
    if (this.step) this.replaceAll(spliced(this.steps, this.path, 1), this.path);
  }

  canMove(direction: Direction): boolean {
    return moved(this.steps, this.path, direction) !== null;
  }

  move(direction: Direction): void {
    const after = moved(this.steps, this.path, direction);
    if (after) this.replaceAll(after.steps, after.path);
  }

  undo(): void {
    const last = this.earlier.at(-1);
    if (!last) return;
    [this.steps, this.path, this.typingAt] = [last.steps, last.path, null];
    this.earlier = this.earlier.slice(0, -1);
  }
}
